"""Leaving never earns a win and never escapes a loss, in every place that keeps a score."""

import asyncio

import pytest

from tests.discord_ui.islands import EIGHTY, island_game
from tests.discord_ui.short_games import murder, shown
from tests.mishaps import query, scenario
from tests.releases.evening import finish_island
from tests.stage import answered


@scenario
async def test_a_win_goes_to_those_who_stayed_or_died_and_to_the_substitute(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    await table.command(emil, "leave")
    eva = stage.person("Eva")
    await table.press(eva, "Take the seat", await table.sees("Emil has left"))
    await murder(table, fany)
    await answered(fany.slash(fany.dm, "mafiani leave"))
    await table.day(1, [bob, cyril, dana], ada)
    ending = await table.sees("The town wins")
    await table.press(bob, "Rematch", ending)
    await table.sees("Wins: Bob 1, Cyril 1, Dana 1, Fany 1, Eva 1, Ada 0, Emil 0", seconds=10)

    assert "1 game, 0 wins (0%)\nRating **1,000** after 1 rated game, place 5" in await shown(
        table, emil, "stats"
    )
    assert "**5.** Emil · **1,000** · 1 game, 0 wins" in await shown(table, bob, "leaderboard")
    assert "Emil: Citizen · did not win · +0" in await shown(table, emil, "history")
    assert "Fany: Citizen · won · +21" in await shown(table, fany, "history")
    assert "Eva: Citizen · won · unrated" in await shown(table, eva, "history")


@pytest.mark.slow
@scenario
async def test_an_absent_player_does_not_get_the_win_of_the_substitute_who_replaced_them(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    # With no majority the days run in full, and only such days count as missed.
    for day, suspect in ((1, fany), (2, dana)):
        await table.vote(await table.ballot(day), {ada: suspect, bob: suspect, cyril: bob})
    await table.ballot(3)
    eva = stage.person("Eva")
    await table.press(eva, "Take the seat", next(m for m in table.messages() if "Take the seat" in m.buttons))
    await table.day(3, [bob, cyril], ada)
    await table.sees("The town wins")
    assert "1 game, 0 wins" in await shown(table, emil, "stats")
    assert "1 game, 1 win" in await shown(table, eva, "stats")
    evening = dict(query(stage, "SELECT name, wins FROM scores"))
    assert (evening["Emil"], evening["Eva"]) == (0, 1)


@pytest.mark.slow
@scenario
async def test_the_last_person_does_not_escape_a_game_by_leaving_it(stage):
    table = await stage.lobby()
    ada = table.people[0]
    for _ in range(3):
        await table.press(ada, "Add a computer")
    await table.start("mC..")
    await table.command(ada, "leave")
    await asyncio.sleep(15)
    assert "1 game, 0 wins (0%)\nNo rated game yet" in await shown(table, ada, "stats")
    assert "not played to the end\n↳ Ada: Mafioso · did not win · unrated" in await shown(
        table, ada, "history"
    )
    assert query(stage, "SELECT outcomes FROM tables") == [("{}",)]


@pytest.mark.slow
@scenario
async def test_a_leaver_of_an_island_has_neither_a_win_nor_a_best(stage):
    ada, bob = stage.person(), stage.person()
    table = await island_game(stage, [ada, bob])
    await answered(bob.slash(table.channel, "ostrov leave"))
    await finish_island(table, ada, EIGHTY)
    assert dict(query(stage, "SELECT name, wins FROM scores")) == {"Ada": 1, "Bob": 0}
    assert "Bob" not in (await answered(bob.slash(table.channel, "ostrov bests"))).text
