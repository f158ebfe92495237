"""In every message a name leads to one seat, and a speaker in the chat can be matched to a seat."""

import asyncio

import pytest

from tests.discord_ui.commands.traces import forget, holding
from tests.discord_ui.companies import computers
from tests.discord_ui.islands import island_game
from tests.mishaps import query, scenario
from tests.stage import answered

FIRST, SECOND = "Petr (@petr)", "Petr (@petr.2)"


@pytest.mark.slow
@scenario
async def test_two_petrs_and_an_eva_petr_from_the_lobby_to_the_rematch(stage):
    people = [stage.person(name) for name in ("Ada", "Petr", "Petr", "Eva, Petr", "🦊 Bob")]
    ada, first, second, eva, bob = people
    table = await stage.lobby(people)
    await table.sees(f"• Ada 👑\n• {FIRST}\n• {SECOND}\n• Eva Petr\n• Bob", seconds=5)
    await table.start("mC...")
    await stage.restart()
    ballot = await table.ballot(1)
    await table.vote(ballot, {second: ada, eva: ada, ada: first})
    assert table.tally(ballot) == {"Ada": [SECOND, "Eva Petr"], FIRST: ["Ada"]}
    assert {FIRST, SECOND} <= set((await table.panel(bob)).options)

    status = (await table.command(ada, "status")).messages[0]
    assert f"🐸 {SECOND} · <@{second.id}>" in (await answered(ada.click(status, "Who is who"))).text

    await table.vote(ballot, {first: ada})
    ending = await table.sees("The town wins")
    await asyncio.sleep(30)
    assert "Petr" not in table.text().replace(FIRST, "").replace(SECOND, "").replace("Eva Petr", "")
    await table.press(second, "Rematch", ending)
    assert f"Wins: {FIRST} 1, {SECOND} 1," in (await table.sees("Players: 5")).text

    await table.command(ada, "stop")
    await forget(second)
    await asyncio.sleep(70)
    assert holding(stage, "petr.2") == set()


@scenario
async def test_a_substitute_is_told_from_a_namesake_who_left_and_from_a_computer(stage):
    table = await stage.lobby([stage.person(name) for name in ("Ada", "Petr", "Bob")])
    await table.press(table.people[0], "Add a computer")
    (computer,) = computers(await table.sees("🤖"))
    await table.start("mC..")
    for leaver, name, taken in (
        (table.people[1], "Petr", f"🐻 {SECOND} takes over from 🐻 {FIRST}"),
        (table.people[2], computer, f"🐸 {computer} (@{computer.lower()}) takes over from 🐸 Bob"),
    ):
        await table.command(leaver, "leave")
        await table.press(stage.person(name), "Take the seat", await table.sees(f"{leaver.name} has left"))
        await table.sees(taken, seconds=5)


@pytest.mark.slow
@scenario
async def test_ostrov_tells_namesakes_apart_even_where_their_usernames_were_never_stored(stage):
    table = await island_game(stage, [stage.person(name) for name in ("Petr", "Petr", "Eva 🌹")])
    await table.sees(f"Still drawing: {FIRST}, {SECOND}, Eva 🌹", seconds=5)
    await stage.stop_bot()
    query(stage, "UPDATE sitters SET username = ''")
    await stage.start_bot()
    await table.sees("Still drawing: Petr (1), Petr (2), Eva 🌹", seconds=10)
