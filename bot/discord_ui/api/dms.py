"""Finds each person's DM channel, opening as few as possible and none in a hurry."""

import asyncio
import contextlib

import discord

from bot.discord_ui.api.failures import Code
from bot.discord_ui.api.pacer import Pacer
from bot.discord_ui.api.rate_limiter import Priority, RateLimiter
from bot.runtime.store import StorageError, Store

# Discord publishes no threshold, and quarantines a bot that passes it.
OPEN_BURST = 10
OPEN_SPACING_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 120
STOP_SECONDS: dict[int, int] = {Code.OPENING_DMS_TOO_FAST: 600, Code.FLAGGED_AS_SPAM: 24 * 3600}
REMEMBERED = 50_000


class DmsUnavailableError(Exception):
    """No new DM may be opened just now."""


class DmChannels:
    def __init__(self, client: discord.Client, limiter: RateLimiter, store: Store) -> None:
        self._client = client
        self._limiter = limiter
        self._store = store
        self._known: dict[int, int] = {}
        self._pacer = Pacer(OPEN_BURST, OPEN_SPACING_SECONDS, empty_at=0)
        self._stopped_until = 0.0

    async def channel(self, user: int) -> int:
        channel = self._known.pop(user, None)
        if channel is None:
            with contextlib.suppress(StorageError):
                channel = await self._store.dm_channel(user)
        self._known[user] = channel = channel or await self._open(user)
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]
        return channel

    def forget(self, user: int) -> None:
        self._known.pop(user, None)

    def note(self, refusal: discord.HTTPException) -> None:
        """Any refused DM may be Discord's warning to stop."""
        if seconds := STOP_SECONDS.get(refusal.code):
            self._stopped_until = asyncio.get_running_loop().time() + seconds

    async def _open(self, user: int) -> int:
        loop = asyncio.get_running_loop()
        if loop.time() < self._stopped_until or self._pacer.next_turn - loop.time() > LONGEST_WAIT_SECONDS:
            raise DmsUnavailableError
        await asyncio.sleep(self._pacer.take(loop.time()))
        if loop.time() < self._stopped_until:
            raise DmsUnavailableError
        channel = await self._limiter.call(
            Priority.SECRET, lambda: self._client.create_dm(discord.Object(user))
        )
        with contextlib.suppress(StorageError):
            await self._store.save_dm_channel(user, channel.id)
        return channel.id
