"""The bot starts beside a damaged game, and its channel and people are told and freed."""

import asyncio

import pytest

from tests.scenarios.mishaps import first_day, forgive, is_free, query, scenario, town_wins, unfinished
from tests.scenarios.test_statistics import town_win


@pytest.mark.parametrize("damage", ["settings = '{'", "guild = 'x'", "channel = 'x'"])
@scenario
async def test_a_damaged_table_closes_and_the_other_game_goes_on(stage, damage):
    broken, _ = await first_day(stage)
    sound, ballot = await first_day(stage, stage.world.add_channel(stage.guild, "other"))
    ada, fany = broken.people[0], broken.people[5]
    await stage.stop_bot()
    query(stage, f"UPDATE tables SET {damage} WHERE channel = ?", broken.channel)
    await asyncio.sleep(10)
    await stage.start_bot()
    reader = ada if "channel" in damage else None
    await broken.sees("this game cannot go on", reader, seconds=15)
    await town_wins(sound, ballot)
    assert unfinished(stage, broken.channel) == 0
    assert fany.can_speak(broken.channel)
    await stage.restart()
    assert len(broken.find("this game cannot go on", reader)) == 1
    assert await is_free(stage, broken.people[1])
    await stage.lobby([ada], broken.channel)
    assert forgive(stage, "The game is damaged") == 1


@scenario
async def test_a_finished_game_that_is_damaged_has_no_rematch(stage):
    table = await town_win(stage)
    query(stage, "UPDATE tables SET settings = '{'")
    assert "opens another" in (await table.press(table.people[0], "Rematch", table.ending)).text
    assert forgive(stage, "The game is damaged") == 1
