"""Format 1 keeps its meaning and its defaults, and takes every role."""

import json
from random import Random

import pytest

from bot.core.commands import Choose
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from bot.games.mafiani.record.rules import LEFT_OUT
from bot.games.mafiani.record.writing import dump
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import Role, Status
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.record.round_trip import any_rules, play_out, record_of

FIRST_DEFAULTS = json.loads(
    """{"lobby_seconds": 1800, "deal_seconds": 15, "cattani_seconds": 30, "mafia_seconds": 90,
    "day_seconds": 300, "debate_seconds": 60, "runoff_seconds": 45, "grace_seconds": 10,
    "last_call_seconds": 30, "standoff_seconds": 60, "graveyard": "sees_all", "quiet_nights": false,
    "fixed_nights": false, "night_cover": false, "computer_skill": "expert", "mafia": "quarter",
    "ending": "extinction", "first_phase": "night", "first_night_kill": true, "tie": "runoff",
    "mafia_must_agree": false, "may_spare": false, "reveal": "side", "trial": false,
    "last_words_seconds": 0, "ballot": "reactions", "secret_votes": false, "roles": []}"""
)


def played(roles, *phases, **rules):
    seats = [{"name": str(seat), "role": role} for seat, role in enumerate(roles.split(), 1)]
    file = {"format": 1, "game": "mafiani", "rules": rules, "seats": seats, "phases": phases}
    return replay(read(json.dumps(file)))


def night(*actions, kill=()):
    return {"kind": "night", "actions": actions, "ballots": kill}


def dead(game):
    return [death.seat for death in game.state.deaths]


def test_the_defaults_are_those_of_commit_7d7c636():
    rules = played("mafioso cattani citizen citizen").state.rules.model_dump(mode="json")
    assert {key: rules[key] for key in FIRST_DEFAULTS} == FIRST_DEFAULTS


def test_no_rule_takes_its_default_from_the_game():
    assert set(LEFT_OUT) == set(Rules.model_fields)
    assert read(
        '{"format": 1, "game": "mafiani", "phases": [], "seats": [{"name": "", "role": "mafioso"}'
        + ', {"name": "", "role": "citizen"}' * 3
        + "]}"
    ).rules.model_fields_set == set(LEFT_OUT)


def test_two_seats_with_one_role_each_have_their_move():
    game = played("mafioso doctor doctor vigilante citizen", night([2, 5], [3, 2], [4, 2], kill=[[1, 5]]))
    assert (dead(game), game.refused) == ([], [])


def test_two_entries_give_two_targets_or_else_a_change_of_mind():
    game = played("mafioso mage doctor citizen citizen", night([2, 4], [2, 5], [3, 4], [3, 1], kill=[[1, 4]]))
    assert (dead(game), game.refused) == ([5], [])


@pytest.mark.parametrize("shared", [False, True])
def test_a_mafiosos_action_is_his_own_ability_and_not_the_kill(shared):
    roles = "seductress doctor citizen citizen citizen"
    assert dead(played(roles, night([1, 2], [2, 3], kill=[[1, 3]]), shared_night=shared)) == [3]


def test_an_entry_by_day_is_the_duelists_shot():
    game = played("mafioso duelist citizen citizen", night(), {"kind": "day", "actions": [[2, 1]]})
    assert (dead(game), game.state.winner, game.refused) == ([1], "town", [])


def test_a_secret_lot_gives_the_lowest_number():
    game = played(
        "citizen mafioso executioner peeker pedlar mafioso citizen citizen",
        night([4, 4], [5, 7], kill=[[2, 7]]),
    )
    assert game.state.ties(3, Status.GRUDGE) == (1,)
    assert [report.seats for report in game.state.reports] == [(1, 2, 3)]
    assert not [event for _, event in game.entries if isinstance(event, e.Spotted)]
    assert played("mafioso pedlar citizen citizen", night([2, 3])).state.bearers(Status.VEST) == (3,)


class Lowest(Random):
    def sample(self, population, k):
        return [min(population)]


def is_statable(command):
    is_choice = isinstance(command, Choose)
    return not (
        isinstance(command, Act) or (is_choice and ("gift" in command.ballot or "again" in command.ballot))
    )


@pytest.mark.parametrize("seeds", [range(15), pytest.param(range(15, 200), marks=pytest.mark.slow)])
def test_an_open_game_with_any_roles_can_be_told_in_format_1(seeds):
    roles = [role for role in Role if role is not Role.EXECUTIONER]
    for seed in seeds:
        rng = Random(seed)
        rules = any_rules(rng, 10, ["open"], roles, modified=False)
        game = Game(deck.draw(10, Rules(**rules), rng), **rules | {"setup": None})
        game.rng = Lowest(seed)
        file = json.loads(dump(record_of(play_out(game, rng, is_statable))))
        del file["public"]
        for phase in file["phases"]:
            phase.pop("draws", None)
            phase["actions"] = [[actor, target] for actor, _, target in phase.get("actions", ())]
        again = replay(read(json.dumps(file | {"format": 1})))
        assert again.refused == [], seed
        for fact in ("deaths", "reports", "winners", "roles"):
            assert getattr(again.state, fact) == getattr(game.state, fact), (seed, fact)
