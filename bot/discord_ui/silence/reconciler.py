"""Brings each server's mutes and overwrites in line with what its tables want."""

import asyncio
import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from bot.discord_ui.silence import wanted
from bot.discord_ui.silence.changes import Changes, restored, restrained
from bot.discord_ui.wire import Wire
from bot.runtime.live import LiveTable
from bot.runtime.restraints import Before, Kind, Restraint
from bot.runtime.store import StorageError
from bot.runtime.tasks import Lanes

NOT_IN_VOICE = 40032
STORAGE_RETRY_SECONDS = 1

_UNDO_ORDER = (Kind.CHANNEL, Kind.MEMBER, Kind.OWN_VOICE, Kind.MUTE)


@dataclass(slots=True)
class _Server:
    tables: dict[LiveTable, wanted.Quiet] = field(default_factory=dict)
    stored: dict[Restraint, Before] = field(default_factory=dict)
    # Known to be in force. After a restart a stored one may or may not be.
    made: set[Restraint] = field(default_factory=set)
    # Not to be made while it stays wanted: refused, needless, or lifted by a moderator.
    waived: set[Restraint] = field(default_factory=set)
    # Discord refused to undo it, and is not asked again until something changes.
    stuck: set[Restraint] = field(default_factory=set)
    # The gateway hints that a moderator has lifted it. It may be a late echo of our own, so Discord is asked.
    doubted: set[Restraint] = field(default_factory=set)
    # The channel and the language in which to say so, once, if something cannot be undone.
    to_tell: tuple[int, str] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Repairs(NamedTuple):
    undone: int
    out_of_voice: int
    refused: int


class Reconciler:
    def __init__(self, wire: Wire, kinds: set[Kind]) -> None:
        self._wire = wire
        self._kinds = kinds
        self._store = wire.engine.store
        self._changes = Changes(wire)
        self._servers: dict[int, _Server] = {}
        self._lanes = Lanes(wire.tasks, self._reconcile)
        self._leaving = False

    def start(self, stored: Mapping[Restraint, Before]) -> None:
        for restraint, before in stored.items():
            if restraint.kind in self._kinds:
                self._servers.setdefault(restraint.guild, _Server()).stored[restraint] = before
        for live in self._wire.engine.tables:
            self._notice(live)
        self._wire.engine.listeners.append(self._notice)

    def server_changed(self, guild: int) -> None:
        if server := self._servers.get(guild):
            server.stuck.clear()
            server.doubted |= {each for each in server.made if self._changes.looks_lifted(each)}
            self._lanes.kick(guild)

    def voice_changed(self, guild: int, user: int, *, unmuted: bool) -> None:
        if server := self._servers.get(guild):
            mute = Restraint(guild, Kind.MUTE, 0, user)
            # They may have moved to a channel where we are allowed to unmute them.
            server.stuck.discard(mute)
            if unmuted:
                server.doubted.add(mute)
            self._lanes.kick(guild)

    async def repair(self, guild: int) -> Repairs:
        server = self._servers.get(guild, _Server())
        server.stuck.clear()
        before = server.stored.keys() - self._wanted(guild)
        await self._reconcile(guild)
        left = before & server.stored.keys()
        return Repairs(len(before - left), len(left - server.stuck), len(left & server.stuck))

    async def lift_all(self) -> None:
        self._leaving = True
        await asyncio.gather(*map(self._reconcile, list(self._servers)))

    def _notice(self, live: LiveTable) -> None:
        guild, quiet = live.table.guild, wanted.quiet_at(live)
        if quiet is None and guild not in self._servers:
            return
        tables = self._servers.setdefault(guild, _Server()).tables
        if tables.get(live) != quiet:
            if quiet is None:
                del tables[live]
            else:
                tables[live] = quiet
                self._servers[guild].to_tell = live.table.channel, live.table.language
            self._lanes.kick(guild)

    def _wanted(self, guild_id: int) -> set[Restraint]:
        guild, server = self._wire.client.get_guild(guild_id), self._servers.get(guild_id)
        if self._leaving or guild is None or server is None or guild.unavailable:
            return set()
        every = (each for quiet in server.tables.values() for each in wanted.restraints(guild, quiet))
        return {each for each in every if each.kind in self._kinds}

    async def _reconcile(self, guild: int) -> None:
        server = self._servers.get(guild)
        if server is None:
            return
        async with server.lock:
            tried: set[Restraint] = set()
            while True:
                try:
                    if not await self._step(guild, server, tried):
                        break
                except StorageError:
                    tried.clear()
                    await asyncio.sleep(STORAGE_RETRY_SECONDS)
            if not server.tables and not server.stored and self._servers.get(guild) is server:
                del self._servers[guild]

    async def _step(self, guild_id: int, server: _Server, tried: set[Restraint]) -> bool:
        guild = self._wire.client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return False
        server.doubted &= server.made
        if server.doubted:
            await self._verify(server, server.doubted.pop())
            return True
        want = self._wanted(guild_id)
        server.waived &= want
        # One that was in force before we came is not stored, and has nothing to undo.
        server.made &= want | server.stored.keys()
        if undo := server.stored.keys() - (want - server.waived) - server.stuck - tried:
            tried.add(restraint := min(undo, key=lambda each: (_UNDO_ORDER.index(each.kind), each.target)))
            await self._undo(guild, server, restraint)
        elif make := want - server.made - server.waived - tried:
            tried.add(restraint := min(make, key=_order))
            await self._make(guild, server, restraint)
        return bool(undo or make)

    async def _verify(self, server: _Server, restraint: Restraint) -> None:
        """A moderator is not overruled, and whatever they do after this is theirs."""
        with contextlib.suppress(discord.HTTPException):
            if await self._changes.is_lifted(restraint):
                if restraint.kind is Kind.MUTE:
                    await self._drop(server, restraint)
                server.made.discard(restraint)
                server.waived.add(restraint)

    async def _make(self, guild: discord.Guild, server: _Server, restraint: Restraint) -> None:
        ours = restraint in server.stored
        try:
            if restraint.kind is Kind.MUTE:
                state = wanted.voice_state(guild, restraint.target)
                if state is None or (state.mute and not ours):
                    return
                await self._save(server, restraint, Before())
                await self._changes.set_mute(restraint, True)
            else:
                own_voice = Restraint(guild.id, Kind.OWN_VOICE, restraint.channel, guild.me.id)
                if restraint.kind is Kind.CHANNEL and own_voice not in server.made:
                    return
                found = await (
                    self._changes.overwrite(restraint)
                    if ours
                    else self._changes.expecting(restraint, Before())
                )
                if (bits := restrained(restraint.kind, found)) != found:
                    await self._save(server, restraint, found)
                    await self._changes.set_overwrite(restraint, bits)
            server.made.add(restraint)
        except discord.HTTPException as refusal:
            if not ours:
                await self._drop(server, restraint)
                if refusal.code != NOT_IN_VOICE:
                    server.waived.add(restraint)

    async def _undo(self, guild: discord.Guild, server: _Server, restraint: Restraint) -> None:
        if restraint.kind is Kind.OWN_VOICE and any(
            other.kind is Kind.CHANNEL and other.channel == restraint.channel for other in server.stored
        ):
            server.stuck.add(restraint)
            return
        if restraint.kind is Kind.MUTE and wanted.voice_state(guild, restraint.target) is None:
            # Discord unmutes only someone who is connected. It is done when they next join, however late.
            return
        server.made.discard(restraint)
        try:
            if restraint.kind is Kind.MUTE:
                await self._changes.set_mute(restraint, False)
            else:
                made = restrained(restraint.kind, server.stored[restraint])
                found = await self._changes.expecting(restraint, made)
                if (bits := restored(restraint.kind, found, server.stored[restraint])) != found:
                    await self._changes.set_overwrite(restraint, bits)
        except discord.NotFound:
            pass
        except discord.HTTPException as refusal:
            if refusal.code != NOT_IN_VOICE:
                server.stuck.add(restraint)
                if server.to_tell:
                    self._wire.tasks.spawn(self._changes.confess(*server.to_tell))
                    server.to_tell = None
            return
        await self._drop(server, restraint)

    async def _save(self, server: _Server, restraint: Restraint, before: Before) -> None:
        if restraint not in server.stored:
            await self._store.save_restraint(restraint, before)
            server.stored[restraint] = before

    async def _drop(self, server: _Server, restraint: Restraint) -> None:
        await self._store.drop_restraint(restraint)
        server.stored.pop(restraint, None)


def _order(restraint: Restraint) -> tuple[int, int]:
    return list(Kind).index(restraint.kind), restraint.target
