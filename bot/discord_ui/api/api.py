"""The way to Discord: the client, the pace of its calls, and the tasks that make them."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import aiohttp
import discord

from bot.discord_ui.api.dms import DmChannels
from bot.discord_ui.api.failures import retry
from bot.discord_ui.api.http import Http
from bot.discord_ui.api.internals import rest
from bot.discord_ui.api.rate_limiter import Priority, RateLimiter
from bot.runtime.background.backlog import Backlog
from bot.runtime.background.tasks import Tasks
from bot.runtime.live import LiveTable
from bot.runtime.store import Store

T = TypeVar("T")

CHORES_EACH_TURN = 10


class Api:
    def __init__(self, client: discord.Client, trace: aiohttp.TraceConfig, store: Store, limit: int) -> None:
        self.client = client
        self.rest = rest.Rest(client)
        rest.sweep_buckets_rarely(client)
        self.limiter = RateLimiter(store.shards.share(limit))
        # Tells of every call to Discord. It takes new listeners only until the login.
        self.trace = trace
        Http(self.limiter).follow(trace)
        self.dms = DmChannels(client, self.limiter, store)
        self.tasks = Tasks()
        # Edits, emoji, readings and overwrites. In a rush they wait until every table has been told.
        self.chores = Backlog(self.tasks, CHORES_EACH_TURN)

    async def call(
        self,
        priority: Priority,
        request: Callable[[], Coroutine[Any, Any, T]],
        *,
        rises_to: Priority | None = None,
        tries: int | None = None,
        secret: bool = False,
    ) -> T:
        """One request, which waits for the rate limiter at each try."""
        return await retry(
            lambda: self.limiter.call(priority, request, rises_to=rises_to, secret=secret),
            tries,
            secret=secret,
        )

    def channel(self, channel: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel)

    def message(self, channel: int, message: int) -> discord.PartialMessage:
        return self.channel(channel).get_partial_message(message)

    def cached_channel(self, guild: int, channel: int) -> discord.abc.GuildChannel | discord.Thread | None:
        """discord.py's own `get_channel` searches every server."""
        server = self.client.get_guild(guild)
        return server.get_channel_or_thread(channel) if server else None

    def permissions(self, live: LiveTable) -> discord.Permissions | None:
        """The bot's permissions in the table's channel, if the gateway has told of it."""
        channel = self.cached_channel(live.table.guild, live.table.channel)
        if channel is None or channel.guild.me is None:
            return None
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return None
        return channel.permissions_for(channel.guild.me)
