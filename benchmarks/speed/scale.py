"""Thousands of tables with the rate limits off, where the bot's own costs are what counts."""

import asyncio
import contextlib
import gc
import statistics
import sys
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.speed.figures import Figure
from benchmarks.speed.midgame import LONGEST_GAME_SECONDS, store_games
from benchmarks.speed.rig import Rig, rigged
from benchmarks.speed.room import PLAYERS, Room, tally
from bot.demo.world import Message, Observation, Person
from bot.discord_ui.views import seats
from tests.processes.process import until

PATIENCE_SECONDS = 900
IDLE_SECONDS = 20
# For the readings, edits and overwrites that follow a restart.
CATCH_UP_SECONDS = 20
VOTES_A_SECOND = 50
VOTES_TIMED = 1200
# Over the minimal handler.
LEAD = 1.3

Ballots = dict[Room, Message]
Vote = tuple[Person, Message, str]


class Restart(NamedTuple):
    """Seconds from the start of the process until the first and the last table played again."""

    first: float
    last: float
    cpu: float
    # Until the last tally showed the votes cast while the bot was down.
    caught_up: float


@contextlib.asynccontextmanager
async def _debating(tables: int, voters: int = 0) -> AsyncIterator[tuple[Rig, Ballots, Restart]]:
    """Starts the bot on tables in their first day, at each of which so many have voted while it was down."""
    async with rigged(limits=False, first_phase="day", deal_seconds=0, day_seconds=86400) as rig:
        rooms = [rig.room() for _ in range(tables)]
        await store_games(rig, rooms, rooms, lambda rng: 1, posted=True)
        ballots = {room: await room.sees("Ballot") for room in rooms}
        for room, ballot in ballots.items():
            for seat, voter in enumerate(room.people[:voters], 1):
                voter.react(ballot, seats.emoji(seat))
        # The local Discord's own collections would be timed as the bot's.
        gc.freeze()
        began = rig.now()
        await rig.start()
        # A table's one new message says that its clock runs again.
        await until(lambda: all(len(room.messages[room.channel]) > 1 for room in rooms), PATIENCE_SECONDS)
        seconds = [list(room.messages[room.channel].values())[1].at - began for room in rooms]
        cpu = rig.cpu_seconds()
        await _shown(ballots, voters * tables)
        restart = Restart(min(seconds), max(seconds), cpu, rig.now() - began)
        await rig.quiet()
        yield rig, ballots, restart
    gc.unfreeze()


def _votes(ballots: Ballots) -> list[Vote]:
    """One for everybody, for anybody, with the tables in no order."""
    rng = Random(1)
    votes = [
        (voter, ballot, seats.emoji(rng.randint(1, PLAYERS)))
        for room, ballot in ballots.items()
        for voter in room.people
    ]
    rng.shuffle(votes)
    return votes


async def _shown(ballots: Ballots, votes: int) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while sum(len(tally(room.fresh(ballot))) for room, ballot in ballots.items()) < votes:  # noqa: ASYNC110
            await asyncio.sleep(0.25)


async def _flood(rig: Rig, votes: Sequence[Vote], table: str, which: str) -> float:
    """When the votes set out. Returns once another connection can read them all."""
    with rig.sql() as sql:
        [(before,)] = sql.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}")
        # No frame leaves until this loop yields, so the time that it takes is not charged to the bot.
        for voter, ballot, emoji in votes:
            voter.react(ballot, emoji)
        began = time.time()
        query = f"SELECT count(*) FROM {table} WHERE rowid > {before} AND {which}"
        async with asyncio.timeout(PATIENCE_SECONDS):
            while sql.execute(query).fetchone()[0] < len(votes):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    return began


async def throughput(options: Namespace) -> list[Figure]:
    """Votes stored

    Everyone at 1,000 tables reacts at once, without rate limits. A minimal handler, which only commits each
    vote, gets the same reactions.

    The clock stops when a second connection can read every vote. Both use SQLite with synchronous = FULL.
    """
    async with _debating(options.tables or 1000) as (rig, ballots, _):
        votes, cpu = _votes(ballots), rig.cpu_seconds()
        began = await _flood(rig, votes, "events", "kind = 'Voted'")
        ours = len(votes) / (time.time() - began)
        await _shown(ballots, len(votes))
        shown, our_cpu = len(votes) / (time.time() - began), rig.cpu_seconds() - cpu
        await rig.kill()

        for voter, ballot, emoji in votes:
            voter.unreact(ballot, emoji)
        await rig.start((sys.executable, str(Path(__file__).with_name("baseline.py"))))
        await asyncio.sleep(5)
        cpu = rig.cpu_seconds()
        began = await _flood(rig, votes, "baseline_votes", "true")
        theirs, their_cpu = len(votes) / (time.time() - began), rig.cpu_seconds() - cpu
    return [
        Figure("Votes", f"{len(votes)} at {len(ballots)} tables, all at once", minor=True),
        Figure(
            "Minimal handler",
            f"{theirs:.0f} a second",
            detail=f"{1000 * their_cpu / len(votes):.2f} ms of CPU each",
        ),
        Figure(
            "Stored",
            f"{ours:.0f} a second, {ours / theirs:.2f} ×",
            f"at least {LEAD} ×",
            ours >= LEAD * theirs,
        ),
        Figure(
            "Stored and shown",
            f"{shown:.0f} a second, {1000 * our_cpu / len(votes):.2f} ms of CPU each",
            minor=True,
        ),
    ]


async def _trickle(rig: Rig, ballots: Ballots, tables: int, count: int, a_second: float) -> float:
    """The bot's CPU seconds for each vote, with its tally. The tables take turns, so that no edits merge."""
    rng, rooms, cpu = Random(1), list(ballots)[:tables], rig.cpu_seconds()
    began = time.monotonic()
    for number in range(count):
        turn, place = divmod(number, len(rooms))
        room = rooms[place]
        room.people[turn].react(ballots[room], seats.emoji(rng.randint(1, PLAYERS)))
        await asyncio.sleep(began + number / a_second - time.monotonic())
    await _shown({room: ballots[room] for room in rooms}, count)
    return (rig.cpu_seconds() - cpu) / count


async def open_tables(options: Namespace) -> list[Figure]:
    """Tables at rest

    The bot restarts on 2,000 tables in a first day of 24 hours, without rate limits.

    Each table has three reactions to read. It plays again when its channel is told that the clock runs.
    Memory is resident memory after that.
    """
    async with _debating(options.tables or 2000, voters=3) as (rig, _, restart):
        cpu, seconds = rig.cpu_seconds(), 1 if options.tiny else IDLE_SECONDS
        await asyncio.sleep(seconds)
        idle, memory = (rig.cpu_seconds() - cpu) / seconds, rig.megabytes()
    return [
        Figure("Memory", f"{memory:.0f} MB", "under 300 MB", memory < 300),
        Figure("Idle", f"{idle:.2%} of a core", "under 2 %", idle < 0.02),
        Figure(
            "Last table playing again",
            f"{restart.last:.1f} s",
            "within 10 s",
            restart.last <= 10,
            f"first in {restart.first:.1f} s, with {restart.cpu:.1f} s of CPU",
        ),
        Figure("Every vote of the downtime in its tally", f"in {restart.caught_up:.1f} s", minor=True),
    ]


async def busy_restart(options: Namespace) -> list[Figure]:
    """A restart in mid-game

    The bot restarts on 2,000 tables at random moments of their games, without rate limits.

    The times are the default ones, so turns end meanwhile. A table plays again when its channel is told
    that the clock runs. Memory is the most resident memory until the last one does.
    """
    async with rigged(limits=False) as rig:
        rooms = [rig.room() for _ in range(options.tables or 2000)]
        await store_games(rig, rooms, rooms, lambda rng: rng.uniform(0, LONGEST_GAME_SECONDS), posted=True)
        told: dict[Room, float] = {}
        for room in rooms:
            room.watchers.append(partial(_note_notice, told, room))
        gc.freeze()
        began = rig.now()
        await rig.start()
        await until(lambda: len(told) == len(rooms), PATIENCE_SECONDS)
        cpu, memory = rig.cpu_seconds(), rig.most_megabytes()
        await asyncio.sleep(0 if options.tiny else CATCH_UP_SECONDS)
        later = rig.most_megabytes()
    gc.unfreeze()
    seconds = [at - began for at in told.values()]
    return [
        Figure("Memory", f"{memory:.0f} MB", "under 300 MB", memory < 300),
        Figure("At most, while catching up afterwards", f"{later:.0f} MB"),
        Figure(
            "Last table playing again",
            f"{max(seconds):.1f} s",
            "within 10 s",
            max(seconds) <= 10,
            f"median {statistics.median(seconds):.1f} s, first in {min(seconds):.1f} s, {cpu:.1f} s of CPU",
        ),
    ]


def _note_notice(told: dict[Room, float], room: Room, seen: Observation) -> None:
    if seen.kind == "create" and seen.message and "is given back" in seen.message.text:
        told.setdefault(room, seen.at)


async def cpu_per_vote(options: Namespace) -> list[Figure]:
    """CPU for a vote

    Two bots get the same steady votes, and edit a tally for each.

    They run at once. The votes go to 200 of their tables, too far apart at any one to merge.
    """
    most = options.tables or 2000
    fewest = max(1, most // 10)
    count = min(10 if options.tiny else VOTES_TIMED, fewest * PLAYERS // 2)
    # Both at once, so that whatever else the machine is doing weighs on both alike.
    async with _debating(fewest) as few, _debating(most) as many:
        rate = min(VOTES_A_SECOND, fewest / 2)
        # At as many tables in both, so that the tallies grow alike.
        small, large = await asyncio.gather(*(_trickle(*bot[:2], fewest, count, rate) for bot in (few, many)))
    ratio = large / small
    return [
        Figure(f"At {fewest} tables", f"{1000 * small:.2f} ms", detail=f"{count} votes, {rate:.0f} a second"),
        Figure(f"At {most} tables", f"{1000 * large:.2f} ms, {ratio:.2f} ×", "within 1.3 ×", ratio <= 1.3),
    ]
