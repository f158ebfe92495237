"""Whether the bot's memory grows with the games that it has finished."""

import asyncio
import sys
from argparse import Namespace

from benchmarks.speed.figures import Figure
from benchmarks.speed.midgame import store_games
from benchmarks.speed.regulars import ENDING
from benchmarks.speed.rig import rigged
from benchmarks.speed.room import Room
from bot.demo.world import Message

READINGS = 10
# Flat: the second half of the games adds less than this share. The first half fills caches and pools.
GROWTH = 0.05
# One person may open five lobbies a minute.
GAMES_APART_SECONDS = 12.5
RULES = {
    **dict.fromkeys(("cattani_seconds", "mafia_seconds", "day_seconds", "runoff_seconds"), 1),
    **dict.fromkeys(("deal_seconds", "debate_seconds", "grace_seconds"), 0),
    "ending": "parity",
    "tie": "lot",
    "ballot": "menu",
}


def _since(room: Room, lobby: Message) -> list[Message]:
    return [message for message in room.messages[room.channel].values() if message.id > lobby.id]


async def _play(room: Room) -> bool:
    """One person and three computers. Returns whether a side won."""
    [host], lobby = room.people, await room.open_lobby()
    if isinstance(lobby, str):
        raise RuntimeError(f"No lobby: {lobby}")
    for _ in range(3):
        reply = host.click(lobby, next(label for label in lobby.buttons if "computer" in label.lower()))
        await room.until(lambda reply=reply: reply.acknowledged)
    await room.sees("Players: 4")
    host.click(lobby, "Start")
    await room.until(lambda: any("Rematch" in message.buttons for message in _since(room, lobby)))
    return any(ENDING.search(message.text) for message in _since(room, lobby))


async def endurance(options: Namespace) -> list[Figure]:
    """Memory over finished games"""
    games, readings = options.games or 10_000, list[float]()
    finished = won = 0

    async def keep_playing(room: Room, after: float) -> None:
        nonlocal finished, won
        await asyncio.sleep(after)
        # Games go on beginning until the last reading, so that each finds as many tables open.
        while finished < games:
            pause = asyncio.create_task(asyncio.sleep(GAMES_APART_SECONDS))
            had_winner = await _play(room)
            if finished < games:
                finished, won = finished + 1, won + had_winner
                if finished * READINGS // games > len(readings):
                    readings.append(rig.megabytes())
                    print(f"  {finished} games, {readings[-1]:.1f} MB", file=sys.stderr)
            await pause

    async with rigged(limits=False, **RULES) as rig:
        rooms = [rig.room(players=1) for _ in range(options.tables or 200)]
        await store_games(rig, (), rooms, lambda rng: 0)
        await rig.start()
        await asyncio.sleep(3)
        apart = GAMES_APART_SECONDS / len(rooms)
        await asyncio.gather(*(keep_playing(room, place * apart) for place, room in enumerate(rooms)))
    growth = readings[-1] / readings[(len(readings) - 1) // 2] - 1
    return [
        Figure("Games", f"{finished} at {len(rooms)} tables, {won} of them to a win"),
        Figure("MB after each tenth", ", ".join(f"{reading:.0f}" for reading in readings)),
        Figure("Growth over the second half", f"{growth:+.1%}", f"under {GROWTH:.0%}", growth < GROWTH),
    ]
