"""A gateway that drops, repeats itself or will not let the bot in, and a process that stands still."""

import asyncio
import logging
import threading
from itertools import pairwise
from unittest import mock

import pytest
from discord.gateway import KeepAliveHandler

from bot.demo import fast_time
from bot.storage.store import SqlStore
from tests.mishaps import (
    TOLD,
    calls,
    ends_at,
    first_day,
    forgive,
    is_free,
    scenario,
    seconds_left,
    take_away,
    town_wins,
)
from tests.stage import until


async def cut_off(stage, seconds, *, resumable):
    shards = stage.local.gateway.shards
    connections = [shard.send for shard in shards.values() if shard.send]
    await stage.local.disconnect(resumable, seconds)
    assert connections and not any(shard.send in connections for shard in shards.values())
    await asyncio.sleep(0.1)


async def back(stage):
    await until(lambda: stage.local.connected, 5000, 0.5)
    forgive(stage, "Attempting a reconnect")
    await asyncio.sleep(4)


@scenario
async def test_a_resumed_session_replays_the_votes_in_their_order(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    left = seconds_left(table, ballot)
    await cut_off(stage, 10, resumable=True)
    await table.vote(ballot, {bob: cyril})
    await table.vote(ballot, {bob: ada})
    await back(stage)
    assert stage.local.identifies == 1
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert seconds_left(table, ballot) == pytest.approx(left - 4, abs=1.5)
    assert len(table.find(TOLD)) == 1


@pytest.mark.slow
@scenario
async def test_a_blink_of_the_gateway_is_not_worth_a_notice(stage):
    table, ballot = await first_day(stage)
    await cut_off(stage, 0, resumable=True)
    await town_wins(table, ballot)
    assert not table.find(TOLD)


@pytest.mark.slow
@scenario
async def test_no_deadline_passes_while_the_gateway_is_down_and_a_new_session_reads_the_votes(stage):
    table, ballot = await first_day(stage)
    ada, bob = table.people[:2]
    await asyncio.sleep(seconds_left(table, ballot) - 12)
    await cut_off(stage, 200, resumable=False)
    await table.vote(ballot, {bob: ada})
    await back(stage)
    assert stage.local.identifies == 2
    assert not table.find("The verdict")
    assert (await table.sees("The verdict")).id > (await table.sees(TOLD)).id
    assert table.find("Ada was executed")


@pytest.mark.slow
@scenario
async def test_a_lobby_deleted_between_two_sessions_is_put_back(stage):
    table = await stage.lobby(2)
    await asyncio.sleep(3)
    await cut_off(stage, 0, resumable=False)
    stage.world.delete_message(table.lobby)
    assert not stage.local.connected
    await back(stage)
    assert len(table.find("Players: 2")) == 1


@pytest.mark.slow
@scenario
async def test_a_lobby_whose_channel_was_deleted_between_two_sessions_frees_its_people(stage):
    table = await stage.lobby(2)
    await asyncio.sleep(3)
    await cut_off(stage, 0, resumable=False)
    stage.world.delete_channel(table.channel)
    assert not stage.local.connected
    await back(stage)
    assert await is_free(stage, table.people[1])


@pytest.mark.slow
@scenario
async def test_an_outage_of_one_server_stops_its_clocks(stage):
    table, ballot = await first_day(stage)
    left = seconds_left(table, ballot)
    stage.world.set_available(stage.guild, False)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    await asyncio.sleep(600)
    stage.world.set_available(stage.guild, True)
    await asyncio.sleep(3)
    assert not table.find("The verdict")
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert seconds_left(table, ballot) == pytest.approx(left, abs=2)


@pytest.mark.slow
@scenario
async def test_every_event_arriving_twice_changes_nothing(stage):
    stage.local.faults.duplicate_events = True
    (shard,) = stage.local.gateway.shards.values()
    shard.push = mock.Mock(wraps=shard.push)
    table, ballot = await first_day(stage)
    assert shard.push.call_args_list[-1] == shard.push.call_args_list[-2]
    ada, bob, cyril, *_, fany = table.people
    await table.vote(ballot, {bob: cyril, fany: ada})
    await table.vote(ballot, {bob: ada})
    stage.world.delete_message(ballot)
    await asyncio.sleep(3)
    (ballot,) = table.find("Day 1. Who should")
    take_away(stage, "send_messages")
    await asyncio.sleep(20)
    take_away(stage)
    await asyncio.sleep(10)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert len(table.find("I can write here again")) == 1
    assert len(table.find("even a reaction is a hint", fany)) == 1
    await town_wins(table, ballot)
    assert not [request for request in calls(stage, "POST", "/interactions/") if request.status >= 400]


@pytest.mark.slow
@scenario
async def test_a_frozen_process_gives_the_time_back(stage):
    table, ballot = await first_day(stage)
    left = seconds_left(table, ballot)
    fast_time.freeze(3600)
    await table.sees(TOLD, seconds=10)
    await asyncio.sleep(10)
    assert not table.find("The verdict")
    assert left - 12 <= seconds_left(table, ballot) <= left
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_freeze_in_the_middle_of_a_commit_is_given_back_too(stage, monkeypatch):
    table, ballot = await first_day(stage)
    commit, deadline = SqlStore.commit, ends_at(table, ballot)

    async def freeze_once(store, change):
        monkeypatch.undo()
        # Too short for the gateway to time out, which would stop the clock by itself.
        fast_time.freeze(40)
        await asyncio.sleep(0.01)
        await commit(store, change)

    monkeypatch.setattr(SqlStore, "commit", freeze_once)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    await asyncio.sleep(50)
    assert ends_at(table, ballot) - deadline == pytest.approx(41, abs=2)


@pytest.mark.slow
@scenario
async def test_the_bot_waits_longer_and_longer_for_an_api_that_is_down_at_the_start(stage):
    await stage.stop_bot()
    began = fast_time.now()
    stage.local.faults.fail("GET", "/users/@me", status=503, times=7)
    await stage.start_bot()
    tries = [request.at for request in calls(stage, "GET", "/users/@me", began)]
    assert [round(b - a) for a, b in pairwise(tries)] == [2, 4, 8, 16, 30, 30, 30]
    assert stage.local.identifies == 2


@pytest.mark.slow
@scenario
async def test_the_bot_waits_for_a_gateway_that_is_down_at_the_start_and_its_games_wait_too(stage, caplog):
    table, ballot = await first_day(stage)
    await stage.stop_bot()
    await stage.local.disconnect(seconds=400)
    with caplog.at_level(logging.WARNING):
        await stage.start_bot()
    assert 0 < forgive(stage, "Attempting a reconnect") == caplog.text.count("gateway cannot be reached") < 20
    assert stage.local.identifies == 2
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_restart_loop_cannot_use_up_the_days_sessions(stage):
    limit, token = stage.local.session_start_limit, stage.local.token
    limit.remaining, limit.resets_at = 55, fast_time.now() + 500
    fewest = limit.remaining
    while limit.remaining <= 55:
        fewest = limit.remaining
        await stage.restart(5)
    assert fewest >= 50
    assert stage.local.token == token


@pytest.mark.slow
@scenario
async def test_a_gateway_that_keeps_ending_sessions_cannot_use_them_up(stage):
    limit = stage.local.session_start_limit
    limit.remaining, limit.resets_at = 52, fast_time.now() + 3000
    while limit.remaining <= 52:
        assert limit.remaining >= 50
        await cut_off(stage, 0, resumable=False)
        await back(stage)
    await stage.lobby(2)
    # discord.py abandons a connection that waits a minute to identify. Its thread would outlive this loop.
    for thread in threading.enumerate():
        if isinstance(thread, KeepAliveHandler):
            thread.stop()
