"""Real processes on one PostgreSQL, with a game on each of two shards; and what must be true afterwards."""

import asyncio
import contextlib
import re
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from bot.demo.server import LocalDiscord
from bot.demo.world import World
from tests import postgres
from tests.processes import forked
from tests.processes.players import ENDING, RULES, Players
from tests.processes.process import environment, until

LOST = "The connection to PostgreSQL is lost|The database cannot be written"


class Cluster:
    def __init__(self, local, folder, url, **settings):
        self.local, self.folder, self.url = local, Path(folder), url
        self._settings = settings
        self._folders = {}

    def start(self, count, *ids):
        folder = self.folder / str(len(self._folders))
        folder.mkdir()
        sharding = {"DISCORD__SHARD_COUNT": count, "DISCORD__SHARD_IDS": ",".join(map(str, ids))}
        variables = environment(self.local, STORAGE__URL=self.url, **sharding, **self._settings)
        process = forked.start(folder, variables)
        self._folders[process] = folder
        return process

    async def standby(self, count, *ids):
        process = self.start(count, *ids)
        await until(lambda: "Standing by" in self.log(process))
        assert "Connected" not in self.log(process)
        return process

    async def connected(self, *processes):
        await until(lambda: all("Connected" in self.log(process) for process in processes))

    async def stop(self, process):
        process.terminate()
        assert await forked.ended(process) == 0

    def log(self, *processes):
        files = (self._folders[process] / "bot.log" for process in processes or self._folders)
        return "\n".join(file.read_text() for file in files if file.exists())

    async def query(self, sql):
        return await asyncio.to_thread(postgres.query, self.url, sql)

    def close(self):
        for process in self._folders:
            process.kill()
            process.join()


@contextlib.asynccontextmanager
async def cluster_on(server, *, latency, limits, **settings):
    url = await asyncio.to_thread(server.new_database)
    with tempfile.TemporaryDirectory() as folder:
        async with LocalDiscord(World(), latency=latency, limits=limits) as local:
            with contextlib.closing(Cluster(local, folder, url, **settings)) as cluster:
                try:
                    yield cluster
                except Exception as error:
                    error.add_note(cluster.log()[-6000:])
                    raise


def repeated(world):
    sent = [seen for seen in world.history if seen.kind == "create" and seen.nonce]
    times = Counter(seen.nonce for seen in sent)
    return [seen.message for seen in sent if times[seen.nonce] > 1]


async def survive(server, mishap, *, lease_seconds=60, expected_errors=None):
    """`mishap` comes on the first night of the game on shard 1, between the votes of its two mafiosi.

    It is given the cluster, the processes of shards 0 and 1, and a function that casts the second vote.
    """
    settings = RULES | {"STORAGE__LEASE_SECONDS": lease_seconds}
    async with cluster_on(server, latency=0.01, limits=False, **settings) as cluster:
        # Or each process would wait five seconds for its turn to identify.
        cluster.local.session_start_limit.max_concurrency = 16
        # Only the search of the history then keeps a message from being repeated.
        cluster.local.nonce_seconds = 0 if mishap.__name__.startswith("kill") else 120
        world = cluster.local.world
        near, far = Players(world, 4, Random(1)), Players(world, 7, Random(2))
        owners = [cluster.start(2, shard) for shard in (0, 1)]
        await cluster.connected(*owners)
        journal = "SELECT table_id, number, kind, data FROM events"
        before, reactions = [], 0

        async def plainly(react):
            react()

        async def in_mid_night(react):
            nonlocal reactions
            reactions += 1
            # Cattani's is the first.
            if reactions != 3:
                return react()
            votes = f"{journal} JOIN tables ON id = table_id WHERE channel = {far.channel} AND kind = 'Voted'"
            while not any("kill" in row[3] for row in await cluster.query(votes)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            before.extend(await cluster.query(journal))
            return await mishap(cluster, *owners, react)

        near.around_reaction, far.around_reaction = plainly, in_mid_night
        endings = await asyncio.gather(near.play(), far.play())

        assert before and set(before) <= set(await cluster.query(journal))
        for players, ending in zip((near, far), endings, strict=True):
            for person, role in players.roles.items():
                assert len(players.find("Your role: ", person)) == 1
                assert re.search(rf"{person.name}\b.*{role}", ending.text)
            assert len(players.find(ENDING)) == 1
            for ballot, meant in players.days:
                # Its last edit may come after the ending.
                await until(lambda of=players, ballot=ballot, meant=meant: of.tally(ballot) == meant)
        assert far.find("is given back"), mishap.__name__
        assert repeated(world) == []
        errors = [line for line in cluster.log().splitlines() if " ERROR " in line]
        assert [line for line in errors if not (expected_errors and re.search(expected_errors, line))] == []
