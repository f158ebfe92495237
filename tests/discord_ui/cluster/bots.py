"""Two bots on one stage, each with a shard of its own."""

import asyncio
import contextlib

import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.runtime.cluster.shards import Shards
from tests.stage import until

on_postgres = pytest.mark.usefixtures("stage_on_postgres")


def sessions(stage):
    return sorted((shard.number, shard.count) for shard in stage.local.gateway.shards.values() if shard.send)


def move_to_shard_one(stage):
    """Returns the channel on shard 0 that the stage had until now."""
    assert Shards.all_of(2).of(stage.guild) == 0
    first = stage.channel
    stage.guild = stage.world.add_guild("Corleone", INVITE.value)
    stage.channel = stage.world.add_channel(stage.guild, "game")
    return first


class Bots:
    def __init__(self, stage):
        self._stage, self.running = stage, {}

    async def start(self, *shards):
        for shard in shards:
            self.running[shard] = self._stage.serve(shard_count=2, shard_ids=[shard])
        await until(lambda: all((shard, 2) in sessions(self._stage) for shard in shards))
        await asyncio.sleep(1)

    async def stop(self, shard):
        bot = self.running.pop(shard)
        bot.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await bot


@contextlib.asynccontextmanager
async def two_bots(stage):
    """Games are then on shard 1, and `home` is a channel on shard 0."""
    await stage.stop_bot()
    await asyncio.sleep(5)
    bots = Bots(stage)
    bots.home = move_to_shard_one(stage)
    try:
        await bots.start(0, 1)
        yield bots
    finally:
        for shard in list(bots.running):
            await bots.stop(shard)
