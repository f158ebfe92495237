"""Contracts with the private parts of discord.py. A failure here names what an upgrade has moved."""

import ast
import asyncio
import contextlib
import gc
from pathlib import Path

import aiohttp
import discord
import pytest

import bot
from bot.demo.server import LocalDiscord
from bot.discord_ui.api.internals import connecting, payloads, rest, sockets
from bot.runtime import collector
from bot.runtime.background.tasks import Tasks
from tests.demo.stage import PERMISSIONS, Recorder, running, settle, staged
from tests.stage import scenario

UNKNOWN_BIT = 1 << 62
# They have no underscore, so ruff lets them pass.
UNDOCUMENTED_ATTRIBUTES = {"http", "ws", "parsers", "launch_shard", "launch_shards", "MISSING"}
UNDOCUMENTED_MODULES = {"backoff", "gateway", "http", "shard", "state", "types"}


def undocumented_uses(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and node.attr in UNDOCUMENTED_ATTRIBUTES:
            yield node.attr
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                first, *others = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                if first == "discord" and UNDOCUMENTED_MODULES.intersection(others[:1]):
                    yield f"discord.{others[0]}"


def test_only_the_adapter_uses_what_is_undocumented():
    package = Path(bot.__file__).parent
    # The local Discord stands on simcord, whose names are its own.
    sources = (path for path in package.rglob("*.py") if package / "demo" not in path.parents)
    assert {path.parent for path in sources if any(undocumented_uses(path))} == {Path(rest.__file__).parent}


def capture(client, event):
    taken = []
    payloads.intercept(client, event, lambda data: taken.append(data) is None)
    return taken


@staged
async def test_an_overwrite_keeps_unknown_bits_and_an_empty_one_is_deleted(stage):
    calls, channel, bits = rest.Rest(stage.bot), stage.channel, (64, 2048)
    for target, role in ((stage.anna.id, False), (stage.guild, True)):
        await calls.set_overwrite(channel.id, target, bits, role=role)
        await settle()
        assert stage.local.requests[-1].body["type"] == (0 if role else 1)
        assert await calls.overwrite(channel.id, target) == rest.cached_overwrite(channel, target) == bits
        stage.world.set_overwrite(channel.id, target, UNKNOWN_BIT, 0)
        await settle()
        assert await calls.overwrite(channel.id, target) == (UNKNOWN_BIT, 0)
        assert rest.cached_overwrite(channel, target) == (UNKNOWN_BIT, 0)
        await calls.set_overwrite(channel.id, target, (0, 0), role=role)
        await settle()
        assert await calls.overwrite(channel.id, target) == rest.cached_overwrite(channel, target) == (0, 0)
    assert stage.world.overwrites(channel.id) == {}


@staged
async def test_a_mute_needs_no_cached_member_and_gives_its_reason(stage):
    calls = rest.Rest(stage.bot)
    stage.anna.join_voice(stage.world.add_channel(stage.guild, "bar", voice=True))
    for muted in (True, False):
        await calls.set_mute(stage.guild, stage.anna.id, muted)
        assert await calls.is_muted(stage.guild, stage.anna.id) is stage.anna.muted is muted
    assert stage.world.audit_log(stage.guild)[-1]["reason"] == rest.REASON


@staged
async def test_a_thread_is_archived_and_deleted_by_its_id(stage):
    stage.world.set_bot_permissions(stage.guild, PERMISSIONS | discord.Permissions.manage_threads.flag)
    calls, thread = rest.Rest(stage.bot), stage.world.add_thread(stage.channel.id, "alley")
    await calls.archive_thread(thread)
    assert stage.world.simulator.channel(thread)["thread_metadata"]["archived"]
    await calls.delete_thread(thread)
    assert thread not in [channel.id for channel in stage.world.channels(stage.guild)]


@staged
async def test_reactors_come_one_page_for_one_call(stage):
    await stage.channel.send("ballot")
    ballot, (bob, cyril) = stage.last(), (stage.world.add_person(stage.guild, name) for name in ("Bob", "Cy"))
    for person in (stage.anna, bob, cyril):
        person.react(ballot, "👍", burst=person is cyril)
    before = len(stage.local.requests)
    pages = [
        await rest.Rest(stage.bot).reactors(stage.channel.id, ballot.id, "👍", 1, after=after, burst=burst)
        for after, burst in ((None, False), (stage.anna.id, False), (None, True))
    ]
    assert pages == [[stage.anna.id], [bob.id], [cyril.id]]
    assert len(stage.local.requests) == before + 3


@staged
async def test_the_gateway_tells_its_limits(stage):
    stage.local.shard_count = 3
    shards, limit = await rest.Rest(stage.bot).gateway_limits()
    assert (shards, limit["remaining"], limit["max_concurrency"]) == (3, 999, 1)
    assert limit["reset_after"] > 0


@staged
async def test_a_timeout_holds_for_a_session_that_exists_already(stage):
    stage.local.faults.hang("GET", "/users/@me", seconds=30)
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {stage.local.token}"}) as session:
        rest.set_timeout(session, aiohttp.ClientTimeout(total=2))
        with pytest.raises(TimeoutError):
            await session.get(f"{stage.local.api_url}/users/@me")


@staged
async def test_a_bucket_is_forgotten_once_it_is_idle_and_full_again(stage, monkeypatch):
    monkeypatch.setattr(rest, "BUCKETS_KEPT", 0)
    rest.sweep_buckets_rarely(stage.bot)
    http, now = stage.bot.http, asyncio.get_running_loop().time()
    buckets = {name: http.get_ratelimit(name) for name in ("idle", "spent", "in use")}
    buckets["spent"].expires = now + 3600
    await buckets["in use"].acquire()
    await asyncio.sleep(rest.SWEEP_SECONDS + rest.IDLE_BUCKET_SECONDS)
    http.get_ratelimit("new")
    assert http._buckets.keys() & {*buckets, "new"} == {"spent", "in use", "new"}


@staged
async def test_an_event_that_is_left_alone_reaches_discord_py(stage):
    seen = []
    payloads.intercept(stage.bot, "MESSAGE_CREATE", lambda data: bool(seen.append(data["content"])))
    stage.anna.say(stage.anna.dm, "psst")
    await settle()
    assert seen == [message.content for message in stage.bot.heard("message")] == ["psst"]


@staged
async def test_a_taken_message_and_reaction_can_be_parsed_later(stage):
    messages, reactions = capture(stage.bot, "MESSAGE_CREATE"), capture(stage.bot, "MESSAGE_REACTION_ADD")
    said = stage.anna.say(stage.anna.dm, "psst")
    stage.anna.react(said, "👍")
    await settle()
    assert stage.bot.heard("message") == stage.bot.heard("raw_reaction_add") == []
    message = payloads.message(stage.bot, *messages)
    assert (message.content, message.author.id) == ("psst", stage.anna.id)
    assert isinstance(message.channel, discord.DMChannel)
    for added, kind in ((True, "REACTION_ADD"), (False, "REACTION_REMOVE")):
        event = payloads.reaction(*reactions, added=added)
        assert (event.message_id, event.user_id, str(event.emoji)) == (said.id, stage.anna.id, "👍")
        assert event.event_type == kind


@staged
async def test_a_taken_command_runs_later_and_knows_that_it_was_deferred_elsewhere(stage):
    @stage.bot.tree.command(description="Answers")
    async def ping(interaction: discord.Interaction):
        await interaction.followup.send(f"{interaction.response.type.name} {interaction.response.is_done()}")

    await stage.bot.tree.sync()
    taken = capture(stage.bot, "INTERACTION_CREATE")
    reply = stage.anna.slash(stage.channel.id, "ping")
    await settle()
    await payloads.interaction(stage.bot, *taken).response.defer()
    interaction = payloads.interaction(stage.bot, *taken)
    payloads.note_deferred(interaction)
    await payloads.run_command(stage.bot, interaction)
    assert reply.text == "deferred_channel_message True"


@contextlib.asynccontextmanager
async def watched(stage):
    """A second client, whose connections are watched from the first."""
    await stage.bot.close()
    await asyncio.sleep(6)
    client, tasks = Recorder(), Tasks()
    newest = sockets.watch_sockets(client, tasks.spawn)
    async with running(client, stage.local):
        newest[0].ready()
        yield client, newest
    newest[0].abandon()
    await tasks.close()


@staged
async def test_our_heartbeat_is_answered_behind_earlier_events_and_theirs_go_on(stage):
    async with watched(stage) as (client, newest):
        stage.local.latency, heard = 1, []
        stage.anna.say(stage.anna.dm, "first")
        newest[0].heartbeat(lambda: heard.append(len(client.heard("message"))))
        await asyncio.sleep(0.9)
        assert heard == []
        await asyncio.sleep(0.2)
        assert heard == [1]

        # As discord.py's own thread does it, which keeps real time.
        thread = client.ws._keep_alive
        acknowledged = thread._last_ack
        await client.ws.send_heartbeat(thread.get_payload())
        newest[0].heartbeat(lambda: heard.append(thread._last_ack > acknowledged))
        await asyncio.sleep(3)
        assert heard == [1, True]


@staged
async def test_hanging_up_resumes_on_a_new_socket_and_stops_the_old_thread(stage):
    async with watched(stage) as (client, newest):
        first, thread = newest[0], client.ws._keep_alive
        first.hang_up()
        await asyncio.wait_for(client.wait_for("resumed"), 10)
        assert newest[0] is not first
        assert thread._stop_ev.is_set()


@staged
async def test_a_handshake_that_never_ends_is_hung_up(stage):
    async with watched(stage) as (client, newest):
        newest[0].hang_up()
        await asyncio.wait_for(client.wait_for("resumed"), 10)
        # Nobody has called `ready` on the new socket.
        began = stage.world.now()
        await asyncio.wait_for(client.wait_for("disconnect"), 60)
        assert stage.world.now() - began == pytest.approx(sockets.HANDSHAKE_SECONDS, abs=0.1)


@staged
async def test_both_addresses_can_be_moved(stage):
    await stage.bot.close()
    async with LocalDiscord(stage.world) as other:
        connecting.point_at(other.api_url, other.gateway_url)
        async with running(Recorder(), other):
            assert other.requests and other.identifies == 1


@staged
async def test_reconnecting_never_waits_much_over_half_a_minute(stage, monkeypatch):
    for module in (discord.client, discord.shard):
        monkeypatch.setattr(module, "ExponentialBackoff", module.ExponentialBackoff)
    connecting.reconnect_soon()
    for module in (discord.client, discord.shard):
        backoff = module.ExponentialBackoff()
        assert 16 < max(backoff.delay() for _ in range(100)) <= 32


@staged
async def test_a_login_works_again_after_its_session_is_closed(stage):
    async with Recorder() as client:
        stage.local.faults.fail("GET", "/users/@me", status=503)
        with pytest.raises(discord.DiscordServerError):
            await client.login(stage.local.token)
        await connecting.close_session(client)
        await client.login(stage.local.token)
        assert client.user.id == stage.world.bot_id


@staged
async def test_a_first_connection_that_fails_is_recognised(stage):
    await stage.bot.close()
    await stage.local.disconnect(seconds=600)
    async with Recorder() as client:
        await client.login(stage.local.token)
        with pytest.raises(AttributeError) as caught:
            await asyncio.wait_for(client.connect(), 300)
        assert connecting.never_connected(client, caught.value)
    assert not connecting.never_connected(client, caught.value)


@staged
async def test_shards_outwait_a_long_outage_and_forget_a_server_that_left(stage, caplog):
    await stage.bot.close()
    await stage.local.disconnect(seconds=200)
    async with connecting.AutoShardedClient(intents=discord.Intents.default(), shard_count=1) as client:
        await client.login(stage.local.token)
        connection = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 240)
        # discord.py alone would have tried forty times, each from within the last.
        assert 5 < sum("Failed to connect" in record.message for record in caplog.records) < 15
        assert [guild.id for guild in client.guilds] == [stage.guild]

        await stage.local.disconnect(resumable=False)
        stage.world.kick_bot(stage.guild)
        await asyncio.wait_for(client.wait_for("shard_connect"), 60)
        assert not client.guilds
    await connection


@scenario
async def test_views_and_answered_interactions_are_freed_without_a_collection(stage):
    def held():
        return {id(each) for each in gc.get_objects() if type(each) in (discord.ui.View, discord.Interaction)}

    gc.collect()
    with collector.paused():
        table = await stage.lobby(3)
        await table.command(table.people[0], "status")
        await asyncio.sleep(5)
        before = held()
        gc.collect()
        assert held() == before
