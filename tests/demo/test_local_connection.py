"""Latency, rate limits, faults and the gateway. Every duration here is virtual."""

import asyncio

import aiohttp
import discord
import pytest

from bot.demo.server import Request
from tests.demo.stage import PERMISSIONS, Recorder, Stage, refused_with, running, settle, staged

MESSAGES = "/channels/*/messages"


def authorised(stage: Stage) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(headers={"Authorization": f"Bot {stage.local.token}"})


@staged
async def test_latency_is_split_between_the_two_directions(stage: Stage) -> None:
    stage.local.latency, start = 0.5, stage.world.now()
    await stage.channel.send("slow")
    assert (stage.world.history[-1].at - start, stage.world.now() - start) == (0.25, 0.5)
    stage.anna.react(stage.last(), "👍")
    await stage.bot.wait_for("raw_reaction_add")
    assert stage.world.now() - start == 0.75


@staged
async def test_discord_py_paces_itself_by_the_headers(stage: Stage) -> None:
    start = stage.world.now()
    await asyncio.gather(*(stage.channel.send(str(number)) for number in range(11)))
    assert [seen.at - start for seen in stage.world.history] == [0] * 5 + [5] * 5 + [10]
    assert stage.statuses("POST") == [200] * 11

    stage.local.limits, start = False, stage.world.now()
    await asyncio.gather(*(stage.dm.send(str(number)) for number in range(60)))
    assert stage.world.now() == start


@staged
async def test_a_bucket_belongs_to_one_channel(stage: Stage) -> None:
    async with authorised(stage) as web:
        responses = [
            await web.post(f"{stage.local.api_url}/channels/{channel}/messages", json={"content": "x"})
            for channel in [stage.channel.id] * 6 + [stage.anna.dm]
        ]
        assert [response.status for response in responses] == [200] * 5 + [429, 200]
        assert [response.headers["X-RateLimit-Remaining"] for response in responses] == list("4321004")
        assert (await responses[5].json())["retry_after"] == 5


@staged
async def test_the_global_limit_spares_interactions(stage: Stage) -> None:
    async with authorised(stage) as web:
        responses = [await web.get(f"{stage.local.api_url}/users/@me") for _ in range(51)]
        callback = await web.post(f"{stage.local.api_url}/interactions/1/token/callback", json={"type": 6})
    assert [response.status for response in responses] == [200] * 50 + [429]
    assert (responses[-1].headers["X-RateLimit-Global"], callback.status) == ("true", 404)


@pytest.mark.parametrize("is_global", [False, True])
@staged
async def test_an_ordered_429_is_waited_out(stage: Stage, is_global: bool) -> None:
    stage.local.faults.rate_limit("POST", MESSAGES, retry_after=7, is_global=is_global)
    start = stage.world.now()
    await stage.channel.send("patient")
    assert (stage.statuses("POST"), stage.world.now() - start) == ([429, 200], 7)


@staged
async def test_a_retry_after_a_committed_502_shows_one_message(stage: Stage) -> None:
    stage.local.faults.fail("POST", MESSAGES, status=502, after_commit=True, times=2)
    await stage.channel.send("once")
    assert (stage.statuses("POST"), stage.texts()) == ([502, 502, 200], ["once"])


@staged
async def test_a_standing_fault_lasts_until_it_is_cleared(stage: Stage) -> None:
    stage.local.faults.fail("*", "/users/@me/channels", status=400, code=40003, times=None)
    for _ in range(3):
        with refused_with(40003):
            await stage.bot.create_dm(discord.Object(stage.anna.id))
    stage.local.faults.clear()
    assert (await stage.bot.create_dm(discord.Object(stage.anna.id))).id == stage.anna.dm


@pytest.mark.parametrize("after_commit", [False, True])
@staged
async def test_a_dropped_connection(stage: Stage, after_commit: bool) -> None:
    stage.local.faults.drop("POST", MESSAGES, after_commit=after_commit)
    async with authorised(stage) as web:
        with pytest.raises(aiohttp.ClientConnectionError):
            await web.post(
                f"{stage.local.api_url}/channels/{stage.channel.id}/messages", json={"content": "x"}
            )
    assert (stage.statuses("POST"), stage.texts()) == ([0], ["x"] * after_commit)


@staged
async def test_the_hook_runs_between_the_effect_and_the_answer(stage: Stage) -> None:
    seen = []

    async def hook(request: Request) -> None:
        await asyncio.sleep(1)
        seen.append((request.body["content"], stage.texts(), sending.done()))

    stage.local.on_request.append(hook)
    sending = asyncio.create_task(stage.channel.send("hello"))
    await sending
    assert seen == [("hello", ["hello"], False)]


@staged
async def test_events_can_come_twice(stage: Stage) -> None:
    stage.local.faults.duplicate_events = True
    said = stage.anna.say(stage.anna.dm, "echo")
    await settle()
    assert [message.id for message in stage.bot.heard("message")] == [said.id] * 2


@staged
async def test_a_quiet_connection_stays_up(stage: Stage) -> None:
    await asyncio.sleep(3600)
    assert (stage.bot.heard("disconnect"), stage.local.connected) == ([], True)


@staged
async def test_a_resume_replays_what_was_missed(stage: Stage) -> None:
    stage.local.latency = 0.5
    stage.anna.say(stage.anna.dm, "on its way")
    await stage.local.disconnect(seconds=5)
    stage.anna.say(stage.anna.dm, "while away")
    await asyncio.sleep(4)
    assert not stage.local.connected
    await stage.bot.wait_for("resumed")
    assert [message.content for message in stage.bot.heard("message")] == ["on its way", "while away"]
    assert stage.local.identifies == 1


@pytest.mark.parametrize(("resumable", "seconds"), [(False, 0), (True, 200)])
@staged
async def test_a_lost_session_replays_nothing(stage: Stage, resumable: bool, seconds: int) -> None:
    await stage.local.disconnect(resumable, seconds)
    stage.anna.say(stage.anna.dm, "lost")
    await stage.bot.wait_for("ready")
    assert (stage.bot.heard("message"), stage.local.identifies, len(stage.local.gateway.shards)) == ([], 2, 1)


@staged
async def test_each_shard_gets_its_guilds_and_the_first_gets_dms(stage: Stage) -> None:
    await stage.bot.close()
    second = stage.world.add_guild("Corleone", PERMISSIONS)
    async with (
        running(Recorder(shard_id=0, shard_count=2), stage.local) as zero,
        running(Recorder(shard_id=1, shard_count=2), stage.local) as one,
    ):
        boris = stage.world.add_person(second, "Boris")
        boris.say(boris.dm, "hello")
        await settle()
        assert [[guild.id for guild in bot.guilds] for bot in (zero, one)] == [[stage.guild], [second]]
        assert [len(bot.heard("message")) for bot in (zero, one)] == [1, 0]


@staged
async def test_the_session_of_a_bot_that_never_returns_is_forgotten(stage: Stage) -> None:
    await stage.bot.close()
    await asyncio.sleep(stage.local.gateway.session_seconds + 1)
    assert (stage.local.connected, stage.local.gateway.shards) == (False, {})


@staged
async def test_too_many_identifies_reset_the_token(stage: Stage) -> None:
    *_, limit = await stage.bot.http.get_bot_gateway()
    assert limit["remaining"] == 999
    stage.local.session_start_limit.remaining, token = 0, stage.local.token
    async with Recorder() as bot:
        with pytest.raises(discord.ConnectionClosed, match="4004"):
            await bot.start(token)
    async with Recorder() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.login(token)


@staged
async def test_the_gateway_wants_the_token_and_no_privileged_intent(stage: Stage) -> None:
    async with Recorder(discord.Intents.all()) as bot:
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await bot.start(stage.local.token)
    async with aiohttp.ClientSession() as web, web.ws_connect(stage.local.gateway_url) as socket:
        await socket.receive()
        await socket.send_json({"op": 2, "d": {"token": "another", "intents": 0}})
        assert (await socket.receive()).data == 4004


@pytest.mark.parametrize("headers", [{"Origin": "http://page.invalid"}, {"Host": "page.invalid"}])
@staged
async def test_web_pages_are_turned_away(stage: Stage, headers: dict[str, str]) -> None:
    async with authorised(stage) as web:
        assert (await web.get(f"{stage.local.api_url}/users/@me", headers=headers)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await web.ws_connect(stage.local.gateway_url, headers=headers)


@pytest.mark.parametrize("body", [b"{", b"[]", b"", b'{"embeds": 7}'])
@staged
async def test_a_malformed_body_is_a_bad_request(stage: Stage, body: bytes) -> None:
    async with authorised(stage) as web:
        response = await web.post(f"{stage.local.api_url}/channels/{stage.channel.id}/messages", data=body)
    assert response.status == 400


@staged
async def test_a_stall_has_fired_only_once_it_has_held_up_a_frame(stage: Stage) -> None:
    await settle()
    stage.local.gateway.stall(2)
    assert [fault.kind for fault in stage.local.faults.unfired()] == ["stall"]
    stage.anna.say(stage.anna.dm, "late")
    await stage.bot.wait_for("message")
    assert stage.local.faults.unfired() == []


@staged
async def test_a_silent_drop_has_not_fired_if_no_connection_was_open(stage: Stage) -> None:
    await stage.local.disconnect(seconds=5)
    with stage.local.faults.by_chance():
        stage.local.gateway.drop_silently()
        assert [fault.kind for fault in stage.local.faults.unfired()] == ["silent drop"]
