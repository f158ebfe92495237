import asyncio

import pytest

from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.commands.traces import forget, knowing
from tests.discord_ui.panels import guess, tap, your_move
from tests.mishaps import scenario, stored_first_day
from tests.stage import answered
from tests.stored_games import stored_game


async def scores_on_stopping(table):
    await table.command(table.stage.person(manager=True), "stop")
    await asyncio.sleep(30)
    (scores,) = (s.message for s in table.world.history if s.message and "sidelines" in s.message.text)
    return scores.text


@scenario
async def test_guesses_outlast_a_restart_are_scored_and_then_kept_no_longer(stage):
    table, ballot = await stored_first_day(stage)
    ada, *_, fany = table.people
    onlooker = stage.person("**Eva** @everyone")
    stale = await tap(onlooker, await your_move(table, onlooker), "Ada")
    assert "Your guess is locked: 🐸 Cyril" in (await guess(table, onlooker, "Bob", "Cyril")).text
    assert "locked: 🐸 Cyril" in (await tap(onlooker, stale, "Lock my guess")).text
    assert "Watch the night" in (await guess(table, fany, "Ada")).buttons
    await stage.restart(5)
    await table.vote(ballot, dict.fromkeys(table.people[1:5], ada))
    await table.sees("The town wins.")
    await asyncio.sleep(30)
    (scores,) = (s.message for s in stage.world.history if s.message and "sidelines" in s.message.text)
    assert scores.text.splitlines()[1:3] == [
        "🥇 **🐷 Fany**: 🦊 Ada🔪 · 1 of 1 (by luck: 1 in 5)",
        "• **👀 \\*\\*Eva\\*\\* @\u200beveryone**: 🐸 Cyril · 0 of 1",
    ]
    assert "guesses" not in knowing(stage, onlooker) | knowing(stage, fany)


@pytest.mark.slow
@scenario
async def test_an_onlooker_who_asks_to_be_forgotten_is_erased_at_once_and_is_not_in_the_debrief(stage):
    table, _ = await stored_first_day(stage)
    onlooker, dead = stage.person("Eva"), table.people[5]
    for person in (onlooker, dead):
        await guess(table, person, "Ada")
    assert "guesses" in knowing(stage, onlooker)
    assert "still open" not in await forget(onlooker)
    assert knowing(stage, onlooker) == set()
    assert f"<#{table.channel}>" in await forget(dead)
    scores = await scores_on_stopping(table)
    assert ("Fany" in scores, "Eva" in scores) == (True, False)


@pytest.mark.slow
@on_postgres
@scenario
async def test_nor_is_one_who_asks_another_process(stage):
    async with two_bots(stage):
        table = await stage.game("mC..")
        await table.sees("Palermo falls asleep")
        eva, zora = stage.person("Eva"), stage.person("Zora")
        for person in (eva, zora):
            await guess(table, person, "Ada")
        await forget(eva)
        scores = await scores_on_stopping(table)
        assert ("Zora" in scores, "Eva" in scores) == (True, False)


@pytest.mark.slow
@scenario
async def test_a_draft_cannot_be_locked_after_watching_and_loses_a_name_that_has_gone(stage):
    table = await stored_game(stage, "mmC.....", until="execute1", moves={"kill1": {1: 8}})
    await table.ballot(1)
    dead, onlooker = table.people[7], stage.person("Eva")
    draft = await tap(dead, await your_move(table, dead), "Ada")
    await tap(dead, await table.panel(dead), "Watch the night")
    assert "You know too much" in (await tap(dead, draft, "Lock my guess")).text

    draft = await tap(onlooker, await tap(onlooker, await your_move(table, onlooker), "Ada"), "Bob")
    await table.day(1, table.people[2:7], table.people[0])
    draft = await tap(onlooker, draft, "Lock my guess")
    assert "The game has moved on" in draft.text
    assert "locked: 🐻 Bob." in (await tap(onlooker, draft, "Lock my guess")).text


@pytest.mark.slow
@scenario
async def test_at_a_large_table_the_names_come_from_menus(stage):
    table = await stored_game(stage, "mmmmmmC" + "." * 17, until="execute1")
    await table.ballot(1)
    onlooker = stage.person("Eva")
    panel = await your_move(table, onlooker)
    for name in ("Ada", "Player23", "Bob", "Ada"):
        panel = (await answered(onlooker.select(panel, name))).messages[0]
    assert "locked: 🐻 Bob and 🍉 Player23." in (await tap(onlooker, panel, "Lock my guess")).text
