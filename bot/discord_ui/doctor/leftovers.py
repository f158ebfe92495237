"""The messages and threads of rehearsals: stored before they are made, and removed after a crash too."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.silence.reconciler import Repairs
from bot.discord_ui.views import cards
from bot.runtime.background.retry import retry_storage
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.restraints import Before, Restraint, RestraintKind

T = TypeVar("T")

# In the order in which they are removed: a thread goes after what is in it.
KINDS = (RestraintKind.UNCONFIRMED_MESSAGE, RestraintKind.MESSAGE, RestraintKind.THREAD)
# A message that was sent at all is among the first that follow the click on Rehearse.
MESSAGES_SEARCHED = 300


class Leftovers:
    def __init__(self, engine: Engine, api: Api) -> None:
        self._api = api
        self._store = engine.store
        self._stored: set[Restraint] = set()
        self._in_use: set[Restraint] = set()
        # Those whose call has yet to end. Removed now, they could still appear afterwards.
        self.under_way: dict[Restraint, asyncio.Event] = {}
        self._lanes = Lanes(api.tasks, self._sweep)
        self.closed = False

    async def keep(self, leftover: Restraint) -> None:
        """Stored, and left standing until it is released."""
        await self._store.save_restraint(leftover, Before())
        self._stored.add(leftover)
        self._in_use.add(leftover)

    async def drop(self, leftover: Restraint) -> None:
        await self._store.drop_restraint(leftover)
        self._stored.discard(leftover)
        self._in_use.discard(leftover)

    def release(self, leftovers: Iterable[Restraint]) -> None:
        for leftover in self._stored.intersection(leftovers):
            self._in_use.discard(leftover)
            self._lanes.kick(leftover.guild)

    def holds(self, restraint: Restraint) -> bool:
        return restraint in self._stored

    def start(self, stored: Mapping[Restraint, Before]) -> None:
        self._stored.update(each for each in stored if each.kind in KINDS)

    def server_changed(self, guild: int) -> None:
        if self._due(guild):
            self._lanes.kick(guild)

    async def repair(self, guild: int) -> Repairs:
        due = self._due(guild)
        await self._sweep(guild)
        left = len(self._stored.intersection(due))
        return Repairs(len(due) - left, 0, left)

    async def lift_all(self) -> None:
        self.closed = True
        calls = list(self.under_way.values())
        await self._sweep_all()
        for ended in calls:
            await ended.wait()
            await self._sweep_all()

    async def _sweep_all(self) -> None:
        self._in_use.clear()
        await asyncio.gather(*map(self._sweep, {each.guild for each in self._stored}))

    def _due(self, guild: int) -> list[Restraint]:
        # A message on its way to a thread would reopen it.
        busy = {each.channel for each in self.under_way}
        free = self._stored - self._in_use - self.under_way.keys()
        due = (
            each
            for each in free
            if each.guild == guild and not (each.kind is RestraintKind.THREAD and each.target in busy)
        )
        return sorted(due, key=lambda each: (KINDS.index(each.kind), each.target))

    async def _sweep(self, guild: int) -> None:
        """One that is refused stays stored, and is tried again when the server changes."""
        for leftover in self._due(guild):
            with contextlib.suppress(discord.HTTPException):
                with contextlib.suppress(discord.NotFound):
                    await self._remove(leftover)
                if leftover in self._stored:
                    await retry_storage(partial(self.drop, leftover))

    async def _remove(self, leftover: Restraint) -> None:
        if leftover.kind is RestraintKind.THREAD:
            await self._remove_thread(leftover)
        elif leftover.kind is RestraintKind.MESSAGE:
            await self._call(self._api.message(leftover.channel, leftover.target).delete)
        else:
            for message in await self._call(lambda: self._find(leftover)):
                await self._call(message.delete)

    async def _find(self, unconfirmed: Restraint) -> list[discord.Message]:
        channel, nonce = self._api.channel(unconfirmed.channel), unconfirmed.target
        return [
            message
            async for message in channel.history(limit=MESSAGES_SEARCHED, after=discord.Object(nonce))
            if message.author == self._api.client.user and cards.key_of(message) == str(nonce)
        ]

    async def _remove_thread(self, thread: Restraint) -> None:
        if self.may_delete_threads(thread.guild, thread.channel):
            # A server that requires 2FA may refuse all the same.
            with contextlib.suppress(discord.Forbidden):
                await self._call(lambda: self._api.rest.delete_thread(thread.target))
                return
        await self._call(lambda: self._api.rest.archive_thread(thread.target))

    def may_delete_threads(self, guild: int, channel: int) -> bool:
        """Even its own takes Manage Threads, which would show the bot every private thread."""
        parent = self._api.cached_channel(guild, channel)
        return parent is not None and parent.permissions_for(parent.guild.me).manage_threads

    async def _call(self, request: Callable[[], Coroutine[Any, Any, T]]) -> T:
        return await self._api.call(Priority.TIDY, request, rises_to=Priority.OVERDUE)
