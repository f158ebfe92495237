"""Seasons, achievements and the evening's podium."""

import asyncio
import io

import pytest
from PIL import Image

from tests.discord_ui.cluster.bots import on_postgres
from tests.discord_ui.commands.traces import forget, knowing
from tests.discord_ui.evening.evenings import click
from tests.discord_ui.short_games import murder, shown, town_win
from tests.stage import Table, answered, scenario

slow = pytest.mark.slow


async def panel(stage, person):
    return (await answered(person.slash(stage.channel, "mafiani season"))).messages[0]


async def begin(stage, boss, name):
    form = await click(boss, await panel(stage, boss), "Start a season")
    return await answered(boss.submit(form, {"Name of the season": name}))


def attachment(stage, message):
    return stage.world.file(message.payload["attachments"][0]["url"])


async def play_again(table):
    """As in `town_win`, with the same seats."""
    again = Table(table.stage, table.channel, table.people)
    await table.press(table.people[0], "Rematch", table.ending)
    again.lobby = await again.sees("Players: 4")
    await again.start("mC..")
    await murder(again, table.people[3])
    await again.day(1, table.people[1:3], table.people[0])
    again.ending = await again.sees("The town wins")
    await asyncio.sleep(15)
    return again


async def a_season(stage):
    people = [stage.person(name) for name in ("Ada", "Bob", "=Žofie()", "Dana")]
    boss = stage.person("Boss", manager=True)
    assert (await panel(stage, people[0])).buttons == []
    await begin(stage, boss, "Zima *2030*")
    table = await town_win(stage, people)
    own = await panel(stage, people[0])
    assert "Zima \\*2030\\*" in own.text and "**1.** Bob · **3** points" in own.text
    assert "**4.** Ada · **1** point · won 0 of 1" in own.text
    csv = attachment(stage, (await click(people[0], own, "Export as CSV")).messages[0])
    assert csv.decode() == (
        "\ufeffPlace;Player;Points;Games;Wins\r\n1;Bob;3;1;1\r\n1;'=Žofie();3;1;1\r\n1;Dana;3;1;1\r\n4;Ada;1;1;0\r\n"
    )
    await click(people[0], own, "Post it here")
    posted = await table.sees("The season", seconds=10)
    assert Image.open(io.BytesIO(attachment(stage, posted))).format == "PNG"
    await click(
        boss, (await click(boss, await panel(stage, boss), "End the season")).messages[0], "End the season"
    )
    await play_again(table)
    assert "won 0 of 1" in (await panel(stage, boss)).text
    assert "has had a season called" in (await begin(stage, boss, "zima 2030")).text
    spring = (await begin(stage, boss, "Jaro")).messages[0]
    assert "No game has counted yet" in spring.text
    assert "won 0 of 1" in (await answered(boss.select(spring, "Zima *2030*"))).text
    assert "🏅 **Early night** ×2" in await shown(table, people[3], "achievements")
    await forget(people[3])
    assert knowing(stage, people[3]) == set()


@slow
@scenario
async def test_a_season_from_its_beginning_to_its_end(stage):
    await a_season(stage)


@on_postgres
@scenario
async def test_a_season_on_postgres(stage):
    await a_season(stage)


@pytest.mark.matrix
@pytest.mark.parametrize("people", [4, 3])
@scenario
async def test_a_game_with_fillers_counts_if_four_people_played(stage, people):
    boss = stage.person("Boss", manager=True)
    await begin(stage, boss, "Winter")
    table = await stage.lobby(people)
    for _ in range(5 - people):
        await table.press(table.people[0], "Add a computer")
    await table.start("mC...")
    assert "No game has counted yet" in (await panel(stage, boss)).text
    await table.day(1, table.people, table.people[0])
    await table.sees("The town wins")
    assert ("**3** points" in (await panel(stage, boss)).text) == (people == 4)
    assert "Nobody is rated" in await shown(table, boss, "leaderboard")


@slow
@scenario
async def test_achievements_come_only_with_the_ending(stage):
    table = await stage.game("mC..")
    dana = table.people[3]
    await murder(table, dana)
    assert "0 of 22" in await shown(table, table.people[1], "achievements", player=dana)
    await table.day(1, table.people[1:3], table.people[0])
    await asyncio.sleep(15)
    assert "1 of 22" in await shown(table, dana, "achievements")
    assert any(o.message and "**Early night**: 🐼 Dana" in o.message.text for o in stage.world.history)


@slow
@pytest.mark.parametrize("how", ["button", "quiet", "idle lobby"])
@scenario
async def test_an_evening_ends_with_one_podium(stage, how):
    first = await town_win(stage)
    assert "End the evening" not in first.fresh(first.ending).buttons
    table = await play_again(first)
    if how == "button":
        assert "Only" in (await table.press(stage.person(), "End the evening", table.ending)).text
        await table.press(table.people[0], "End the evening", table.ending)
    elif how == "idle lobby":
        await asyncio.sleep(1000)
        await table.press(table.people[0], "Rematch", table.ending)
        await asyncio.sleep(1000)
    if how != "button":
        await stage.restart()
        assert table.find("podium") == []
    podium = await table.sees("podium", seconds=10 if how == "button" else 1900)
    assert "🥇 Bob, Cyril, Dana · 2 wins" in podium.text and "🥈" not in podium.text
    assert attachment(stage, podium)
    await stage.restart(2000)
    assert "has had its podium" in (await table.press(table.people[0], "End the evening", table.ending)).text
    assert len(table.find("podium")) == 1
