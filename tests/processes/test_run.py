import asyncio
import signal
import sys

import pytest

from bot.demo.server import LocalDiscord
from bot.demo.world import World
from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.views import seats
from tests.processes.process import environment, running, until

pytestmark = pytest.mark.slow

QUICK = {
    "RULES__DEAL_SECONDS": 0,
    "RULES__CATTANI_SECONDS": 1,
    "RULES__DEBATE_SECONDS": 0,
    "RULES__GRACE_SECONDS": 0,
}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals to a process")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_run_moderates_a_game_in_its_own_process_and_stops_cleanly(tmp_path, stop):
    world = World()
    guild = world.add_guild("Palermo", INVITE.value)
    channel = world.add_channel(guild, "game")
    people = [world.add_person(guild, name) for name in ("Ada", "Bob", "Cyril", "Dana")]

    def seen(words, place=channel):
        return next((message for message in world.messages(place) if words in message.text), None)

    async with LocalDiscord(world, limits=False) as local:
        env = environment(local, LOG__LEVEL="debug", **QUICK)
        async with running("run", folder=tmp_path, env=env) as bot:
            await until(lambda: local.connected and world.commands())
            people[0].slash(channel, "mafiani new")
            lobby = await until(lambda: seen("Players: 1"))
            for count, person in enumerate(people[1:], 2):
                person.click(lobby, "Join")
                await until(lambda count=count: seen(f"Players: {count}"))
            people[0].click(lobby, "Start")
            mafioso = await until(lambda: next((p for p in people if seen("role: Mafioso", p.dm)), None))
            victim, *town = [person for person in people if person is not mafioso]
            ballot = await until(lambda: seen("the victim?", mafioso.dm))
            mafioso.react(ballot, seats.emoji(people.index(victim) + 1))
            ballot = await until(lambda: seen("Day 1. Who should"))
            for person in town:
                person.react(ballot, seats.emoji(people.index(mafioso) + 1))
            await until(lambda: seen("The town wins."))
            bot.send_signal(stop)
            output = (await bot.communicate())[0].decode()

    assert bot.returncode == 0
    assert f"permissions={INVITE.value}" in output
    assert local.token not in output
    assert "ERROR" not in output
    assert (tmp_path / "mafiani.db").exists()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"DISCORD_TOKEN": "wrong-token"}, "Discord rejected the token"),
        ({"MAFIANI_STORAGE__URL": "sqlite:///no/such/folder.db"}, "storage.url"),
    ],
)
async def test_a_hopeless_start_is_one_line(tmp_path, setting, cause):
    async with (
        LocalDiscord(World()) as local,
        running("run", folder=tmp_path, env=environment(local) | setting) as bot,
    ):
        (line,) = (await bot.communicate())[0].decode().splitlines()
    assert bot.returncode == 2
    assert cause in line
    assert "wrong-token" not in line


async def test_started_from_another_folder_it_reads_env_and_makes_the_database_beside_the_config(tmp_path):
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    home.mkdir()
    elsewhere.mkdir()
    (home / "config.toml").touch()
    async with LocalDiscord(World()) as local:
        env = environment(local)
        (home / ".env").write_text(f"DISCORD_TOKEN={env.pop('DISCORD_TOKEN')}\r\n", encoding="utf-16")
        async with (
            running("run", "--config", "../home/config.toml", folder=elsewhere, env=env) as bot,
            asyncio.timeout(60),
        ):
            await bot.stdout.readuntil(f"Games are kept in {home / 'mafiani.db'}".encode())
    assert (home / "mafiani.db").exists()
    assert not list(elsewhere.iterdir())


async def test_the_auto_demo_repeats_from_a_seed_and_leaves_nothing_behind(tmp_path):
    outputs = []
    for _ in range(2):
        async with running("demo", "--auto", "--seed", "3", "--language", "CS", folder=tmp_path) as demo:
            outputs.append((await demo.communicate())[0].decode())
        assert demo.returncode == 0
    assert outputs[0] == outputs[1]
    assert outputs[0].startswith("[00:00] #palermo")
    assert all(words in outputs[0] for words in ("DM → Jana", "Tvoje role: komisař Cattani", "Vítězí"))
    assert list(tmp_path.iterdir()) == []
