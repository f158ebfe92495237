"""Every role is in twin games, in open, semi-open and closed set-ups. Nothing here names one."""

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.setups.line import Disclosure
from bot.games.mafiani.state import Question, Role
from tests.games.mafiani.example_game import Game
from tests.secrecy import any_roles, on_discord, repertoire, tally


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
@pytest.mark.parametrize("disclosure", list(Disclosure))
def test_on_discord(disclosure):
    twins = any_roles.around(Role.CATTANI, disclosure, 0, outsider=True)
    journals = [room.live.journal for room in on_discord.check(twins)]
    assert ("as an outsider", Role.CATTANI) in tally.compared(twins, journals, disclosure)
