"""Tables whose people sit in a voice channel and play one whole game, all at the same time."""

import asyncio
import gc
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed import punctuality
from benchmarks.speed.rig import Rig, rigged
from benchmarks.speed.room import Room
from benchmarks.voice import script
from bot.demo.sound import Packet
from bot.demo.voice import tls
from bot.demo.world import Person
from bot.discord_ui.views import seats
from tests.processes.process import until

PLAYERS = 8
# No two tables share a name, or one would find its lines in the cache.
NAMES = """
    Ada Boris Clara David Elena Felix Greta Hugo Irene Jacob Karen Leo Marta Nolan Olga Peter
    Quentin Rita Simon Tessa Ulrich Vera Walter Xenia Yusuf Zoe Albert Bianca Conrad Diana Edgar Fiona
    George Hannah Ivan Julia Kevin Laura Martin Nina Oscar Paula Robert Sandra Thomas Ursula Victor Wendy
    Agnes Bruno Carmen Dennis Emma Frank Gloria Henry Ingrid Jasper Kira Lucas Monica Nathan Olivia Patrick
    Rachel Samuel Tina Vincent Alice Bernard Cecil Daphne Eric Flora Gordon Helen Isaac Joanna Lydia Maxim
""".split()  # noqa: SIM905
MOST_TABLES = len(NAMES) // PLAYERS
# No longer than at the quick pace, which leaves the worker less time to make lines ahead.
RULES = {
    "deal_seconds": 10,
    "cattani_seconds": 15,
    "mafia_seconds": 8,
    "day_seconds": 36,
    "debate_seconds": 15,
    "grace_seconds": 3,
    "last_call_seconds": 8,
}
JOINS_APART_SECONDS = 1


class Plan(NamedTuple):
    players: int
    rules: dict[str, int]
    # One for each mafioso.
    debates_seconds: tuple[int, ...]


# On the first day the town lets the last call come.
FULL = Plan(PLAYERS, RULES, (30, 5))
TINY = Plan(4, RULES | {"deal_seconds": 3, "cattani_seconds": 3, "debate_seconds": 0}, (3,))


class Recording(NamedTuple):
    announcements: list[script.Announcement]
    packets: list[Packet]


class Evening(NamedTuple):
    recordings: list[Recording]
    punctuality: punctuality.Punctuality
    # Peaks. The worker's includes the process with which Python looks after it.
    bot_megabytes: float
    worker_megabytes: float
    bot_share_of_a_core: float


async def play(tables: int, seconds_apart: float, plan: Plan) -> Evening:
    """The bot starts afresh, with nothing synthesised."""
    async with rigged(**plan.rules) as rig:
        rooms = [rig.room(names=NAMES[PLAYERS * table :][: plan.players]) for table in range(tables)]
        calls = [_gather_in_voice(room) for room in rooms]
        await rig.start(variables={"MAFIANI_SPEECH__ENABLED": "true"} | tls.trusting_environment(rig.folder))
        punctuality.keep_outbox(rig)
        # A collection would stop the listeners' ears, and pass for a gap. The bot is another process.
        gc.disable()
        try:
            await asyncio.gather(*map(_fill_lobby, rooms))
            began, cpu = rig.now(), rig.cpu_seconds()
            await asyncio.gather(
                *(_play_game(room, at * seconds_apart, plan) for at, room in enumerate(rooms))
            )
            await until(lambda: not any(rig.world.bot_voice_channel(room.guild) for room in rooms))
        finally:
            gc.enable()
        share = (rig.cpu_seconds() - cpu) / (rig.now() - began)
        memory = _peak_megabytes(rig.pid), sum(map(_peak_megabytes, _children(rig)))
        await rig.kill(signal.SIGTERM)
        recordings = [
            Recording(script.read(rig, room.guild), rig.world.sound.packets(call))
            for room, call in zip(rooms, calls, strict=True)
        ]
        return Evening(recordings, punctuality.read(rig, began, rig.now()), *memory, share)


def _gather_in_voice(room: Room) -> int:
    call = room.world.add_channel(room.guild, "talk", voice=True)
    for person in room.people:
        person.join_voice(call)
    return call


async def _fill_lobby(room: Room) -> None:
    lobby = await room.open_lobby()
    if isinstance(lobby, str):
        raise RuntimeError(f"No lobby: {lobby}")
    for count, guest in enumerate(room.people[1:], 2):
        await asyncio.sleep(JOINS_APART_SECONDS)
        guest.click(lobby, "Join")
        await room.sees(f"Players: {count}")
    await room.sees("I will narrate aloud")


async def _play_game(room: Room, after: float, plan: Plan) -> None:
    """Each night an honest player is murdered, and each day a mafioso is executed."""
    await asyncio.sleep(after)
    cards = await room.deal(await room.sees("Players: "))
    mafia = [person for person, card in cards.items() if "Your role: Mafi" in card.text]
    alive = list(room.people)
    for round_, debate in enumerate(plan.debates_seconds, 1):
        # The last seat's line is the last to be made ahead.
        victim = next(person for person in reversed(alive) if person not in mafia)
        for mafioso in mafia:
            await _vote(room, f"Night {round_}. Who will", [mafioso], victim, 1, mafioso)
        alive.remove(victim)
        suspect = mafia.pop()
        alive.remove(suspect)
        await _vote(room, f"Day {round_}. Who should", alive, suspect, debate)
    await room.sees("The town wins.")


async def _vote(
    room: Room, title: str, voters: Sequence[Person], target: Person, after: float, dm: Person | None = None
) -> None:
    ballot = await room.sees(title, dm)
    await asyncio.sleep(after)
    for voter in voters:
        voter.react(ballot, seats.emoji(room.people.index(target) + 1))
        await asyncio.sleep(0.3)


def _children(rig: Rig) -> list[int]:
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            if f"PPid:\t{rig.pid}\n" in status.read_text():
                found.append(int(status.parent.name))
        except OSError:
            continue
    return found


def _peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
