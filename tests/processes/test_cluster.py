"""Games go on through what befalls a cluster. The mishaps run side by side, since each mostly waits."""

import asyncio
import os
import signal

import pytest

from tests import postgres
from tests.processes.cluster import LOST, survive
from tests.processes.process import until

pytestmark = pytest.mark.slow


async def kill_the_owner(cluster, zero, one, vote):
    await cluster.standby(2, 1)
    one.kill()
    vote()


async def kill_shard_zero(cluster, zero, one, vote):
    await cluster.standby(2, 0)
    zero.kill()
    vote()


async def freeze_the_owner(cluster, zero, one, vote):
    standby = await cluster.standby(2, 1)
    os.kill(one.pid, signal.SIGSTOP)
    vote()
    await cluster.connected(standby)
    os.kill(one.pid, signal.SIGCONT)
    await until(lambda: "Standing by" in cluster.log(one))


async def restart_one_by_one(cluster, zero, one, vote):
    heirs = [await cluster.standby(2, shard) for shard in (0, 1)]
    await cluster.stop(one)
    await cluster.connected(heirs[1])
    await cluster.stop(zero)
    vote()


async def change_the_shard_count(cluster, zero, one, vote):
    # Shard 1 of 3 takes over the game of shard 1 of 2. Shard 2 has no namesake whose lock it would meet.
    heirs = [await cluster.standby(3, *ids) for ids in ((0, 1), (2,))]
    await cluster.stop(one)
    vote()
    await asyncio.sleep(1.5)
    assert "now holds" not in cluster.log(*heirs)
    await cluster.stop(zero)


async def test_games_outlive_every_mishap(postgres_server):
    async def restart_postgresql(cluster, zero, one, vote):
        await asyncio.to_thread(own_server.stop, "immediate")
        vote()
        await until(lambda: all("cannot be reached" in cluster.log(each) for each in (zero, one)))
        await asyncio.to_thread(own_server.start)

    with postgres.Server() as own_server:
        async with asyncio.TaskGroup() as group:
            for mishap in (kill_the_owner, kill_shard_zero, restart_one_by_one, change_the_shard_count):
                group.create_task(survive(postgres_server, mishap))
            group.create_task(
                survive(postgres_server, freeze_the_owner, lease_seconds=6, expected_errors=LOST)
            )
            group.create_task(survive(own_server, restart_postgresql, expected_errors=LOST))
