"""Whether the bot's memory grows with the games that it has finished."""

import asyncio
import math
import statistics
import time
from argparse import Namespace

import discord

from benchmarks.speed.figures import Figure
from benchmarks.speed.midgame import store_games
from benchmarks.speed.regulars import ENDING
from benchmarks.speed.rig import rigged
from benchmarks.speed.room import Room
from bot.demo.world import Message
from bot.discord_ui.api.permissions import INVITE

# Flat: the second half of the games adds less than this share. The first half fills caches and pools.
GROWTH = 0.01
# A picture that is being drawn takes more than that share, so a reading is the median of so many.
SMOOTHED = 100
# One person may open five lobbies a minute.
GAMES_APART_SECONDS = 12.5
# Only some servers allow the game's picture, which is slow to draw.
TABLES_TO_A_PICTURE = 20
WITHOUT_PICTURES = INVITE.value & ~discord.Permissions(attach_files=True).value
# On a slow machine new games wait for the bot, instead of burying it.
LOBBIES_AT_ONCE = 16
RULES = {
    **dict.fromkeys(("cattani_seconds", "mafia_seconds", "day_seconds", "runoff_seconds"), 1),
    **dict.fromkeys(("deal_seconds", "debate_seconds", "grace_seconds"), 0),
    "ending": "parity",
    "tie": "lot",
    "ballot": "menu",
}


def _since(room: Room, lobby: Message) -> list[Message]:
    return [message for message in room.messages[room.channel].values() if message.id > lobby.id]


async def play(room: Room, door: asyncio.Semaphore) -> bool:
    """One person and three computers. Returns whether a side won."""
    [host] = room.people
    async with door:
        await room.until(lambda: host.can_speak(room.channel))
        room.messages.clear()
        host.slash(room.channel, "mafiani new")
        lobby = await room.sees("Players: 1")
        for _ in range(3):
            host.click(lobby, "Add a computer")
        await room.sees("Players: 4")
        host.click(lobby, "Start")
    await room.until(lambda: any("Rematch" in message.buttons for message in _since(room, lobby)))
    return any(ENDING.search(message.text) for message in _since(room, lobby))


async def endurance(options: Namespace) -> list[Figure]:
    """Memory over many games

    In each of 200 channels, one person and three computers play turns of a second, game after game.

    The rate limits are off, and one server in twenty allows the game's picture. The resident memory is read
    after each game, and the median of the last hundred readings counts.
    """
    games, ends = options.games or 10_000, time.monotonic() + (options.seconds or math.inf)
    # The memory after each game.
    readings, won, door = list[float](), 0, asyncio.Semaphore(LOBBIES_AT_ONCE)

    async def keep_playing(room: Room, after: float) -> None:
        nonlocal won
        await asyncio.sleep(after)
        # Games go on beginning until the last reading, so that each finds as many tables open.
        while wanted():
            pause = asyncio.create_task(asyncio.sleep(GAMES_APART_SECONDS))
            had_winner = await play(room, door)
            if wanted():
                readings.append(rig.megabytes())
                won += had_winner
            await pause

    def wanted() -> bool:
        return len(readings) < games and time.monotonic() < ends

    async with rigged(limits=False, **RULES) as rig:
        rooms = [
            rig.room(WITHOUT_PICTURES if place % TABLES_TO_A_PICTURE else INVITE.value, players=1)
            for place in range(options.tables or 200)
        ]
        await store_games(rig, (), rooms, lambda rng: 0)
        await rig.start()
        await asyncio.sleep(3)
        apart = GAMES_APART_SECONDS / len(rooms)
        await asyncio.gather(*(keep_playing(room, place * apart) for place, room in enumerate(rooms)))
    ends_of_tenths = [(len(readings) - 1) * tenth // 10 + 1 for tenth in range(1, 11)]
    tenths = [statistics.median(readings[:end][-SMOOTHED:]) for end in ends_of_tenths]
    growth = tenths[9] / tenths[4] - 1
    return [
        Figure("Games", str(len(readings)), str(games), len(readings) == games, f"{won} of them to a win"),
        Figure("MB after each tenth", ", ".join(f"{reading:.1f}" for reading in tenths), minor=True),
        Figure(
            "Growth over the second half",
            f"{growth:+.1%}, to {tenths[9]:.0f} MB",
            f"under {GROWTH:.0%}",
            growth < GROWTH,
        ),
    ]
