"""A ballot in a busy channel: its compact count and its pin."""

import asyncio
import re

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.games.mafiani import call_rate
from bot.discord_ui.outbox import counts
from bot.games.mafiani.game import MAFIANI
from tests.discord_ui.panels import tap
from tests.stage import answered, scenario, until
from tests.stored_games import stored_game

COUNT = "**Day 1.** [Go to the ballot]"


async def first_day(stage):
    table = await stored_game(stage, "mC....", until="execute1")
    return table, await table.ballot(1)


async def chat(table, lines=counts.SCREENFUL):
    for number in range(lines):
        table.people[number % 3].say(table.channel, "It was not me")
    await asyncio.sleep(2)


def pinned(table):
    return table.world.simulator.pins(table.channel)


def calls(stage, method, path):
    return [r for r in stage.local.requests if r.method == method and path in r.path]


def countdowns(message):
    return re.findall(r"<t:(\d+):R>", message.text)


@scenario
async def test_a_ballot_that_chat_pushes_away_is_pinned_and_counted_below_until_it_closes(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, *_ = table.people
    await table.vote(ballot, {bob: ada, cyril: ada, ada: bob})
    await chat(table, counts.SCREENFUL - 1)
    assert (table.find(COUNT), pinned(table)) == ([], [])

    await chat(table, 1)
    count = table.messages()[-1]
    assert f"{COUNT}(https://discord.com/channels/{stage.guild}/{table.channel}/{ballot.id})" in count.text
    assert "🦊 Ada **2** · 🐻 Bob **1**\nVotes cast: 3 of 6." in count.text
    assert (count.silent, count.reactions, pinned(table)) == (True, {}, [ballot.id])
    assert (await answered(dana.click(count, "Your move"))).messages[0].ephemeral

    await table.vote(ballot, {dana: ada, table.people[4]: ada})
    await asyncio.sleep(2)
    assert "Ada **4**" in table.fresh(count).text
    assert countdowns(table.fresh(count)) == countdowns(table.fresh(ballot)) != countdowns(count)

    await table.sees("was executed")
    await asyncio.sleep(3)
    assert (table.find(COUNT), pinned(table)) == ([], [])


@pytest.mark.slow
@scenario
async def test_a_flood_and_a_restart_get_a_bounded_number_of_counts_spread_over_the_day(stage):
    table, ballot = await first_day(stage)
    restarted = False
    while not table.find("Nobody voted"):
        await chat(table)
        assert len(table.find(COUNT)) <= 1
        if not restarted and stage.world.now() > ballot.at + 100:
            restarted = True
            await stage.restart(5)
    await asyncio.sleep(3)
    posted = [r.at for r in calls(stage, "POST", "/messages") if COUNT in str(r.body)]
    assert len(posted) == len(calls(stage, "DELETE", "/messages/")) - 2 == counts.MOST_A_BALLOT
    assert posted[-1] > ballot.at + 250
    assert (len(calls(stage, "PUT", "/pins/")), pinned(table)) == (2, []), "once more after the restart"


@pytest.mark.slow
@scenario
async def test_changing_votes_edit_the_count_at_most_every_few_seconds_and_it_ends_up_true(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, emil, fany = table.people
    await chat(table)
    [count] = table.find(COUNT)
    for voter, target in {ada: bob, bob: cyril, cyril: dana, dana: emil, emil: fany}.items():
        await table.vote(ballot, {voter: target})
    await asyncio.sleep(6)
    assert len(calls(stage, "PATCH", str(count.id))) <= 3
    assert "Fany **1**\nVotes cast: 5 of 6." in table.fresh(count).text


@scenario(rules={"secret_votes": True})
async def test_the_count_of_a_secret_ballot_shows_only_the_turnout(stage):
    table, ballot = await first_day(stage)
    await answered(table.people[1].select(ballot, "Ada"))
    await chat(table)
    [count] = table.find(COUNT)
    assert "Votes cast: 1 of 6." in count.text
    assert not [person for person in table.people if person.name in count.text]


@pytest.mark.slow
@scenario
async def test_private_panels_push_nothing_away(stage):
    table, _ = await first_day(stage)
    for person in table.people:
        await table.command(person, "status")
    assert table.find(COUNT) == []


@pytest.mark.slow
@pytest.mark.parametrize("end", ["stop", "crash", "fault"])
@scenario
async def test_however_the_game_ends_no_pin_and_no_count_stays(stage, end, monkeypatch):
    table, ballot = await first_day(stage)
    await chat(table)
    assert pinned(table) == [ballot.id]
    if end == "fault":
        monkeypatch.setattr(type(MAFIANI), "decide", lambda *_: 1 / 0)
        await table.vote(ballot, {table.people[0]: table.people[1]})
        await until(lambda: not pinned(table), 60)
        stage.errors[:] = [error for error in stage.errors if "ZeroDivisionError" not in error]
    else:
        if end == "crash":
            stage.local.faults.fail("DELETE", "/channels/*/messages/*", status=503, times=None)
        await table.command(stage.person(manager=True), "stop")
    if end == "crash":
        await asyncio.sleep(10)
        await stage.stop_bot()
        assert pinned(table) == [ballot.id]
        stage.local.faults.clear()
        await stage.restart()
    await asyncio.sleep(10)
    assert (table.find(COUNT), pinned(table)) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize("obstacle", ["permission", "limit", "voice"])
@scenario
async def test_where_it_cannot_pin_the_count_still_comes_and_nothing_is_said(stage, obstacle):
    if obstacle == "permission":
        stage.world.set_bot_permissions(stage.guild, INVITE.value & ~discord.Permissions.pin_messages.flag)
    elif obstacle == "limit":
        stage.local.faults.fail("PUT", "*/pins/*", status=400, code=30003, times=None)
    else:
        stage.channel = stage.world.add_channel(stage.guild, "talk", voice=True)
    table, _ = await first_day(stage)
    for _ in range(2):
        await chat(table)
        await asyncio.sleep(35)
        assert COUNT in table.messages()[-1].text
    doctor = await table.command(table.people[0], "doctor")
    assert ("Pin Messages" in doctor.text) == (obstacle == "permission")
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(5)
    assert len([r for r in stage.local.requests if "/pins/" in r.path]) == (obstacle == "limit")
    assert not re.search(r"\bpin", table.text(), re.IGNORECASE)


@pytest.mark.slow
@scenario
async def test_a_count_that_is_held_up_delays_no_announcement_and_stops_no_clock(stage):
    table, ballot = await first_day(stage)
    stage.local.faults.fail("POST", f"/channels/{table.channel}/messages", status=503, times=None)
    await chat(table)
    await asyncio.sleep(20)
    stage.local.faults.clear()
    await table.command(stage.person(manager=True), "stop")
    assert table.find("The game was stopped")
    await asyncio.sleep(30)
    assert table.find(COUNT) == []
    edits = [str(r.body) for r in calls(stage, "PATCH", str(ballot.id))]
    assert not [edit for edit in edits if ":R>" in edit and countdowns(ballot)[0] not in edit]


@pytest.mark.slow
@scenario
async def test_whoever_reacts_to_the_count_is_told_that_it_was_no_vote_and_can_vote_from_there(stage):
    table, ballot = await first_day(stage)
    ada, bob, *_ = table.people
    await chat(table)
    await table.vote(table.find(COUNT)[0], {bob: ada})
    notice = await table.sees("Your reaction was not counted", bob, seconds=5)
    assert table.tally(ballot) == {}
    await tap(bob, await tap(bob, notice, "Your move"), "Ada")
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Ada": ["Bob"]}


@scenario
async def test_a_nearly_full_bot_posts_no_count_until_it_has_room_again(stage, monkeypatch):
    table, ballot = await first_day(stage)
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 12_000)
    other = await stage.lobby(1, stage.world.add_channel(stage.guild, "second"))
    await chat(table)
    assert (table.find(COUNT), pinned(table)) == ([], [])

    monkeypatch.undo()
    await other.command(other.people[0], "stop")
    await chat(table, 1)
    assert (len(table.find(COUNT)), pinned(table)) == (1, [ballot.id])
