"""Invitations, ready checks, pings, latecomers and rematches."""

import asyncio

import discord
import pytest

from bot.demo import fast_time
from tests.discord_ui.commands.traces import forget, knowing
from tests.discord_ui.companies import computers
from tests.discord_ui.evening.evenings import click, pinged
from tests.discord_ui.short_games import murder, town_win
from tests.stage import Table, answered, scenario

slow = pytest.mark.slow


def dealt(table):
    return [person.name for person in table.world.people.values() if table.find("Your role", person)]


async def invited(stage):
    people = [stage.person() for _ in range(6)]
    stage.voice_channel(*people)
    table = await stage.lobby(people[:1])
    table.people = people
    await table.press(people[0], "Invite the voice channel")
    return table, await table.sees("There is a seat", seconds=5)


@scenario(speech={"enabled": False})
async def test_the_voice_channel_is_invited_and_only_those_who_tap_get_a_role(stage):
    table, call = await invited(stage)
    ada, *others = table.people
    assert pinged(table, "There is a seat") == [[each.name for each in others]]
    for person in others[:3]:
        await click(person, call, "I'm here")
    asked = await table.press(ada, "Start")
    assert "Emil, Fany" in asked.text and dealt(table) == []
    await click(ada, asked.messages[0], "Start without them")
    await table.sees("among these 4 players", seconds=5)
    await asyncio.sleep(3)
    assert dealt(table) == ["Ada", "Bob", "Cyril", "Dana"] and table.messages(others[-1]) == []


@slow
@scenario(speech={"enabled": False})
async def test_a_held_seat_keeps_nobody_from_another_table_and_the_first_to_come_must_ask_the_rest(stage):
    table, call = await invited(stage)
    _, *guests, last = table.people
    await stage.lobby([last], stage.world.add_channel(stage.guild, "other"))
    assert "already playing" in (await click(last, call, "I'm here")).text
    for person in guests[:3]:
        await click(person, call, "I'm here")
    for person in guests[:3]:
        receipt = await table.press(person, "Start")
    assert "Press **Join** first" in (await table.press(guests[3], "Start")).text and dealt(table) == []
    await click(guests[2], receipt.messages[0], "Ready check")
    check = await table.sees("Is everybody here?", seconds=5)
    for person in table.people[:3]:
        await click(person, check, "I'm here")
    await table.sees("ready check is over", seconds=70)
    await table.press(guests[0], "Start")
    await table.sees("among these 4 players", seconds=5)


@slow
@scenario
async def test_a_ready_check_unseats_the_silent_and_outlives_a_restart(stage):
    table = await stage.lobby(4)
    ada, bob, cyril, dana = table.people
    assert "Only the host" in (await table.press(bob, "Ready check")).text
    await table.press(ada, "Ready check")
    check = await table.sees("Is everybody here?", seconds=5)
    assert pinged(table, "Is everybody here?") == [["Bob", "Cyril", "Dana"]]
    await click(bob, check, "I'm here")
    await stage.restart(300)
    await table.press(cyril, "Join")
    await asyncio.sleep(3)
    assert "Still to answer: Dana" in table.fresh(check).text
    await table.sees("ready check is over", seconds=70)
    await table.sees("Players: 3**\n• Ada 👑\n• Bob\n• Cyril\n", seconds=5)
    assert len(table.messages(bob)) == 1
    await table.press(dana, "Join")
    await table.press(ada, "Ready check")
    second = await table.sees("Is everybody here?", seconds=5)
    for person in (bob, cyril, dana):
        await click(person, second, "I'm here")
    await table.sees("ready check is over", times=2, seconds=5)


@slow
@scenario
async def test_only_those_who_asked_are_pinged_and_not_too_often(stage):
    host, keen, bored, _ = (stage.person() for _ in range(4))
    channel = Table(stage, stage.channel, [host])
    for person in (host, keen, bored):
        assert "I will ping you" in (await channel.command(person, "notify")).text

    async def open_and_close():
        await stage.lobby([host])
        await asyncio.sleep(3)
        await channel.command(host, "stop")

    await open_and_close()
    await stage.restart()
    await open_and_close()
    assert pinged(channel, "is open.") == [["Bob", "Cyril"]]
    await click(bored, channel.find("is open.")[0], "Stop pinging me")
    await stage.stop_bot()
    fast_time.freeze(6 * 3600)
    await stage.start_bot()
    await open_and_close()
    assert pinged(channel, "is open.") == [["Bob", "Cyril"], ["Bob"]]
    await forget(keen)
    assert knowing(stage, keen) == set()


@scenario
async def test_a_rematch_keeps_the_dead_host_and_seats_the_table_and_those_waiting(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, dana = table.people
    late, impatient, deal = stage.person("Zora"), stage.person("Yan"), await table.sees("The roles are dealt")
    assert "seats you anyway" in (await click(bob, deal, "Play next")).text
    assert "You have a seat" in (await click(late, deal, "Play next")).text
    await click(impatient, (await click(impatient, deal, "Play next")).messages[0], "I cannot wait")
    await murder(table, dana)
    await table.day(1, [bob, cyril], ada)
    ending = await table.sees("The town wins")
    await stage.restart()
    await table.press(cyril, "Rematch", ending)
    table.lobby = await table.sees("Players: 5", seconds=10)
    assert "• Cyril\n• Ada 👑\n• Bob\n• Dana\n• Zora\n" in table.lobby.text
    await table.sees("There is a seat", seconds=10)
    assert pinged(table, "There is a seat") == [["Zora"]]
    await table.press(dana, "Leave")
    await table.press(ada, "Start")
    await table.sees("among these 4 players", times=2, seconds=5)


@slow
@scenario
async def test_a_rematch_on_the_next_morning_waits_for_a_tap(stage):
    table = await town_win(stage)
    await stage.stop_bot()
    fast_time.freeze(8 * 3600)
    await stage.start_bot()
    await table.press(table.people[0], "Rematch", table.ending)
    await table.sees("• Ada 👑\n❔ Bob\n❔ Cyril\n❔ Dana", seconds=5)


@slow
@scenario
async def test_a_seat_from_a_rematch_gives_way_to_another_table_and_to_forgetting(stage):
    table = await town_win(stage)
    ada, bob, cyril, _ = table.people
    await table.press(ada, "Rematch", table.ending)
    await stage.lobby([bob], stage.world.add_channel(stage.guild, "other"))
    await forget(cyril)
    await table.sees("Players: 2**\n• Ada 👑\n• Dana\n", seconds=5)


@slow
@scenario
async def test_a_latecomer_takes_a_computers_seat_and_plays_it_to_the_end(stage):
    table = await stage.lobby(3)
    for _ in range(2):
        await table.press(table.people[0], "Add a computer")
    first, _ = computers(await table.sees("Players: 5"))
    await table.start(".C.m.")
    late = stage.person("Zora")
    offer = await click(late, await table.sees("The roles are dealt"), "Play next")
    await click(late, offer.messages[0], "Take its seat now")
    await table.sees(f"Zora takes over from 🐼 {first}", seconds=5)
    await stage.restart()
    assert "Your role: Mafioso" in (await table.panel(late)).text
    ballot = await table.ballot(1)
    for person in table.people:
        await answered(person.slash(table.channel, "mafiani vote", player="zora"))
    assert "Zora · **" in table.fresh(ballot).text
    await table.press(late, "Rematch", await table.sees("The town wins"))
    lobby = await table.sees("Players: 5", seconds=20)
    assert lobby.text.count("🤖") == 1 and "Zora" in lobby.text


@slow
@scenario
async def test_a_latecomer_is_forgotten_at_once(stage):
    table, late = await stage.game("mC.."), stage.person("Zora")
    await click(late, await table.sees("The roles are dealt"), "Play next")
    assert "latecomers" in knowing(stage, late)
    await forget(late)
    assert knowing(stage, late) == set()


@slow
@scenario
async def test_nobody_is_carried_over_who_has_left_the_server_or_the_last_lobby(stage):
    table, late = await stage.game("mC.."), stage.person("Zora")
    ada, bob, cyril, dana = table.people
    await click(late, await table.sees("The roles are dealt"), "Play next")
    await murder(table, dana)
    await table.day(1, [bob, cyril], ada)
    dana.leave_guild()
    await table.press(ada, "Rematch", await table.sees("The town wins"))
    lobby = await table.sees("Players: 4**\n• Ada 👑\n• Bob\n• Cyril\n• Zora\n", seconds=20)
    await click(late, lobby, "Leave")
    await table.command(ada, "stop")
    await table.command(ada, "new")
    await table.sees("Players: 1**", seconds=20)


@slow
@scenario
async def test_a_lobby_in_a_hidden_channel_spends_nobodys_ping(stage):
    boss, keen = stage.person(admin=True), stage.person()
    staff = stage.world.add_channel(stage.guild, "staff")
    stage.world.set_overwrite(staff, keen.id, 0, discord.Permissions(view_channel=True).value)
    await answered(keen.slash(stage.channel, "mafiani notify"))
    hidden, public = await stage.lobby([boss], staff), await stage.lobby(1)
    await asyncio.sleep(3)
    assert (pinged(hidden, "is open."), pinged(public, "is open.")) == ([], [["Bob"]])
