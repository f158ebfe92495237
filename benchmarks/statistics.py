"""Statistics and erasure

The bot's own store works on 100,000 finished games. Commits are timed while a player of 10,000 is forgotten.

The games have eight players among 5,000 people. One server has 98 % of them, and the regular sits in every
tenth. The other server's games have journals of 150 events; the rest have none, since no statistic reads one.
Each query runs 100 times, without Discord and with a warm file cache. During each deletion another table
commits votes. Run it as a module: as a script, it would hide the standard library's module of this name.
"""

import asyncio
import gc
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from benchmarks import page
from benchmarks.speed.figures import Figure, waits
from bot.core import evening, performances
from bot.core.events import EVERYONE, Entry, Seat
from bot.core.game import Result, Stint
from bot.core.table import Occupant, Status, Table
from bot.games.mafiani.events import Voted
from bot.games.mafiani.game import MAFIANI
from bot.runtime.store import Change
from bot.storage.eraser import SqlEraser
from bot.storage.sqlite.database import Database
from bot.storage.statistics import SqlStatistics
from bot.storage.store import SqlStore

GAME = "mafiani"
ROLES = ("mafioso", "mafioso", "cattani", *["citizen"] * 5)
PEOPLE = 5000
# The big server has all the games but the small one's. Only the small one's have journals.
BIG, SMALL = 1, 2
SMALL_SHARE = 50
EVENTS_A_GAME = 150
# The regular sits in every tenth game.
REGULAR = 0x1122334455667788
REPEATS = 100
LIMIT_SECONDS = 0.1
TINY_GAMES = 200
SHOWN = ("That player's `stats`", "Ending a game")


def name(user: int) -> str:
    return "TheRegular" if user == REGULAR else f"Player{user % 100_000}"


def seated(rng: Random, number: int) -> list[int]:
    users = [10**17 + each for each in rng.sample(range(PEOPLE), len(ROLES))]
    if number % 10 == 0:
        users[rng.randrange(len(users))] = REGULAR
    return users


def fill(path: Path, games: int, rng: Random) -> None:
    """In bulk and past the bot, which would take a transaction for each game."""
    with closing(sqlite3.connect(path)) as raw, raw:
        raw.execute("PRAGMA cache_size = -300000")
        raw.execute("PRAGMA secure_delete = ON")

        def add(table: str, rows: list[dict[str, object]]) -> None:
            values = ", ".join(f":{column}" for column in rows[0])
            raw.executemany(f"INSERT OR IGNORE INTO {table} ({', '.join(rows[0])}) VALUES ({values})", rows)

        for number in range(games):
            users, key = seated(rng, number), {"table_id": rng.getrandbits(62) + 1}
            scope = {"guild": SMALL if number % SMALL_SHARE == 1 else BIG, "game": GAME}
            played = scope | {"ended_at": number}
            table = {
                "id": key["table_id"],
                "channel": 1,
                "language": "en",
                "settings": "{}",
                "host": users[0],
            }
            over = {"opened_at": number, "expires_at": 0, "status": "over", "outcomes": "{}", "active": False}
            add("tables", [played | table | over])
            add("results", [key | played | {"players": len(users), "outcome": "town"}])
            people = [key | {"user_id": user, "name": name(user)} for user in users]
            stayed = {"has_left": False, "taken_over": False}
            add(
                "sitters",
                [each | stayed | {"position": at, "seat": at + 1} for at, each in enumerate(people)],
            )
            add("scores", [each | {"wins": 1, "expected": True} for each in people])
            did = key | played | {"won": True, "votes": 3, "hits": 1, "mu_change": 0.5}
            add("performances", [did | {"user_id": u, "role": r} for u, r in zip(users, ROLES, strict=True)])
            rated = scope | {"sigma": 5, "games": 9, "wins": 5}
            add("ratings", [rated | {"user_id": u, "name": name(u), "mu": rng.gauss(25, 3)} for u in users])
            if scope["guild"] == SMALL:
                event = key | {"at": 0, "kind": "Voted", "version": 1, "data": "x" * 90}
                add("events", [event | {"number": each} for each in range(EVENTS_A_GAME)])


def ending(rng: Random) -> Change:
    occupants = tuple(Occupant(user, name(user), seat) for seat, user in enumerate(seated(rng, 1), 1))
    stints = (Stint(n, 0, role, "mafia" if role == "mafioso" else "town") for n, role in enumerate(ROLES, 1))
    result = Result("mafia", (1, 2), tuple(stints))
    table = Table(rng.getrandbits(62) + 1, GAME, BIG, 1, "en", {}, None, occupants, 0, 0, Status.OVER)
    table = replace(table, ended_at=time.time(), evening=evening.after(table, result, {}))
    return Change(table.id, table, finish=performances.finish(table, result))


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def measure(path: Path, database: Database, rng: Random, repeats: int) -> list[Figure]:
    store, statistics, eraser = SqlStore(database, [MAFIANI]), SqlStatistics(database), SqlEraser(database)

    playing, numbers = Table(1, GAME, BIG, 2, "en", {}, None, (), 0, 0, Status.PLAYING), count()
    await store.commit(Change(playing.id, playing))

    async def vote() -> None:
        entry = Entry(time.time(), Voted(EVERYONE, "day-1", Seat(1), Seat(2)))
        await store.commit(Change(playing.id, None, next(numbers), [entry]))

    async def stats(user: int) -> None:
        assert await statistics.roles(BIG, GAME, user)
        assert await statistics.standing(BIG, GAME, user)

    async def forget(user: int) -> None:
        await eraser.request(user)
        await eraser.sweep(user)
        await eraser.request(user)
        await eraser.scrub()

    async def beside(what: str, deletion: Awaitable[None], rank: int) -> Figure:
        work, commits = asyncio.create_task(timed(deletion)), []
        while not work.done():
            commits.append(await timed(vote()))
            await asyncio.sleep(0.02)
        figure = waits(f"A commit during {what}", commits, rank, LIMIT_SECONDS)
        return figure._replace(detail=f"{figure.detail}, in {work.result():.2f} s")

    def anyone() -> int:
        """Anyone who has played on the big server, however few its games."""
        return rng.choice(players)

    with closing(sqlite3.connect(path)) as raw:
        query = "SELECT user_id FROM ratings WHERE guild = ? AND user_id != ? ORDER BY 1"
        players = [user for (user,) in raw.execute(query, (BIG, REGULAR))]

    queries: dict[str, Callable[[], Awaitable[object]]] = {
        "`stats`": lambda: stats(anyone()),
        "That player's `stats`": lambda: stats(REGULAR),
        "`leaderboard`": lambda: statistics.leaders(BIG, GAME, 20),
        "`history`": lambda: statistics.history(BIG, GAME, anyone(), 10, only_theirs=False),
        "That player's `history`": lambda: statistics.history(BIG, GAME, REGULAR, 10, only_theirs=True),
        "Ending a game": lambda: store.commit(ending(rng)),
        "The hourly look for departed servers": lambda: eraser.note_servers((BIG, SMALL), 0),
        "A commit, with nothing else going on": vote,
    }
    figures = [
        waits(
            what, [await timed(query()) for _ in range(repeats)], 95, LIMIT_SECONDS, minor=what not in SHOWN
        )
        for what, query in queries.items()
    ]
    figures.append((await beside("anyone's `forget`", forget(anyone()), 95))._replace(minor=True))
    before = traces(path)
    figures.append(await beside("that `forget`", forget(REGULAR), 100))
    after = traces(path)
    figures.append(await beside("a server's purge", eraser.purge_server(SMALL), 95))
    copies = "Copies of the regular's ID and name in the files"
    return [*figures, Figure(copies, f"{before} before `forget`, {after} after", minor=True)]


def traces(path: Path) -> tuple[int, int]:
    raw = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return raw.count(REGULAR.to_bytes(8)), raw.count(name(REGULAR).encode())


async def run(path: Path, games: int, repeats: int) -> list[Figure]:
    database, rng = Database(path), Random(1)
    try:
        await database.open()
        fill(path, games, rng)
        await database.scrub()
        # As the bot does once it has started.
        gc.freeze()
        return await measure(path, database, rng, repeats)
    finally:
        await database.close()


def main() -> int:
    parser = page.parser("benchmarks.statistics", __doc__)
    parser.add_argument("--games", type=int, default=100_000, help="from 10000 to 1000000")
    options = parser.parse_args()
    if not 10_000 <= options.games <= 1_000_000:
        parser.error("--games must be from 10000 to 1000000")
    games, repeats = (TINY_GAMES, 3) if options.tiny else (options.games, REPEATS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bench.db")
        figures = asyncio.run(run(path, games, repeats))
        figures.append(Figure("Database", f"{path.stat().st_size / 1e6:.0f} MB", detail=f"{games} games"))
    full = page.at_full_size(parser, options)
    return page.report("statistics", __doc__, "make bench-statistics", figures, full=full, tiny=options.tiny)


if __name__ == "__main__":
    sys.exit(main())
