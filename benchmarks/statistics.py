"""Times the statistics and the erasures on a database of many finished games, through the bot's own store.

Run it as a module. As a script, it would hide the standard library's module of the same name.
"""

import argparse
import asyncio
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.core import evening, performances
from bot.core.game import Result, Stint
from bot.core.table import Occupant, Status, Table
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
LIMIT_MILLISECONDS = 100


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


async def milliseconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


def report(what: str, times: list[float]) -> float:
    """Returns the 95th percentile."""
    times = sorted(times)
    median, high = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"{what:<52}{median:>8.1f}{high:>8.1f}{times[-1]:>8.1f}")
    return high


async def measure(path: Path, database: Database, rng: Random) -> float:
    store, statistics, eraser = SqlStore(database, [MAFIANI]), SqlStatistics(database), SqlEraser(database)

    async def stats(user: int) -> None:
        assert await statistics.roles(BIG, GAME, user)
        assert await statistics.standing(BIG, GAME, user)

    async def forget(user: int) -> None:
        await eraser.request(user)
        await eraser.sweep(user)
        await eraser.request(user)
        await eraser.scrub()

    async def beside(what: str, deletion: Awaitable[None]) -> float:
        work, waits = asyncio.create_task(milliseconds(deletion)), []
        while not work.done():
            waits.append(await milliseconds(store.beat({0: time.time()})))
            await asyncio.sleep(0.02)
        return report(f"a commit during {what} ({work.result() / 1000:.2f} s)", waits)

    def anyone() -> int:
        return seated(rng, 1)[0]

    queries: dict[str, Callable[[], Awaitable[object]]] = {
        "stats": lambda: stats(anyone()),
        "stats of the regular": lambda: stats(REGULAR),
        "leaderboard": lambda: statistics.leaders(BIG, GAME, 20),
        "history": lambda: statistics.history(BIG, GAME, anyone(), 10, only_theirs=False),
        "history of the regular": lambda: statistics.history(BIG, GAME, REGULAR, 10, only_theirs=True),
        "ending a game": lambda: store.commit(ending(rng)),
        "the hourly look for departed servers": lambda: eraser.note_servers((BIG, SMALL), 0),
        "a commit, with nothing else going on": lambda: store.beat({0: time.time()}),
    }
    print(f"{'milliseconds':<52}{'median':>8}{'95th':>8}{'worst':>8}")
    highs = [
        report(what, [await milliseconds(query()) for _ in range(REPEATS)]) for what, query in queries.items()
    ]
    highs.append(await beside("forget", forget(anyone())))
    before = traces(path)
    highs.append(await beside("forget of the regular", forget(REGULAR)))
    after = traces(path)
    highs.append(await beside("the small server's purge", eraser.purge_server(SMALL)))
    print(f"Copies of the regular's ID and name in the files: {before} before forget, {after} after.")
    return max(highs)


def traces(path: Path) -> tuple[int, int]:
    raw = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return raw.count(REGULAR.to_bytes(8)), raw.count(name(REGULAR).encode())


async def run(path: Path, games: int) -> float:
    database, rng = Database(path), Random(1)
    try:
        await database.open()
        fill(path, games, rng)
        await database.scrub()
        return await measure(path, database, rng)
    finally:
        await database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="from 10000 to 1000000")
    games = parser.parse_args().games
    if not 10_000 <= games <= 1_000_000:
        parser.error("--games must be from 10000 to 1000000")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bench.db")
        slowest = asyncio.run(run(path, games))
        print(f"{games} games in {path.stat().st_size / 1e6:.0f} MB.")
    if slowest > LIMIT_MILLISECONDS:
        sys.exit(f"A 95th percentile is over {LIMIT_MILLISECONDS} ms.")


if __name__ == "__main__":
    main()
