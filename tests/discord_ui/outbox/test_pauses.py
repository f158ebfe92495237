"""Whenever the players cannot vote, the clock stops, and they are told why and what helps."""

import asyncio

import discord
import pytest

from bot.demo import fast_time
from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.outbox import channel_watchdog, pauses
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import PACES, Rules
from tests import stage as staging
from tests.mishaps import (
    TOLD,
    calls,
    either_time,
    first_day,
    is_free,
    meanwhile,
    scenario,
    seconds_left,
    stored_first_day,
    town_wins,
)
from tests.stage import answered

VIEW = discord.Permissions.view_channel.flag
HOUR = 3600
PAUSED = "the game is paused"
slow = staging.scenario(rules={"deal_seconds": 3, "cattani_seconds": 12, "day_seconds": HOUR})


async def in_a_thread(stage):
    return await first_day(stage, stage.world.add_thread(stage.channel, "thread"))


def told_once(table, *words):
    notices = [table.find(PAUSED, person) for person in table.people]
    return all(len(found) == 1 and all(each in found[0].text for each in words) for found in notices)


@pytest.mark.slow
@pytest.mark.matrix
@either_time
@pytest.mark.parametrize("archived", [False, True], ids=["locked", "locked and archived"])
@pytest.mark.parametrize("may_manage", [False, True], ids=["plain bot", "bot that manages threads"])
@scenario
async def test_a_thread_locked_after_the_last_call_stops_the_clock(stage, down, archived, may_manage):
    stage.world.set_bot_permissions(
        stage.guild, (INVITE | discord.Permissions(manage_threads=may_manage)).value
    )
    table, ballot = await in_a_thread(stage)
    ada, bob = table.people[:2]
    await table.vote(ballot, {ada: bob})
    await asyncio.sleep(seconds_left(table, ballot) - 20)
    moderation, said = stage.world.moderation, len(table.messages())
    await meanwhile(stage, down, lambda: moderation.set_thread(table.channel, locked=True, archived=archived))
    await asyncio.sleep(200)
    await stage.restart()
    await asyncio.sleep(200)
    assert told_once(table, "is locked", "unlock it")
    assert len(table.messages()) == said

    moderation.set_thread(table.channel, archived=archived)
    await asyncio.sleep(3)
    assert table.find(TOLD)
    assert table.tally(ballot) == {"Bob": ["Ada"]}
    assert 15 <= seconds_left(table, ballot) <= 25
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_thread_unlocked_during_downtime_is_played_on(stage):
    table, ballot = await in_a_thread(stage)
    left = seconds_left(table, ballot)
    stage.world.moderation.set_thread(table.channel, locked=True)
    await asyncio.sleep(400)
    await meanwhile(stage, True, lambda: stage.world.moderation.set_thread(table.channel))
    assert len(table.find("open again")) == 1
    assert seconds_left(table, ballot) == pytest.approx(left - 10, abs=5)
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_thread_locked_at_night_stops_the_night(stage):
    thread = stage.world.add_thread(stage.channel, "thread")
    table = await stage.game("mC....", thread)
    await table.sees("The mafia wake")
    stage.world.moderation.set_thread(thread, locked=True)
    await asyncio.sleep(200)
    assert told_once(table, "is locked")
    stage.world.moderation.set_thread(thread)
    await table.night(1, table.people[:1], table.people[5])


@pytest.mark.parametrize(("pace", "hours"), [("quick", 0.5), ("normal", 0.5), ("slow", 48)])
def test_patience_grows_with_the_pace(pace, hours):
    conduct = MAFIANI.conduct(Rules(**PACES[pace]).model_dump(mode="json"))
    assert pauses.patience(conduct) == hours * HOUR


@pytest.mark.slow
@slow
async def test_a_slow_game_waits_as_long_as_its_day_and_says_so(stage):
    table, _ = await in_a_thread(stage)
    bob, began = table.people[1], fast_time.now()
    stage.world.moderation.set_thread(table.channel, locked=True)
    notice = await table.sees(PAUSED, bob)
    promised = int(notice.text.partition("<t:")[2].partition(":")[0])
    assert promised == pytest.approx(began + HOUR, abs=2)
    await asyncio.sleep(0.75 * HOUR)
    await stage.restart()
    ended = await table.sees("was paused for too long", bob, seconds=HOUR)
    assert ended.at == pytest.approx(promised, abs=5)
    assert told_once(table)
    assert await is_free(stage, bob)


@pytest.mark.slow
@scenario
async def test_the_bots_own_downtime_does_not_use_up_the_patience(stage):
    table, ballot = await in_a_thread(stage)
    await stage.stop_bot()
    stage.world.moderation.set_thread(table.channel, locked=True)
    await asyncio.sleep(2 * HOUR)
    await stage.start_bot()
    await asyncio.sleep(600)
    stage.world.moderation.set_thread(table.channel)
    await town_wins(table, ballot)


@pytest.mark.slow
@either_time
@scenario
async def test_an_archived_thread_is_reopened_with_no_word_by_dm(stage, down):
    table, ballot = await in_a_thread(stage)
    await meanwhile(stage, down, lambda: stage.world.moderation.set_thread(table.channel, archived=True))
    assert len(table.find("I have reopened it")) == 1
    assert not table.find(PAUSED, table.people[1])
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_an_archived_lobby_is_reopened_and_a_locked_one_is_left_alone(stage):
    table = await stage.lobby(1, stage.world.add_thread(stage.channel, "thread"))
    for locked, reopenings in ((True, 0), (False, 1)):
        stage.world.moderation.set_thread(table.channel, archived=True, locked=locked)
        await asyncio.sleep(5)
        assert len(table.find("I have reopened it")) == reopenings
    await table.press(stage.person(), "Join")
    await table.sees("Players: 2", seconds=5)


@pytest.mark.slow
@scenario
async def test_a_bot_that_archives_the_thread_at_once_is_not_fought_at_full_speed(stage):
    table, ballot = await in_a_thread(stage)
    for _ in range(4 * channel_watchdog.REOPEN_SPACING_SECONDS):
        stage.world.moderation.set_thread(table.channel, archived=True)
        await asyncio.sleep(1)
    assert len(table.find("I have reopened it")) <= 5
    await asyncio.sleep(channel_watchdog.REOPEN_SPACING_SECONDS)
    await town_wins(table, ballot)


@pytest.mark.slow
@either_time
@scenario
async def test_a_channel_hidden_from_the_players_stops_the_clock(stage, down):
    table, ballot = await stored_first_day(stage)
    left = seconds_left(table, ballot)
    stage.world.set_overwrite(table.channel, stage.world.bot_id, VIEW, 0)
    await meanwhile(stage, down, lambda: stage.world.set_overwrite(table.channel, stage.guild, 0, VIEW))
    await asyncio.sleep(200)
    await stage.restart()
    await asyncio.sleep(200)
    assert told_once(table, "cannot see", "view the channel")
    stage.world.set_overwrite(table.channel, stage.guild, 0, 0)
    await asyncio.sleep(3)
    assert seconds_left(table, ballot) == pytest.approx(left, abs=6)
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_the_bots_own_overwrites_make_it_ask_for_nobodys_roles(stage):
    table, ballot = await stored_first_day(stage)
    await stage.restart()
    await town_wins(table, ballot)
    assert calls(stage, "PUT", "/permissions/")
    assert calls(stage, "GET", "/members/") == []


async def votes_by_dm(table, ballot, voter, source):
    panel = (await answered(voter.click(source, "My role"))).messages[0]
    await answered(voter.select(panel, "Ada"))
    await asyncio.sleep(2)
    return table.tally(ballot) == {"Ada": [voter.name]}


@pytest.mark.slow
@scenario
async def test_one_player_who_is_shut_out_is_told_and_votes_by_dm_while_the_clock_runs(stage):
    table, ballot = await stored_first_day(stage)
    cyril, ends = table.people[2], seconds_left(table, ballot) + fast_time.now()
    stage.world.set_overwrite(table.channel, cyril.id, 0, VIEW)
    assert await votes_by_dm(table, ballot, cyril, await table.sees("You cannot see", cyril, seconds=5))
    assert seconds_left(table, ballot) + fast_time.now() == ends
    assert not table.find("cannot see", table.people[1])


@pytest.mark.slow
@scenario
async def test_a_timed_out_player_votes_by_dm(stage):
    table, ballot = await first_day(stage)
    cyril = table.people[2]
    stage.world.moderation.time_out(stage.guild, cyril.id, HOUR)
    assert await votes_by_dm(table, ballot, cyril, table.find("Your role", cyril)[0])


@pytest.mark.slow
@scenario
async def test_a_timed_out_bot_says_so_and_goes_on_when_the_timeout_runs_out(stage):
    table, ballot = await stored_first_day(stage)
    stage.world.moderation.time_out(stage.guild, stage.world.bot_id, 600)
    await table.sees(TOLD, seconds=600 + channel_watchdog.PROBE_SECONDS + 5)
    assert told_once(table, "timed me out", "remove my timeout")
    await town_wins(table, ballot)


@pytest.mark.matrix
@pytest.mark.parametrize("bots_too", [False, True])
@scenario
async def test_slowmode_costs_no_turn_its_time_and_is_named_only_if_it_holds_the_bot(stage, bots_too):
    stage.world.moderation.set_slowmode(stage.channel, 60, bots_too=bots_too)
    table = await stage.lobby(6)
    await asyncio.sleep(60)
    await table.start("mC....")
    await table.night(1, table.people[:1], table.people[5])
    ballot = await table.ballot(1)
    await asyncio.sleep(65 if bots_too else 0)
    assert seconds_left(table, ballot) > 230
    assert all(len(table.find("Slowmode in", person)) == bots_too for person in table.people)
    await table.vote(ballot, dict.fromkeys(table.people[1:5], table.people[0]))
    await table.sees("The town wins.")
