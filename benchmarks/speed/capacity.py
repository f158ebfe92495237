"""Many tables on one token, with the rate limits on and the default times."""

import asyncio
import contextlib
import gc
import statistics
from argparse import Namespace
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence

from benchmarks.speed import punctuality
from benchmarks.speed.calls import kind
from benchmarks.speed.figures import Figure, waits
from benchmarks.speed.midgame import LONGEST_GAME_SECONDS, store_games
from benchmarks.speed.regulars import Evening, Regulars
from benchmarks.speed.rig import Rig, rigged
from bot.demo.protocol.limits import GLOBAL_PER_SECOND, is_interaction
from bot.demo.server import Request
from bot.text.catalogue import translator

TARGETS = {"reactions": 200, "menu": 500}
# The stored games all post their open ballots as the bot starts, which no evening does.
WARM_UP_SECONDS = 120
# An announcement that is still unsent when the bot is stopped would go uncounted.
COOL_DOWN_SECONDS = 15


class _OverError(Exception):
    """Ends the people's tasks."""


class _Traffic:
    def __init__(self) -> None:
        self.calls: Counter[str] = Counter()
        self.refused: Counter[str] = Counter()
        self.total = 0
        # The players' DM channels.
        self.dms: set[str] = set()

    def note(self, request: Request) -> None:
        if is_interaction(request.path):
            return
        self.total += 1
        private = not self.dms.isdisjoint(request.path.split("/"))
        self.calls[f"{kind(request)}{' in DMs' * private}"] += 1
        if request.status == 429:
            self.refused["global" if request.is_global else "route"] += 1


@contextlib.asynccontextmanager
async def _evening(
    rig: Rig, tables: int, waiting: int
) -> AsyncIterator[tuple[Evening, _Traffic, list[Regulars]]]:
    """So many games in full swing, and the people of so many more."""
    rooms, traffic = [rig.room() for _ in range(tables + waiting)], _Traffic()
    await store_games(rig, rooms[:tables], rooms, lambda rng: rng.uniform(0, LONGEST_GAME_SECONDS))
    punctuality.keep_outbox(rig)
    traffic.dms = {str(person.dm) for room in rooms for person in room.people}
    rig.local.on_request.append(traffic.note)
    try:
        async with asyncio.TaskGroup() as tasks:
            evening = Evening(tasks, playing=set(rooms[:tables]))
            regulars = [Regulars(room, evening) for room in rooms]
            try:
                await rig.start()
                await asyncio.sleep(WARM_UP_SECONDS)
                traffic.calls.clear()
                yield evening, traffic, regulars[tables:]
                await asyncio.sleep(COOL_DOWN_SECONDS)
            finally:
                for room in rooms:
                    room.watchers.clear()
            raise _OverError
    except* _OverError:
        pass


def _between(samples: Sequence[tuple[float, float]], since: float, until: float) -> list[float]:
    return [value for at, value in samples if since <= at <= until]


def _service(evening: Evening, since: float, until: float) -> list[Figure]:
    too_late = statistics.mean(_between(evening.too_late, since, until))
    figures = [
        waits("Vote to tally", _between(evening.tallies, since, until), 95),
        waits("Ballot shows a control for every name", _between(evening.readiness, since, until), 99, 1),
        Figure("Votes on a closed ballot that looked open", f"{too_late:.1%}", "under 1 %", too_late < 0.01),
    ]
    if seedings := _between(evening.seedings, since, until):
        share = statistics.mean(_between(evening.detours, since, until))
        figures.append(waits("Day's last emoji", seedings, 50, 15))
        figures.append(Figure("Votes by menu or panel for want of the emoji", f"{share:.1%}", minor=True))
    return figures


def _order(rig: Rig, traffic: _Traffic, since: float, until: float) -> list[Figure]:
    late, dms, stories, deadlines, stalls, unsent = punctuality.read(rig, since, until)
    share = traffic.refused["route"] / traffic.total
    return [
        waits("Announcements late", late, 99, 1),
        waits("Role cards, night ballots and answers late", dms, 99, minor=True),
        waits("Stories after the ending late", stories, 99, minor=True),
        waits("Deadlines late", deadlines, 100, 1, minor=True),
        Figure("Clocks stopped for a late announcement", str(stalls), "none", not stalls, minor=True),
        Figure("Announcements never sent", str(unsent), "none", not unsent, minor=True),
        Figure("Global 429s", str(traffic.refused["global"]), "none", not traffic.refused["global"]),
        Figure("Route 429s", f"{share:.2%} of {traffic.total} calls", "under 1 %", share < 0.01, minor=True),
    ]


def _costs(rig: Rig, share_of_a_core: float) -> Figure:
    with rig.sql() as sql:
        [(games,)] = sql.execute("SELECT count(*) FROM tables")
        [(size,)] = sql.execute("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
    stored = f"{size / games / 1000:.0f} kB stored a game"
    return Figure("The bot", f"{share_of_a_core:.0%} of a core, {rig.megabytes():.0f} MB", detail=stored)


@contextlib.contextmanager
def _no_full_collections() -> Iterator[None]:
    """Each would freeze the local Discord while it walks every message. The bot is another process."""
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], 10**9)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _limit_for(tables: int, ballot: str) -> int:
    """With fewer tables this is a scale model: the bot is given as much less of the limit."""
    return max(1, min(GLOBAL_PER_SECOND, GLOBAL_PER_SECOND * tables // TARGETS[ballot]))


async def _carry(ballot: str, options: Namespace) -> list[Figure]:
    tables, seconds = options.tables or TARGETS[ballot], options.seconds or 600
    async with rigged(virtual=options.virtual, ballot=ballot) as rig:
        rig.global_limit = _limit_for(tables, ballot)
        async with _evening(rig, tables, 0) as (evening, traffic, _):
            since, cpu = rig.now(), 0 if options.virtual else rig.cpu_seconds()
            counts = [await asyncio.sleep(1, len(evening.playing)) for _ in range(seconds)]
            until, calls = rig.now(), traffic.calls.copy()
            costs = [] if options.virtual else [_costs(rig, (rig.cpu_seconds() - cpu) / (until - since))]
        await rig.kill()
        rates = ", ".join(f"{count / seconds:.1f} {name}" for name, count in calls.most_common())
        refused = evening.refusals.total()
        return [
            Figure(
                "Tables", str(tables), detail=f"{statistics.mean(counts):.0f} open on average in {seconds} s"
            ),
            Figure("Games played to a win", str(evening.finished), minor=True),
            Figure("Next games refused", str(refused), "none", not refused),
            Figure("Calls a second", f"{calls.total() / seconds:.1f}", detail=rates, minor=True),
            *costs,
            *_order(rig, traffic, since, until),
            *_service(evening, since, until),
        ]


async def by_reactions(options: Namespace) -> list[Figure]:
    """A full evening by reaction

    Tables of twelve play game after game on one token for ten minutes, at the default times.

    The database starts with games at random moments of their course, one on each server, with all
    permissions. Everyone acts once, at a random moment of the turn; the mafia agree, and 70 % of the town
    follow one suspicion. After an ending the same people open a lobby and join it. The first 120 s count
    only for the 429s. An announcement is late by the time from its deadline, or else from the decision, to
    its arrival. The local Discord makes no full garbage collection, which would freeze it.
    """
    with _no_full_collections():
        return await _carry("reactions", options)


async def by_menu(options: Namespace) -> list[Figure]:
    """A full evening by menu

    The evening is the same, with menus for ballots.
    """
    with _no_full_collections():
        return await _carry("menu", options)


async def _overload(ballot: str, options: Namespace) -> list[Figure]:
    tables, seconds = options.tables or TARGETS[ballot], options.seconds or 300
    async with rigged(virtual=options.virtual, ballot=ballot) as rig:
        rig.global_limit = _limit_for(tables, ballot)
        async with _evening(rig, tables, tables) as (evening, traffic, newcomers):
            since, most = rig.now(), 0
            for regulars in newcomers:
                evening.tasks.create_task(regulars.start())
                await asyncio.sleep(seconds / tables)
                most = max(most, len(evening.playing))
            rush_over, evening.rematches = rig.now(), False
            await asyncio.sleep(COOL_DOWN_SECONDS)
            patience = 2 * LONGEST_GAME_SECONDS if options.virtual else 0
            while evening.playing and rig.now() < rush_over + patience:  # noqa: ASYNC110
                await asyncio.sleep(1)
            until = rig.now()
        await rig.kill()
        polite = evening.refusals[translator("en")("refused-too-many-tables")]
        return [
            Figure(
                "Most tables at once", str(most), detail=f"{tables}, and as many asked for in {seconds} s"
            ),
            Figure("The bot's limit", f"{rig.global_limit} calls a second", minor=True),
            Figure(
                "Lobbies refused",
                str(evening.refusals.total()),
                "some, all politely",
                0 < polite == evening.refusals.total(),
                f"{polite} of them asked to come back later",
            ),
            Figure(
                "Games played to a win",
                f"{evening.finished}, with {len(evening.playing)} left over",
                "all",
                not evening.playing if options.virtual else None,
                minor=True,
            ),
            *_order(rig, traffic, since, until),
            *(figure._replace(minor=True) for figure in _service(evening, since, rush_over)),
        ]


async def overload_by_reactions(options: Namespace) -> list[Figure]:
    """Overload by reaction

    On a full evening, as many tables again ask for a lobby within five minutes.

    No admitted game may then stand past its deadline. With --virtual every game is also played to its end,
    which takes an hour on the real clock. With --tables, the bot's limit shrinks in proportion.
    """
    return await _overload("reactions", options)


async def overload_by_menu(options: Namespace) -> list[Figure]:
    """Overload by menu

    The rush is the same, with menus for ballots.

    Some targets are missed here. The limiter gives out 47.6 calls a second and 500 tables use 43, but the bot
    must admit about 5 % more, or the 500 would now and then be refused a game. The public share then has
    almost nothing to spare for a burst of announcements.
    """
    return await _overload("menu", options)
