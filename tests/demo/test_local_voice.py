"""The voice server, as an unmodified discord.py meets it."""

import asyncio
import itertools
import os
import ssl
import subprocess
import sys

import discord
import pytest

from bot.demo import fast_time
from bot.demo.server import LocalDiscord
from bot.demo.sound import SILENCE
from bot.demo.voice import tls
from bot.demo.world import World
from tests.demo.stage import PERMISSIONS, staged
from tests.processes.process import until

WORDS = [bytes([0xFC, number]) * 40 for number in range(5)]
SPEAK, CONNECT, VIEW, MOVE = (
    discord.Permissions.VALID_FLAGS[name] for name in ("speak", "connect", "view_channel", "move_members")
)


async def room(stage, *people, name="talk"):
    stage.local.latency = 0.05
    stage.world.set_bot_permissions(stage.guild, PERMISSIONS | SPEAK)
    channel = stage.world.add_channel(stage.guild, name, voice=True)
    for person in people:
        person.join_voice(channel)
    await asyncio.sleep(0.1)
    return stage.bot.get_channel(channel)


async def join(channel, **options):
    client = await channel.connect(self_deaf=True, **options)
    await asyncio.sleep(0.5)
    return client


async def say(client, packets=WORDS):
    await client.ws.speak()
    for packet in packets:
        client.send_audio_packet(packet, encode=False)
        await asyncio.sleep(0.02)
    await client.ws.speak(discord.SpeakingState.none)
    await asyncio.sleep(0.5)


def heard(stage, channel):
    return [utterance.packets for utterance in stage.world.sound.utterances(channel.id)]


@staged
async def test_a_listener_decrypts_what_the_bot_says_at_the_time_it_was_said(stage):
    talk = await room(stage, stage.anna)
    client = await join(talk)
    assert stage.world.bot_voice_channel(stage.guild) == talk.id
    assert talk.guild.me.voice.self_deaf
    assert client.voice_privacy_code

    start = fast_time.now()
    await say(client, WORDS + [SILENCE] * 5)
    await asyncio.sleep(600)
    await say(client, WORDS[:2])

    first, second = stage.world.sound.utterances(talk.id)
    assert (first.packets, second.packets) == (WORDS, WORDS[:2])
    assert (first.start, first.end - start) == (start, pytest.approx(0.1, abs=1e-4))
    await client.disconnect()
    assert stage.world.bot_voice_channel(stage.guild) is None
    assert not stage.local.voice.connected(stage.guild)


def test_times_are_the_same_on_every_run():
    runs = []

    @staged
    async def run(stage):
        talk, other = await room(stage, stage.anna), await room(stage, name="other")
        client = await talk.connect(self_deaf=True)
        await say(client, WORDS * 4)
        stage.world.move_bot(stage.guild, other.id)
        stage.anna.join_voice(other.id)
        await asyncio.sleep(1)
        await say(client)
        runs.append([stage.world.sound.packets(channel.id) for channel in (talk, other)])

    for _ in range(3):
        run()
    assert all(runs[0])
    assert runs[0] == runs[1] == runs[2]


@staged
async def test_a_client_without_dave_is_turned_away(stage, monkeypatch):
    monkeypatch.setattr("davey.DAVE_PROTOCOL_VERSION", 0)
    with pytest.raises(discord.ConnectionClosed) as closed:
        await join(await room(stage, stage.anna), reconnect=False)
    assert closed.value.code == 4017


@staged
async def test_a_frame_without_dave_is_not_heard(stage):
    talk = await room(stage, stage.anna)
    client = await join(talk)
    client._connection.dave_protocol_version = 0
    await say(client)
    assert stage.world.sound.packets(talk.id) == []


@pytest.mark.parametrize("obstacle", ["no Speak", "server mute", "own mute", "UDP"])
@staged
async def test_nothing_is_heard_while_something_is_in_the_way(stage, obstacle):
    world, talk = stage.world, await room(stage, stage.anna)
    client = await join(talk)
    for present, words in ((True, WORDS[:2]), (False, WORDS[2:])):
        match obstacle:
            case "no Speak":
                world.set_overwrite(talk.id, world.bot_id, 0, SPEAK * present)
            case "server mute":
                world.mute_bot(stage.guild, present)
            case "own mute":
                await talk.guild.change_voice_state(channel=talk, self_mute=present)
            case "UDP":
                stage.local.voice.udp_blocked = present
        await asyncio.sleep(0.1)
        await say(client, words)
    assert heard(stage, talk) == [WORDS[2:]]


@staged
async def test_sound_counts_only_while_the_bot_says_that_it_speaks(stage):
    talk = await room(stage, stage.anna)
    client = await join(talk)
    for _ in range(2):
        client.send_audio_packet(WORDS[0], encode=False)
        await asyncio.sleep(0.02)
        await client.ws.speak()
        for packet in WORDS[1:]:
            client.send_audio_packet(packet, encode=False)
        await client.ws.speak(discord.SpeakingState.none)
        await asyncio.sleep(1)
    assert heard(stage, talk) == [WORDS[1:]] * 2


@pytest.mark.parametrize(
    ("allow", "deny", "limit", "enters"),
    [(0, VIEW, 0, False), (0, CONNECT, 0, False), (0, 0, 1, False), (MOVE, 0, 1, True), (0, 0, 2, True)],
)
@staged
async def test_a_refused_join_is_never_answered(stage, allow, deny, limit, enters):
    talk = await room(stage, stage.anna)
    stage.world.set_overwrite(talk.id, stage.world.bot_id, allow, deny)
    stage.world.set_user_limit(talk.id, limit)
    if enters:
        await join(talk)
    else:
        with pytest.raises(TimeoutError):
            await join(talk)
    assert (stage.world.bot_voice_channel(stage.guild) == talk.id) is enters


@staged
async def test_without_udp_the_bot_appears_but_never_connects(stage):
    talk = await room(stage, stage.anna)
    stage.local.voice.udp_blocked = True
    joining = asyncio.create_task(join(talk, timeout=5))
    await asyncio.sleep(4)
    assert stage.world.bot_voice_channel(stage.guild) == talk.id
    with pytest.raises(TimeoutError):
        await joining


@staged
async def test_the_group_follows_who_is_in_the_channel(stage):
    talk, anna = await room(stage), stage.anna
    bob, cyril = (stage.world.add_person(stage.guild, name) for name in ("Bob", "Cyril"))
    client = await join(talk)
    assert not client._connection.can_encrypt
    codes = set()
    for company in ([anna], [anna, bob, cyril], [bob, cyril], [anna, cyril], [anna], [], [bob], [cyril]):
        for person in (bob, anna, cyril):
            person.join_voice(talk.id) if person in company else person.leave_voice()
        await asyncio.sleep(0.5)
        before = len(heard(stage, talk))
        await say(client)
        assert heard(stage, talk)[before:] == [WORDS] * bool(company)
        assert client._connection.can_encrypt == bool(company)
        if company:
            members = client._connection.dave_session.get_user_ids()
            assert set(map(int, members)) == {stage.world.bot_id, *(person.id for person in company)}
            assert client.voice_privacy_code not in codes
            codes.add(client.voice_privacy_code)


@staged
async def test_no_packet_is_lost_to_someone_coming_and_going(stage):
    talk, bob = await room(stage, stage.anna), stage.world.add_person(stage.guild, "Bob")
    saying = asyncio.create_task(say(await join(talk), WORDS * 10))
    await asyncio.sleep(0.2)
    bob.join_voice(talk.id)
    await asyncio.sleep(0.3)
    stage.anna.leave_voice()
    await saying
    assert heard(stage, talk) == [WORDS * 10]


@pytest.mark.parametrize("by", ["moderator", "itself"])
@staged
async def test_a_moved_bot_is_heard_only_in_its_new_channel(stage, by):
    talk = await room(stage, stage.anna)
    other = await room(stage, stage.world.add_person(stage.guild, "Bob"), name="other")
    client = await join(talk)
    if by == "moderator":
        stage.world.move_bot(stage.guild, other.id)
    else:
        await client.move_to(other)
    await asyncio.sleep(1)
    await say(client)
    assert (heard(stage, talk), heard(stage, other)) == ([], [WORDS])


@pytest.mark.parametrize("mishap", ["kick", "deletion", "crash", "cut", "network"])
@staged
async def test_the_bot_can_join_again_after_losing_its_call(stage, mishap):
    talk = await room(stage, stage.anna)
    client = await join(talk, reconnect=False)
    match mishap:
        case "kick":
            stage.world.move_bot(stage.guild, None)
        case "deletion":
            stage.world.delete_channel(talk.id)
            talk = await room(stage, stage.anna)
        case "crash":
            stage.local.voice.drop(stage.guild)
        case "cut":
            stage.local.voice.drop(stage.guild, None)
        case "network":
            stage.local.cut_network(5)
    # discord.py's poller raises when it gives up.
    await asyncio.gather(client._connection._runner, asyncio.sleep(300), return_exceptions=True)
    assert not client.is_connected()
    await say(await join(talk))
    assert heard(stage, talk) == [WORDS]


@staged
async def test_the_call_ends_with_the_gateway_session(stage):
    await join(await room(stage, stage.anna))
    await stage.local.disconnect(resumable=True)
    assert stage.local.voice.connected(stage.guild)
    await stage.local.disconnect(resumable=False)
    assert stage.world.bot_voice_channel(stage.guild) is None
    await asyncio.sleep(60)


@pytest.mark.slow
def test_the_local_discord_loads_nothing_for_voice_until_a_call():
    code = "import sys, bot.showcase; sys.exit(bool({'trustme', 'bot.demo.voice.server'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_another_process_keeps_the_authorities_that_it_had(tmp_path):
    usual = ssl.create_default_context().get_ca_certs(binary_form=True)
    bundle = tls.trusting_environment(tmp_path)["SSL_CERT_FILE"]
    assert set(ssl.create_default_context(cafile=bundle).get_ca_certs(binary_form=True)) > set(usual)


PLAYER = """
import sys, discord, yarl
token, discord.http.Route.BASE, gateway, channel, *words = sys.argv[1:]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
client = discord.Client(intents=discord.Intents.default(), guild_ready_timeout=0.1)

class Source(discord.AudioSource):
    def is_opus(self):
        return True
    def read(self):
        words.append(words.pop(0))
        return bytes.fromhex(words[-1])

@client.event
async def on_ready():
    (await client.get_channel(int(channel)).connect(self_deaf=True)).play(Source())

client.run(token, log_handler=None)
"""


@pytest.mark.slow
async def test_discord_pys_own_player_is_heard_from_another_process(tmp_path):
    world = World()
    guild = world.add_guild("Palermo", PERMISSIONS | SPEAK)
    talk = world.add_channel(guild, "talk", voice=True)
    world.add_person(guild, "Anna").join_voice(talk)
    async with LocalDiscord(world, latency=0.02) as local:
        arguments = (local.token, local.api_url, local.gateway_url, str(talk), *map(bytes.hex, WORDS))
        bot = await asyncio.create_subprocess_exec(
            sys.executable, "-c", PLAYER, *arguments, env=os.environ | tls.trusting_environment(tmp_path)
        )
        try:
            await until(lambda: len(world.sound.packets(talk)) >= 50)
        finally:
            bot.kill()
            await bot.wait()
    numbers = [WORDS.index(opus) for _, opus in world.sound.packets(talk)]
    assert all(after == (before + 1) % len(WORDS) for before, after in itertools.pairwise(numbers))
