"""Every role is in twin games, in open, semi-open and closed set-ups."""

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.state import Question, Role
from tests.games.mafiani.example_game import Game
from tests.secrecy import on_discord, repertoire, tally


@pytest.mark.matrix
@pytest.mark.parametrize("role", list(Role))
def test_on_the_rules_no_outsider_can_tell_who_has_the_role_or_what_they_do(role):
    missing = tally.wanted(role) - tally.reached(role)
    assert not missing


@pytest.mark.slow
def test_on_the_rules_the_twins_reach_every_ability_and_event():
    seen = set().union(*map(tally.reached, Role))
    assert seen >= repertoire.EVENTS_OF_OTHER_ROLES
    used = {each[2] for each in seen if isinstance(each, tuple) and each[0] == "used"}
    assert used == {question.ability.name for question in Question if question.ability}


def test_closed_set_ups_with_one_pool_begin_alike_whatever_their_slots():
    def beginning(setup, cast):
        return Game(cast.split(), setup=f"closed: {setup}").events(e.GameBegan)

    assert beginning("2 doctor odd, godfather/mole", "doctor doctor mole m . . .") == beginning(
        "doctor/godfather/mole", "godfather m . . . . ."
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "outsider"),
    [
        ("cattani, fool, duelist, courtesan, blackmailer, mole", "cattani"),
        ("semi-open: tracker, mage/jailer, pedlar/piper, miller/deputy, framer/janitor", "tracker"),
        ("closed: cattani, witch/angel, courtesan/veteran, serial_killer/preacher, any mafia", "cattani"),
    ],
    ids=["open", "semi-open", "closed"],
)
def test_on_discord(setup, outsider):
    twins = tally.lasting(setup, Role(outsider))
    assert tally.lasts(twins, [room.live.journal for room in on_discord.check(twins)], Role(outsider))
