"""What Mafiáni and Ostrov share: a channel, and the way from one game to the next."""

import asyncio

import pytest

from tests.discord_ui.islands import island_game, panel, type_cells
from tests.discord_ui.menus import pick
from tests.discord_ui.short_games import town_win
from tests.mishaps import scenario
from tests.stage import answered


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("here", "title", "typed", "commands"),
    [
        ("ostrov", "Ostrov 70", "mafiani", ("new", "stop", "leave", "controls")),
        ("mafiani", "Mafiáni", "ostrov", ("new", "stop", "leave")),
    ],
)
@scenario
async def test_the_other_games_command_is_answered_with_the_right_one(stage, here, title, typed, commands):
    ada = stage.person()
    await answered(ada.slash(stage.channel, f"{here} new"))
    asked = [(stage.channel, f"{typed} {name}") for name in commands]
    for place, command in (*asked, (stage.channel, f"{here} new"), (ada.dm, f"{typed} leave")):
        answer = (await answered(ada.slash(place, command))).text
        assert f"**{title}**" in answer
        assert f"`/{here} stop` ends it" in answer
    assert "is open" in (await answered(ada.slash(ada.dm, f"{typed} status"))).text
    other = stage.world.add_channel(stage.guild, "other")
    assert "no game in this channel" in (await answered(ada.slash(other, f"{typed} stop"))).text


@pytest.mark.slow
@scenario
async def test_an_old_rematch_button_goes_on_from_the_last_game_with_its_settings(stage):
    table = await town_win(stage)
    ada, bob, cyril, dana = table.people
    for person in table.people:
        await table.press(person, "Rematch", table.ending)
    table.lobby = await table.sees("Players: 4")
    await pick(ada, (await table.press(ada, "Settings")).messages[0], "The dead cannot watch the night")
    table.since = table.lobby.id - 1
    await table.start("Cm..")
    await table.day(1, [ada, cyril, dana], bob)
    await table.sees("The evening after 2 games")
    await table.press(dana, "Rematch", table.ending)
    lobby = await table.sees("Players: 4")
    assert "The dead cannot watch" in lobby.text
    assert "The evening after 2 games\nTown 2\nWins: Cyril 2, Dana 2, Ada 1, Bob 1" in lobby.text


@pytest.mark.slow
@scenario(ostrov={"round_seconds": 8})
async def test_in_ostrov_too_and_a_game_in_another_channel_has_no_part_in_it(stage):
    async def played(table):
        await type_cells(table.people[0], await panel(table, table.people[0]), "C1 D1 E1 E2")
        return await table.sees("The islands are finished")

    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    first = await played(table)
    table.since = first.id
    for person in people:
        await table.press(person, "Rematch", first)
    await table.press(ada, "Start", await table.sees("Players: 2"))
    await table.sees("🏝️")
    await played(table)
    stage.channel = stage.world.add_channel(stage.guild, "other")
    await played(await island_game(stage, people))
    await asyncio.sleep(5)
    await table.press(bob, "Rematch", first)
    assert "The evening after 2 games\nWins: Ada 2, Bob 0" in (await table.sees("Players: 2")).text
