"""Fixed hours and the shared night."""

from datetime import datetime

import pytest

from bot.core.commands import GiveBack, Refusal, SetClocks
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Order
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import PACES, Rules, times_around
from bot.games.mafiani.state import Motion, Phase, Question
from bot.text import zones
from tests.games.mafiani.example_game import Game

HOUR = 3600


def daily(dealt, cast="Cmm.....", zone="Europe/Prague", **rules):
    game = Game(cast, **PACES["daily"] | rules)
    game.zone = zones.zone(zone)
    game.now = datetime.fromisoformat(dealt).replace(tzinfo=game.zone).timestamp()
    game.do(SetClocks(zones.offsets(zone, game.now)))
    game.tick()
    return game


def local(game, at=None):
    return f"{datetime.fromtimestamp(at or game.state.turn.deadline, game.zone):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("zone", "dealt", "ends"),
    [
        ("Europe/Prague", "2030-03-29 21:00", ["03-30 08:00", "03-30 20:00", "03-31 08:00", "03-31 20:00"]),
        ("Europe/Prague", "2030-10-25 21:00", ["10-26 08:00", "10-26 20:00", "10-27 08:00", "10-27 20:00"]),
        (
            "America/New_York",
            "2030-03-08 12:00",
            ["03-09 08:00", "03-09 20:00", "03-10 08:00", "03-10 20:00"],
        ),
        ("Asia/Kathmandu", "2030-01-01 07:00", ["01-02 08:00", "01-02 20:00", "01-03 08:00", "01-03 20:00"]),
    ],
)
def test_turns_end_at_their_hours_whatever_the_clocks_do(zone, dealt, ends):
    game, seen = daily(dealt, zone=zone), []
    for phase in (Phase.DAY, Phase.CATTANI, Phase.DAY):
        seen.append(local(game))
        game.until(phase)
    assert [*seen, local(game)] == ends


@pytest.mark.parametrize(
    ("dealt", "ends"), [("2030-03-30 12:00", "03-31 03:30"), ("2030-10-26 12:00", "10-27 02:30")]
)
def test_an_hour_that_is_skipped_or_repeated_comes_once(dealt, ends):
    assert local(daily(dealt, night_ends_at="02:30")) == ends


def test_neither_a_majority_nor_a_stand_off_moves_the_hour():
    game = daily("2030-01-01 20:00", "Cmm..").choose({2: 5}).until(Phase.DAY)
    game.choose(dict.fromkeys(game.state.alive, 2)).finish_turn()
    assert local(game, game.now) == "01-02 20:00"


def test_an_outage_or_a_pause_moves_the_hour_only_if_too_little_is_left():
    game = daily("2030-01-01 20:00").until(Phase.DAY).wait(HOUR)
    game.do(GiveBack(600))
    game.do(Order(Motion.PAUSE))
    game.wait(HOUR).do(Order(Motion.RESUME))
    assert local(game) == "01-02 20:00"
    game.now += 11 * HOUR
    game.do(GiveBack(2 * HOUR))
    assert local(game) == "01-02 22:00"


@pytest.mark.parametrize(
    ("dealt", "reminded"), [("2030-01-01 20:00", "01-01 22:00"), ("2030-01-01 22:30", "01-02 07:00")]
)
def test_the_night_has_one_reminder_at_a_waking_hour(dealt, reminded):
    game = daily(dealt).until(Phase.DAY)
    assert [local(game, at) for at, event in game.journal.entries if isinstance(event, e.NightReminded)] == [
        reminded
    ]


def test_in_a_shared_night_all_act_at_once_and_the_mafia_have_met():
    game = Game(["cattani", "mafioso", "mafioso", "witch", "doctor", ".", "."], **PACES["slow"])
    assert game.view(2).living_mafia == (2, 3) and game.view(1).living_mafia == ()
    game.until(Phase.CATTANI)
    assert {b.question for b in game.state.ballots} == {
        Question.ASK,
        Question.KILL,
        Question.SAVE,
        Question.PROTECT,
    }
    assert game.choose({1: 2, 2: 6, 3: 6, 4: 7}).finish_turn() == 12 * HOUR
    assert (game.state.turn.phase, game.view(1).findings, 6 in game.state.alive) == (
        Phase.DAY,
        {2: "mafia"},
        False,
    )


def test_the_witchs_potion_is_used_only_on_a_victim():
    game = Game(["cattani", "mafioso", "witch", ".", ".", "."], shared_night=True).until(Phase.CATTANI)
    game.choose({2: 4, 3: 5}).until(Phase.CATTANI).choose({2: 5, 3: 5}).until(Phase.DAY)
    assert game.state.alive == (1, 2, 3, 5, 6) and game.view(3).marks and not game.view(2).marks
    assert game.choose({1: 6}).until(Phase.CATTANI).view(3).ballots == ()


def test_the_mafias_agreement_cannot_end_a_shared_night():
    game = Game("Cm...", shared_night=True, fixed_nights=False).until(Phase.CATTANI)
    assert game.choose({2: 3}).finish_turn() == 45


@pytest.mark.parametrize("allowed", [False, True])
def test_the_mafia_talk_by_day_if_the_table_says_so(allowed):
    game = Game("Cmm....", shared_night=True, mafia_talk_by_day=allowed).until(Phase.DAY)
    assert isinstance(MAFIANI.circle(game.state, 2), Refusal) != allowed
    assert isinstance(MAFIANI.circle(game.state, 1), Refusal)


def test_a_slow_table_can_keep_the_turns_apart():
    game = Game("Cm...", **PACES["slow"], shared_night=False).until(Phase.CATTANI)
    assert game.finish_turn() == 6 * HOUR and game.state.turn.phase is Phase.MAFIA


def test_a_normal_day_suits_the_normal_pace():
    assert Rules(**times_around(300)) == Rules()
