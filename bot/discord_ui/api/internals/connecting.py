"""Where discord.py connects to, and how it tries again."""

from typing import Any

import discord
import yarl
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.discord_ui.api.internals import payloads
from bot.runtime.background.retry import Backoff

_REAL_API, _REAL_GATEWAY = Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY
# discord.py adds five seconds of its own.
SHARD_BACKOFF = Backoff(1, 25)


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """discord.py keeps both addresses in its classes, so they hold for the whole process."""
    Route.BASE = api_url or _REAL_API
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url) if gateway_url else _REAL_GATEWAY


class _ShortBackoff(ExponentialBackoff[Any]):
    """Waits at most 32 seconds, where discord.py's own grows to 17 minutes."""

    def __init__(self) -> None:
        super().__init__()
        self._max = 5


def reconnect_soon() -> None:
    for module in (discord.client, discord.shard):
        vars(module)["ExponentialBackoff"] = _ShortBackoff


def never_connected(client: discord.Client, error: BaseException) -> bool:
    """discord.py tries to resume even when its first connection failed, and trips over having none."""
    return isinstance(error, AttributeError) and client.ws is None and not client.is_closed()


async def close_session(client: discord.Client) -> None:
    """Each login opens an HTTP session of its own, and would reuse the closed connector of the last."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


class _UnreachableError(Exception):
    pass


class AutoShardedClient(discord.AutoShardedClient):
    _launching = False

    async def launch_shards(self) -> None:
        payloads.intercept(self, "READY", self._forget_guilds)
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

        await SHARD_BACKOFF.retry(attempt, lambda error: isinstance(error, _UnreachableError))

    def _forget_guilds(self, ready: Any) -> bool:
        """Unlike the plain client, this one would keep a server that removed the bot between two sessions."""
        for guild in self.guilds:
            if guild.shard_id == ready["shard"][0]:
                self._connection._remove_guild(guild)
        return False
