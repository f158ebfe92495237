"""The client for a process that holds more than one shard."""

from typing import Any

import discord
import yarl

from bot.discord_ui.api import internals
from bot.discord_ui.gateway.client import Client
from bot.runtime.retry import Backoff

# discord.py adds five seconds of its own.
BACKOFF = Backoff(1, 25)


class _UnreachableError(Exception):
    pass


class ShardedClient(Client, discord.AutoShardedClient):
    _launching = False

    async def launch_shards(self) -> None:
        internals.intercept(self, "READY", self._forget_guilds)
        await super().launch_shards()

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        # discord.py tries again by calling this from within, and a long outage would overflow the stack.
        if self._launching:
            raise _UnreachableError
        launch = super().launch_shard

        async def attempt() -> None:
            self._launching = True
            try:
                await launch(gateway, shard_id, initial=True)
            finally:
                self._launching = False

        await BACKOFF.retry(attempt, lambda error: isinstance(error, _UnreachableError))

    def _forget_guilds(self, ready: Any) -> bool:
        """Unlike the plain client, this one would keep a server that removed the bot between two sessions."""
        for guild in self.guilds:
            if guild.shard_id == ready["shard"][0]:
                internals.forget_guild(self, guild)
        return False
