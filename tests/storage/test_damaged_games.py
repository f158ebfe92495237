"""The bot starts beside a damaged game, and its channel and people are told and freed."""

import asyncio

import pytest

from bot.runtime.restraints import RestraintKind
from tests.discord_ui.menus import pick
from tests.discord_ui.short_games import town_win
from tests.mishaps import first_day, forgive, is_free, query, scenario, town_wins, unfinished
from tests.stage import Table, answered


@pytest.mark.matrix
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
async def test_a_damaged_tutorial_closes_with_a_word_to_its_player(stage):
    pupil = stage.person()
    await answered(pupil.slash(stage.channel, "mafiani tutorial"))
    await asyncio.sleep(5)
    await stage.stop_bot()
    query(stage, "UPDATE tables SET settings = '{'")
    await stage.start_bot()
    await Table(stage, pupil.dm, [pupil]).sees("this game cannot go on", pupil, seconds=15)
    assert await is_free(stage, pupil)
    assert forgive(stage, "The game is damaged") == 1


@pytest.mark.slow
@scenario
async def test_a_finished_game_that_is_damaged_has_no_rematch(stage):
    table = await town_win(stage)
    query(stage, "UPDATE tables SET settings = '{'")
    assert "opens another" in (await table.press(table.people[0], "Rematch", table.ending)).text
    assert forgive(stage, "The game is damaged") == 1


@pytest.mark.slow
@pytest.mark.parametrize("settings", ["{", "[]", '{"tie": "duel"}'])
@scenario
async def test_a_server_whose_defaults_are_damaged_plays_by_the_config_and_can_set_them_again(
    stage, settings
):
    query(stage, "INSERT INTO server_setups VALUES (?, 'mafiani', 'en', ?, NULL)", stage.guild, settings)
    table = await stage.game("mC..")
    boss = stage.person(manager=True)
    await pick(boss, (await table.command(boss, "settings")).messages[0], "Slow pace")
    assert forgive(stage, "defaults are damaged")
    other = await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))
    assert "Slow pace" in other.lobby.text


@pytest.mark.slow
@pytest.mark.parametrize("damaged", ["{", "[]", '{"tie": "duel"}'])
@scenario
async def test_a_damaged_preset_is_left_out_and_the_others_are_offered(stage, damaged):
    for name, settings in (("Broken", damaged), ("Sound", '{"trial": true}')):
        query(stage, "INSERT INTO presets VALUES (?, 'mafiani', ?, ?)", stage.guild, name, settings)
    table = await stage.lobby(1)
    form = (await table.press(table.people[0], "Settings")).messages[0]
    page = next(label for label in form.buttons if "rules" in label.lower())
    offered = set((await answered(table.people[0].click(form, page))).messages[0].options)
    assert offered & {"Broken", "Sound"} == {"Sound"}
    assert forgive(stage, "preset is damaged")


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "allowed"), [("x", 0), (next(iter(RestraintKind)).value, "x")])
@scenario
async def test_a_damaged_note_of_a_silenced_player_holds_up_no_game(stage, kind, allowed):
    table, ballot = await first_day(stage)
    await stage.stop_bot()
    query(stage, "INSERT INTO restraints VALUES (?, ?, 1, 1, ?, 0)", stage.guild, kind, allowed)
    await stage.start_bot()
    await town_wins(table, ballot)
    assert forgive(stage, "restraint is damaged") == 1
