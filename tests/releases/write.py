"""Freezes what this release stores: `python -m tests.releases.write NAME`.

Each release that changes the schema, an event or a default adds its own. A file is never written again.
"""

import asyncio
import json
import lzma
import sys
import tempfile
from pathlib import Path

from bot.core.gender import gendered
from bot.core.journal import Journal
from bot.core.table import Status
from bot.demo import fast_time
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.record import writing
from bot.storage.statistics import SqlStatistics
from tests.releases import evening, frozen, readings, servers
from tests.releases.games import GUILD, Games
from tests.releases.players import seated
from tests.storage.places import InSqlite, opened


def record_of(live):
    occupants, seats = live.table.occupants, live.journal.state.seats
    names = {seat: [gendered(o.name, o.gender) for o in occupants if o.seat == seat] for seat in seats}
    return writing.dump(writing.write(live.journal.entries, names)).decode()


async def add_games(place, guilds):
    """Returns what the database holds, as the engine had it in memory, and the finished games' records."""
    async with opened(place.database()) as database, seated(database, fast_time.EPOCH + 3600) as players:
        store, names = players.engine.store, {guild: name for name, guild in guilds.items()}
        lobbies = {f"lobby, {names[saved.table.guild]}": saved.table for saved in await store.load()}
        games = Games(players)
        await games.write()
        tables = {name: (table, Journal(MAFIANI)) for name, table in lobbies.items()}
        tables |= {name: (live.table, live.journal) for name, live in games.named.items()}
        held = {
            "now": players.now,
            "tables": {
                name: {"id": t.id, **readings.of_table(t, read)} for name, (t, read) in tables.items()
            },
            "servers": {
                name: {"id": guild, **await readings.of_server(store, SqlStatistics(database), guild)}
                for name, guild in (guilds | {"games": GUILD}).items()
            },
        }
    over = {name: live for name, live in games.named.items() if live.table.status is Status.OVER}
    return held, {name: record_of(live) for name, live in over.items() if not live.table.in_dms}


def write_games(folder):
    with tempfile.TemporaryDirectory() as scratch:
        place = InSqlite(Path(scratch, "games.db"))
        guilds = fast_time.run(servers.write(place.path), sqlite_inline=True)
        held, texts = asyncio.run(add_games(place, guilds))
        place.sql("VACUUM")
        records = {name: {"text": t, **readings.of_record(t, Path(scratch))} for name, t in texts.items()}
        files = {
            frozen.DATABASE: place.path.read_bytes(),
            frozen.GAMES: json.dumps(held).encode(),
            frozen.RECORDS: json.dumps(records).encode(),
        }
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(lzma.compress(content))


def write(folder, release):
    if not (folder / release).exists():
        write_games(folder / release)
    if not (folder / f"{release}.sqlite3").exists():
        fast_time.run(evening.write(folder / f"{release}.sqlite3"))


if __name__ == "__main__":
    write(frozen.FOLDER, sys.argv[1])
