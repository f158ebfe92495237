"""What a large bot does first after a restart, and what it keeps."""

import asyncio
import subprocess
import sys

import pytest

from benchmarks.speed import endurance
from benchmarks.speed.midgame import store_games
from benchmarks.speed.rig import rigged
from benchmarks.speed.room import tally
from bot.demo import fast_time
from bot.discord_ui.api.api import CHORES_EACH_TURN
from bot.discord_ui.outbox import attachments
from bot.discord_ui.views import seats
from bot.games.mafiani.game import MAFIANI
from bot.runtime.background.backlog import CROWD
from bot.storage.sqlite.database import Database
from bot.storage.store import SqlStore
from tests.stage import until

FIRST_DAY = {"first_phase": "day", "deal_seconds": 0}


@pytest.mark.slow
def test_every_table_is_told_before_the_ballots_are_read_and_no_vote_is_lost():
    async def main():
        async with rigged(limits=False, virtual=True, **FIRST_DAY) as rig:
            rooms = [rig.room(players=4) for _ in range(3 * CROWD)]
            await store_games(rig, rooms, rooms, lambda rng: 1, posted=True)
            ballots = {room: await room.sees("Ballot") for room in rooms}
            for room, ballot in ballots.items():
                room.people[0].react(ballot, seats.emoji(2))
            await asyncio.sleep(60)
            rig.local.requests = []
            await rig.start()
            await until(lambda: all(tally(room.fresh(ballot)) for room, ballot in ballots.items()), 30, 1)
            assert all(room.find("is given back") for room in rooms)
            return [request.method for request in rig.local.requests if "/channels/" in request.path]

    methods = fast_time.run(main(), sqlite_inline=True)
    # The few chores that start before the crowd is known may come first.
    assert methods[: 3 * CROWD + CHORES_EACH_TURN].count("POST") == methods.count("POST") == 3 * CROWD


def test_loaded_games_share_what_is_equal():
    async def main():
        async with rigged(limits=False, virtual=True, **FIRST_DAY) as rig:
            rooms = [rig.room(players=4) for _ in range(2)]
            await store_games(rig, rooms, (), lambda rng: 1)
            database = Database(rig.database)
            await database.open()
            try:
                return await SqlStore(database, [MAFIANI]).load()
            finally:
                await database.close()

    one, other = fast_time.run(main(), sqlite_inline=True)
    assert one.table.settings is other.table.settings
    assert one.entries[0].event is other.entries[0].event
    audiences = [entry.event.audience for entry in (*one.entries, *other.entries)]
    assert len(set(map(id, audiences))) == len(set(audiences))
    assert len({id(item.table) for item in one.outgoing}) == 1


@pytest.mark.slow
def test_a_channel_keeps_only_the_newest_stories_open(monkeypatch):
    monkeypatch.setattr(attachments, "OPEN_THREADS", 2)

    async def main():
        async with rigged(limits=False, virtual=True, **endurance.RULES) as rig:
            room = rig.room(endurance.WITHOUT_PICTURES, players=1)
            await store_games(rig, (), [room], lambda rng: 0)
            rig.local.requests = []
            await rig.start()
            for _ in range(4):
                await asyncio.sleep(endurance.GAMES_APART_SECONDS)
                await endurance.play(room, asyncio.Semaphore())
            await asyncio.sleep(5)
            return [(request.method, request.path.split("/")[1:]) for request in rig.local.requests]

    calls = fast_time.run(main(), sqlite_inline=True)
    threads = [path[-2] for method, path in calls if (method, path[-1]) == ("POST", "threads")]
    archived = [path[-1] for method, path in calls if method == "PATCH" and "messages" not in path]
    assert (len(threads), archived) == (4, threads[:2])


@pytest.mark.slow
def test_the_bot_starts_without_the_migrations_library():
    code = "import sys, bot.cli, bot.app; sys.exit('alembic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
