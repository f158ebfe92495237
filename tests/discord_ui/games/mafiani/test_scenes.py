"""Scenes as a table reads them."""

import re

import pytest

from bot.text.catalogue import SCENE, translator
from tests.discord_ui.menus import pick
from tests.stage import answered, scenario
from tests.stored_games import stored_game

BRISK = {"deal_seconds": 1, "cattani_seconds": 1, "mafia_seconds": 1, "debate_seconds": 0, "grace_seconds": 1}


def scenes(text, wording=None):
    say = translator("en", wording)
    keys = {say(key): key for key in say.keys if key.startswith(SCENE)}
    return [keys[line] for line in re.findall(r"^\*([^*]+)\*$", text, re.MULTILINE)]


async def won_in_a_day(table):
    ada, bob, cyril, dana = table.people
    verdict = await table.day(1, [ada, cyril, dana], bob)
    return verdict, await table.sees("The town wins.")


@scenario(rules=BRISK)
async def test_the_fact_has_a_line_of_its_own_and_no_dm_has_a_scene(stage):
    table = await stored_game(stage, "Cm..", until="execute1")
    verdict, ending = await won_in_a_day(table)
    assert re.search(r"Bob was executed\*\*, and was mafia\.\n\n\*[^*]+\*$", verdict.text, re.MULTILINE)
    (first,), (second,) = scenes(verdict.text), scenes(ending.text)
    assert first.startswith("scene-unanimous") and second.startswith("scene-town-won")
    assert scenes((await table.sees("You are dead", table.people[1])).text) == []


@pytest.mark.slow
@scenario(rules=BRISK | {"tone": "plain"})
async def test_a_plain_table_gets_the_facts_alone(stage):
    table = await stored_game(stage, "Cm..", until="execute1")
    await won_in_a_day(table)
    assert scenes(table.text()) == []


@pytest.mark.slow
@scenario(rules=BRISK | {"tone": "plain"})
async def test_a_servers_tone_beats_the_config_files_and_brings_its_own_scenes(stage):
    boss = stage.person(manager=True)
    form = (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0]
    page = (await answered(boss.click(form, "Story and computers"))).messages[0]
    await pick(boss, page, "A gentle story, for children")
    await stage.restart()
    table = await stage.game("Cm..")
    await table.sees("Palermo wakes")
    assert [key.rpartition("-")[0] for key in scenes(table.text(), "gentle")] == [
        "scene-first-night",
        "scene-quiet-morning",
    ]


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_rematches_new_lobbies_and_restarts_repeat_no_scene(stage):
    table, heard = await stage.game("Cm.."), []
    for game in range(8):
        _, ending = await won_in_a_day(table)
        heard += scenes(table.text())
        await stage.restart()
        if game % 2:
            table = await stage.lobby(table.people)
            assert "The evening" not in table.lobby.text
        else:
            table.since = table.messages()[-1].id
            for person in table.people:
                await table.press(person, "Rematch", ending)
            table.lobby = await table.sees("Players: 4")
        await table.start("Cm..")
    assert len(set(heard)) == len(heard) == 8 * 4
