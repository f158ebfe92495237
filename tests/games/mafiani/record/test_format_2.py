"""What format 2 states beyond format 1."""

import json
from random import Random

import pytest

from bot.core.commands import Choose, Interruption, Stop
from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from bot.games.mafiani.record.writing import dump
from bot.games.mafiani.roles.spec import Limits, Nights
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups.deck import Card
from bot.games.mafiani.state import Role, Status
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.record.round_trip import any_game, assert_replays_the_same, course, record_of
from tests.games.mafiani.role_games import execute, night, table


def file_of(game):
    if not game.state.over:
        game.do(Stop(Interruption.STOPPED))
    assert_replays_the_same(game)
    return json.loads(dump(record_of(game)))


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 250), marks=pytest.mark.slow)])
def test_a_game_of_any_set_up_replays_the_same_and_so_does_one_stopped_midway(seeds):
    for seed in seeds:
        game = any_game(seed)
        assert_replays_the_same(game)
        entries = game.journal.entries
        between_decisions = [n for n in range(1, len(entries)) if entries[n].at != entries[n - 1].at]
        game.journal = Journal(MAFIANI, entries[: Random(seed).choice(between_decisions or [len(entries)])])
        assert file_of(game)["format"] == 2


def test_every_rule_is_stated():
    game = table()
    assert file_of(game)["rules"] == Rules().settled().model_dump(mode="json")


def test_seats_have_their_true_roles_and_modifiers():
    limits = Limits(1, Nights.ODD)
    seats = file_of(table(Card(Role.FOOL, limits), Card(Role.DEPUTY, limits), "miller"))["seats"][2:5]
    modifiers = {"uses": 1, "nights": "odd"}
    assert [(seat["role"], seat.get("modifiers")) for seat in seats] == [
        ("fool", modifiers),
        ("deputy", modifiers),
        ("miller", None),
    ]


def test_the_secret_lot_of_the_deal_is_kept():
    for seed in range(4):
        game = table("executioner", seed=seed)
        assert file_of(game)["phases"] == [{"kind": "deal", "draws": list(game.state.ties(3, Status.GRUDGE))}]


def test_a_mafioso_with_several_ballots_and_the_nephews_second_kill():
    game = Game(["consigliere", "nephew", "C", *"......"], shared_night=True).until("day")
    execute(game, 2).until("cattani")
    for ballot, target in (("kill2-again", 5), ("identify2", 3), ("kill2", 4)):
        game.do(Choose(1, ballot, target))
    game.finish_turn()
    assert game.events(e.MorningCame)[-1].victims == (4, 5)
    assert file_of(game)["phases"][2] == {
        "kind": "night",
        "actions": [[1, "identify", 3]],
        "ballots": [[1, 4]],
        "second_kill": [[1, 5]],
    }


def test_a_shot_by_day_keeps_its_place_among_the_votes():
    game = table("duelist").until("day").choose({4: 5})
    game.do(Act(3, 5))
    game.choose({4: 1}).finish_turn()
    assert file_of(game)["phases"][1]["events"] == [{"seat": 3, "after": 1, "type": "shot", "target": 5}]


def test_two_hunters_who_die_together_have_a_phase_each():
    game = table("hunter", "hunter", "vigilante")
    night(game, [(5, 4)], kill=3)
    game.choose({3: 6}).finish_turn()
    game.choose({4: 7}).finish_turn()
    assert [phase["kind"] for phase in file_of(game)["phases"]] == ["night", "hunter", "hunter", "day"]


def test_a_game_abandoned_on_the_day_it_would_have_been_drawn_stays_abandoned():
    game = table("courtesan", tie="nobody")
    for _ in range(3):
        game.until("day").choose({seat: 1 + seat % 7 for seat in game.state.seats})
    game.until("day").until("day").finish_turn()
    assert (game.state.round, game.state.interruption) == (5, "abandoned")
    assert_replays_the_same(game)


@pytest.mark.parametrize("later", ["any protector", "any renamed", "any hidden"])
def test_the_calls_and_answers_follow_the_stated_pool_whatever_a_tag_means_later(later):
    game = table("doctor", setup="semi-open: cattani, any protector")
    night(game, [(2, 1)], kill=4)
    file = file_of(game)
    assert {"witch", "jailer"} <= set(file["public"]["pool"])
    assert "any protector" in file["rules"]["setup"]
    again = replay(read(json.dumps(file).replace("any protector", later)))
    assert course(again.entries) == course(game.journal.entries)


def test_a_flooded_game_keeps_who_was_last_to_point_at_the_victim(monkeypatch):
    monkeypatch.setattr("bot.games.mafiani.record.model.MAX_MOVES", 20)
    game = Game(["m", "m", "courtesan", *"...."]).until("cattani").choose({3: 1}).until("mafia")
    for seat, target in [(1, 4), (2, 4), *[(1, 5), (1, 4)] * 10]:
        game.choose({seat: target})
    game.finish_turn()
    assert replay(read(dump(record_of(game)))).state.deaths == game.state.deaths == ()
