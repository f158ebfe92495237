"""The lobby's odds for any set-up but the classic one."""

import asyncio
import os
import signal

import pytest

from bot.demo import fast_time
from bot.discord_ui.games.mafiani import estimates
from bot.discord_ui.games.mafiani.estimates import Estimates, Lack
from bot.games.mafiani.settings import PACES, Rules
from bot.games.mafiani.simulation import STRATEGIES, Match, wins
from tests.discord_ui import odds_stand_in
from tests.stage import scenario

DOCTOR = {"roles": ["doctor"]}


@scenario(rules={"setup": "cattani, serial_killer"})
async def test_the_lobby_does_not_wait_and_shows_each_sides_chance_within_three_seconds(stage):
    table = await stage.lobby(4)
    await asyncio.sleep(5)
    await table.press(table.people[0], "Add a computer")
    assert "Players: 5" in (await table.sees("to estimate the odds", seconds=0.5)).text
    lobby = await table.sees(
        "Chances: the town 60% · the mafia 40% · the serial killer 0% (±5 points, from 400", seconds=2
    )
    assert "Balance" not in lobby.buttons

    turns = len(stage.odds_worker.given)
    await table.press(table.people[0], "Remove a computer")
    assert "Chances" in (await table.sees("Players: 4")).text
    assert len(stage.odds_worker.given) == turns
    await stage.stop_bot()
    assert stage.odds_worker.stopped


@scenario(rules={"trial": True})
async def test_the_classic_roles_keep_their_exact_figure_and_start_no_worker(stage):
    table = await stage.lobby(7)
    assert "Balance" in (await table.sees("about 19%. With house rules, that is only a rough guide")).buttons
    assert stage.odds_worker.given == []


@scenario(rules=DOCTOR)
async def test_rough_figures_come_first_and_better_ones_later(stage):
    stage.odds_worker.games_a_turn = 5
    table = await stage.lobby(4)
    assert "±14 points" in (await table.sees("Chances", seconds=2.5)).text
    await table.sees("from 400 games", seconds=20)


@pytest.mark.parametrize("fault", [{"dead": True}, {"seconds_a_turn": 5, "games_a_turn": 1}])
@scenario(rules=DOCTOR)
async def test_a_dead_or_slow_worker_is_owned_up_to_and_stops_no_game(stage, fault):
    vars(stage.odds_worker).update(fault)
    table = await stage.lobby(4)
    await table.sees("could not be estimated", seconds=25)
    turns = len(stage.odds_worker.given)
    await asyncio.sleep(100)
    assert len(stage.odds_worker.given) == turns
    await table.start()


def test_the_work_and_the_cache_are_bounded_and_the_pace_makes_no_difference(monkeypatch):
    monkeypatch.setattr(estimates, "REMEMBERED", 3)
    monkeypatch.setattr(estimates, "MOST_WAITING", 4)

    async def ask(worker):
        odds, rules = Estimates(), Rules(**DOCTOR, shared_night=False)
        for players in range(4, 12):
            odds.of(1, players, rules)
        asked = [odds.of(table, 10 + table, rules) for table in range(1, 6)]
        assert asked == [Lack.COMING] * 4 + [Lack.FAILED]
        await asyncio.sleep(30)
        assert {players for players, _ in worker.given} == {11, 12, 13, 14}
        slow = rules.model_copy(update=PACES["daily"] | {"night_ends_at": None, "tone": "plain"})
        assert [odds.of(n, n, slow) is Lack.COMING for n in (11, 12, 13, 14)] == [True, False, False, False]
        await odds.close()

    with odds_stand_in.installed() as worker:
        fast_time.run(ask(worker))


@pytest.mark.slow
def test_the_real_process_plays_the_set_up_and_is_replaced_when_it_dies(monkeypatch):
    monkeypatch.setattr(estimates, "GAMES", 30)
    monkeypatch.setattr(estimates, "FIRST_SECONDS", 60)
    monkeypatch.setattr(estimates, "LAST_SECONDS", 60)
    rules, computer = Rules(setup="informer, jester"), STRATEGIES["computer"]

    async def play():
        odds, changed = Estimates(), asyncio.Queue()
        odds.on_change = changed.put_nowait

        async def estimate(players):
            assert odds.of(7, players, rules) is Lack.COMING
            assert await asyncio.wait_for(changed.get(), 60) == 7
            return odds.of(7, players, rules)

        try:
            match = Match(5, computer, computer, rules.model_dump())
            assert await estimate(5) == (30, wins(match, 0, range(30)))
            os.kill(odds._worker.pid, signal.SIGTERM)
            assert await estimate(6) is Lack.FAILED
            assert (await estimate(4)).games == 30
        finally:
            await odds.close()

    asyncio.run(play())
