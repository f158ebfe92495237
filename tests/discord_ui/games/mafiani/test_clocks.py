"""The channel shows one clock, and it is true."""

import asyncio
import re

import pytest

from tests.stage import scenario
from tests.stored_games import stored_game


def times(table, style):
    return [int(at) for at in re.findall(rf"<t:(\d+):{style}>", table.text())]


def ahead(table):
    return {at for at in times(table, r"\w") if at > table.world.now()}


@pytest.mark.slow
@scenario
async def test_only_the_open_ballot_counts_down_and_the_night_names_times_that_came_true(stage):
    table = await stage.game("mC....")
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    began = [table.find(words)[0].at for words in ("Cattani wakes", "The mafia wake", "Palermo wakes")]
    assert times(table, "T") == pytest.approx(began, abs=2)
    assert times(table, "R") == pytest.approx([ballot.at + 300], abs=2)
    assert "They have **45 seconds**, until <t:" in table.find("The mafia wake")[0].text
    assert not [r for r in stage.local.requests if r.method == "PATCH" and ":T>" in str(r.body)]

    await table.sees("Last call")
    await asyncio.sleep(3)
    assert len(times(table, "R")) == len(ahead(table)) == 1
    await table.sees("Night 2")
    assert times(table, "R") == []


@pytest.mark.parametrize("change", ["Pause", "Add time", "restart"])
@pytest.mark.matrix
@scenario
async def test_a_night_turn_that_is_put_off_shows_only_its_new_end(stage, change):
    table = await stage.game("mC....")
    host = table.people[0]
    nightfall = await table.sees("Cattani wakes")
    if change == "restart":
        await stage.restart(10)
    else:
        await table.control(host, change)
    await asyncio.sleep(3)
    if change == "Pause":
        assert ahead(table) == set()
        await table.control(host, "Resume")
        await asyncio.sleep(2)
    [end] = ahead(table)
    assert "<t:" not in table.fresh(nightfall).text
    assert table.fresh(nightfall).text.splitlines() == nightfall.text.splitlines()[:-1]
    assert (await table.sees("The mafia wake")).at == pytest.approx(end, abs=2)


@pytest.mark.slow
@scenario
async def test_a_reminder_follows_a_majority_and_loses_its_time_when_the_game_stops(stage):
    table = await stored_game(stage, "mC....", until="execute1")
    ballot = await table.ballot(1)
    await table.sees("[Go to the ballot]")
    await table.vote(ballot, dict.fromkeys(table.people[:4], table.people[5]))
    await asyncio.sleep(2)
    assert times(table, "T") == times(table, "R") == pytest.approx([stage.world.now() + 7], abs=2)
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(3)
    assert times(table, r"\w") == []


@scenario(rules={"day_seconds": 15})
async def test_a_runoff_calls_its_voters_and_the_closed_ballot_leads_to_it(stage):
    table = await stored_game(stage, "mC....", until="execute1")
    ada, bob, *_ = table.people
    ballot = await table.ballot(1)
    await table.vote(ballot, {ada: bob, bob: ada})
    runoff = await table.ballot(1, runoff=True)
    await asyncio.sleep(3)
    assert sorted(runoff.pings) == sorted(person.id for person in table.people)
    assert f"/{table.channel}/{runoff.id})" in table.fresh(ballot).text
    assert len(times(table, "R")) == len(ahead(table)) == 1


@scenario
async def test_a_private_panel_counts_down_only_as_long_as_that_is_true(stage):
    table = await stored_game(stage, "mC....", until="execute1")
    ada, bob, *_ = table.people
    ballot = await table.ballot(1)
    move = (await table.press(bob, "Your move", ballot)).messages[0]
    await table.press(bob, "Ada", move)
    status = (await table.command(bob, "status")).messages[0]
    assert all(":R>" in table.fresh(panel).text for panel in (move, status))

    await table.control(ada, "Pause")
    await asyncio.sleep(1)
    assert [m.text for m in stage.world.messages(table.channel, bob) if ":R>" in m.text] == []
    assert "Your vote: 🦊 Ada" in table.fresh(move).text
    assert "Refresh" in table.fresh(move).buttons
