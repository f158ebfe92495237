"""Countdowns and turns follow Discord's time, whatever the host's clock says."""

import asyncio
import re

import pytest

from bot.demo import fast_time
from bot.discord_ui.gateway.clock import JUMP_SECONDS
from tests.mishaps import TOLD, first_day, scenario, seconds_left, town_wins

CORRECTED = "and now follows it"


async def restart_with_the_clock_off(stage, seconds):
    stage.clock_error = seconds
    await stage.restart()
    await asyncio.sleep(2)


@pytest.mark.matrix
@pytest.mark.parametrize("error", [120, -120, 1.9, -7200])
@scenario
async def test_a_turn_shows_and_takes_its_true_length(stage, error, caplog):
    await restart_with_the_clock_off(stage, error)
    assert (CORRECTED in caplog.text) == (abs(error) > JUMP_SECONDS)
    table = await stage.game("mC....")
    call, mafia = await table.sees("Cattani wakes"), await table.sees("The mafia wake")
    shown = int(re.search(r"<t:(\d+):T>", call.text)[1])
    assert shown - call.at == pytest.approx(11.5, abs=1.5)
    assert shown <= mafia.at
    assert mafia.at - call.at == pytest.approx(12, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("error", [3600, -3600])
@scenario
async def test_setting_the_clock_in_mid_turn_changes_nothing_nor_does_a_restart_after_it(
    stage, error, caplog
):
    table, ballot = await first_day(stage)
    stage.clock_error = error
    await asyncio.sleep(10)
    left = seconds_left(table, ballot)
    assert left == pytest.approx(285, abs=2) and not table.find(TOLD)
    await restart_with_the_clock_off(stage, error)
    assert CORRECTED in caplog.text
    assert seconds_left(table, ballot) == pytest.approx(left + 1, abs=3)
    assert (await table.sees("The verdict")).at - ballot.at == pytest.approx(325, abs=4)


@pytest.mark.slow
@scenario
async def test_a_game_stored_by_a_clock_that_ran_ahead_keeps_the_time_it_had_left(stage, monkeypatch, caplog):
    monkeypatch.setattr("bot.discord_ui.gateway.clock.Clock.follow", lambda self, trace: None)
    await restart_with_the_clock_off(stage, 600)
    table, ballot = await first_day(stage)
    monkeypatch.undo()
    await restart_with_the_clock_off(stage, 600)
    assert caplog.text.count(CORRECTED) == 1
    assert seconds_left(table, ballot) == pytest.approx(295, abs=4)
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_sleep_that_the_steady_clock_missed_is_given_back(stage, monkeypatch):
    table, ballot = await first_day(stage)
    left = seconds_left(table, ballot)
    monkeypatch.setattr(fast_time, "EPOCH", fast_time.EPOCH + 3600)
    await stage.local.disconnect()
    await table.sees(TOLD, seconds=5)
    await asyncio.sleep(2)
    assert seconds_left(table, ballot) == pytest.approx(left - 2, abs=2.5)
