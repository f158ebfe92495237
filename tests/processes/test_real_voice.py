"""The real English voice, in the worker of a bot that runs as its own process."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.demo.server import LocalDiscord
from bot.demo.voice import tls
from bot.demo.world import World
from bot.discord_ui.api.permissions import INVITE
from bot.speech.clip import PACKET_SECONDS
from tests.processes.process import environment, running, until
from tests.speech import real_voice

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")]

FETCH = "import asyncio, bot.speech.voices as v; asyncio.run(v.find('en_US-john-medium', None))"
# Longer than any of the sounds.
SPEECH_SECONDS = 2.5


@pytest.fixture(scope="module", autouse=True)
def english_voice():
    if subprocess.run([sys.executable, "-c", FETCH], env=os.environ | real_voice.ENVIRONMENT).returncode:
        pytest.skip("The English voice cannot be fetched")


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def worker_of(bot):
    """Once it has a voice loaded."""
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            if f"PPid:\t{bot.pid}\n" in status.read_text() and "onnx" in status.with_name("maps").read_text():
                return int(status.parent.name)
        except OSError:
            continue
    return None


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
async def test_a_killed_worker_is_replaced_and_none_outlives_the_bot(tmp_path, stop):
    world = World()
    guild = world.add_guild("Palermo", INVITE.value)
    channel, talk = world.add_channel(guild, "game"), world.add_channel(guild, "talk", voice=True)
    host = world.add_person(guild, "Ada")
    host.join_voice(talk)

    def seen(words):
        return next((message for message in world.messages(channel) if words in message.text), None)

    def speech_heard():
        return any(
            len(each.packets) * PACKET_SECONDS > SPEECH_SECONDS for each in world.sound.utterances(talk)
        )

    async with LocalDiscord(world, limits=False) as local:
        env = environment(local, SPEECH__ENABLED=True, RULES__DEAL_SECONDS=8)
        env |= real_voice.ENVIRONMENT | tls.trusting_environment(tmp_path)
        async with running("run", folder=tmp_path, env=env) as bot:
            await until(lambda: local.connected and world.commands())
            host.slash(channel, "mafiani new")
            lobby = await until(lambda: seen("Players: 1"))
            first = await until(lambda: worker_of(bot))
            os.kill(first, signal.SIGKILL)
            for count in range(2, 6):
                host.click(lobby, "Add a computer")
                await until(lambda count=count: seen(f"Players: {count}"))
            host.click(lobby, "Start")
            await until(speech_heard)
            second = worker_of(bot)
            assert second not in (None, first)
            bot.send_signal(stop)
            # The pipe stays open for as long as any child of the bot lives.
            output = (await asyncio.wait_for(bot.communicate(), 30))[0].decode()
            await until(lambda: not is_running(second))
            # Discord keeps a killed bot in its channel for as long as the session could be resumed.
            assert stop is signal.SIGKILL or world.bot_voice_channel(guild) is None

    assert output.count("worker process died") == 1
    assert "ERROR" not in output
    assert bot.returncode == (0 if stop is signal.SIGTERM else -stop)
    assert stop is signal.SIGKILL or "Warning" not in output
