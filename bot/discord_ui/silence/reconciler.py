"""Brings each server's mutes and overwrites in line with what its tables want."""

import asyncio
import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import Code, is_refusal
from bot.discord_ui.silence import wanted
from bot.discord_ui.silence.changes import Changes, restrained
from bot.discord_ui.silence.notices import Notice, tell
from bot.discord_ui.silence.two_factor import TwoFactor, wants_two_factor
from bot.runtime.background.retry import retry_storage
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.restraints import Before, Restraint, RestraintKind

_UNDO_ORDER = (RestraintKind.CHANNEL, RestraintKind.MEMBER, RestraintKind.OWN_VOICE, RestraintKind.MUTE)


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
    # Being made and undone by `try_out`, which the lane leaves to it.
    on_trial: dict[Restraint, asyncio.Event] = field(default_factory=dict)
    # Left over from `try_out`, and so no concern of any table.
    from_trials: set[Restraint] = field(default_factory=set)
    # The channel and the language in which to say so, once, if something cannot be undone.
    to_tell: tuple[int, str] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Repairs(NamedTuple):
    undone: int
    out_of_voice: int
    refused: int


class Reconciler:
    def __init__(self, engine: Engine, api: Api, kinds: set[RestraintKind], two_factor: TwoFactor) -> None:
        self._engine = engine
        self._api = api
        self._kinds = kinds
        self._two_factor = two_factor
        self._store = engine.store
        self._changes = Changes(engine, api)
        self._servers: dict[int, _Server] = {}
        self._lanes = Lanes(api.chores, self._reconcile)
        self._leaving = False

    def start(self, stored: Mapping[Restraint, Before]) -> None:
        for restraint, before in stored.items():
            if restraint.kind in self._kinds:
                self._servers.setdefault(restraint.guild, _Server()).stored[restraint] = before
        for live in self._engine.tables:
            self._notice(live)
        self._engine.listeners.append(self._notice)

    def server_changed(self, guild: int) -> None:
        if server := self._servers.get(guild):
            server.stuck.clear()
            server.doubted |= {each for each in server.made if self._changes.looks_lifted(each)}
            self._lanes.kick(guild)

    def voice_changed(self, guild: int, user: int, *, unmuted: bool) -> None:
        if server := self._servers.get(guild):
            mute = Restraint(guild, RestraintKind.MUTE, 0, user)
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
        await asyncio.gather(*(self._lift_all_in(*entry) for entry in list(self._servers.items())))

    async def _lift_all_in(self, guild: int, server: _Server) -> None:
        trials = list(server.on_trial.values())
        await self._reconcile(guild)
        for ended in trials:
            await ended.wait()
            await self._reconcile(guild)

    def holds(self, restraint: Restraint) -> bool:
        server = self._servers.get(restraint.guild)
        return server is not None and (restraint in server.stored or restraint in server.on_trial)

    def still_muted(self, guild_id: int) -> set[int]:
        """Those whose unmute is due and can be made.

        The gateway is believed, since a call that empties its bucket returns long after it took effect.
        """
        guild, server = self._api.client.get_guild(guild_id), self._servers.get(guild_id)
        if guild is None or server is None or not server.stored:
            return set()
        due = server.stored.keys() - server.stuck - self._wanted(guild_id)
        return {
            each.target for each in due if (state := wanted.voice_state(guild, each.target)) and state.mute
        }

    async def try_out(self, restraint: Restraint) -> bool:
        """Make a member's overwrite or mute, and undo it. False if it is in force already, or a table's.

        A failure is raised, and whatever it leaves behind is undone like a finished game's. The server's lock
        is not taken, so that no game waits for these calls.
        """
        server = self._servers.setdefault(restraint.guild, _Server())
        if self._leaving or restraint in {*server.stored, *server.on_trial, *self._wanted(restraint.guild)}:
            return False
        server.on_trial[restraint] = asyncio.Event()
        try:
            return await self._make_and_undo(server, restraint)
        finally:
            if restraint in server.stored:
                server.from_trials.add(restraint)
            server.on_trial.pop(restraint).set()
            self._lanes.kick(restraint.guild)

    async def _make_and_undo(self, server: _Server, restraint: Restraint) -> bool:
        changes, mute = Changes(self._engine, self._api, tries=1), restraint.kind is RestraintKind.MUTE
        if mute:
            found, needless = Before(), not await changes.is_lifted(restraint)
        else:
            found = await changes.overwrite(restraint)
            needless = restrained(restraint.kind, found) == found
        if needless:
            return False
        await self._save(server, restraint, found)
        try:
            if mute:
                await changes.set_mute(restraint, True)
            else:
                await changes.set_overwrite(restraint, restrained(restraint.kind, found))
        except discord.HTTPException as error:
            if is_refusal(error):
                await self._drop(server, restraint)
            raise
        await changes.lift(restraint, found)
        await self._drop(server, restraint)
        return True

    def _notice(self, live: LiveTable) -> None:
        guild, mutes = live.table.guild, RestraintKind.MUTE in self._kinds
        # Most tables have nobody to mute, and a server's entry takes two kilobytes.
        if guild not in self._servers and mutes and not live.table.voice:
            return
        quiet = wanted.quiet_at(live)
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
        guild, server = self._api.client.get_guild(guild_id), self._servers.get(guild_id)
        if self._leaving or guild is None or server is None or guild.unavailable:
            return set()
        every = (each for quiet in server.tables.values() for each in wanted.restraints(guild, quiet))
        return {each for each in every if each.kind in self._kinds}

    async def _take_steps(self, guild: int, server: _Server) -> None:
        tried: set[Restraint] = set()
        while await self._step(guild, server, tried):
            pass

    async def _reconcile(self, guild: int) -> None:
        server = self._servers.get(guild)
        if server is None:
            return
        async with server.lock:
            await retry_storage(lambda: self._take_steps(guild, server))
            idle = not (server.tables or server.stored or server.on_trial)
            if idle and self._servers.get(guild) is server:
                del self._servers[guild]
            elif RestraintKind.MUTE in self._kinds:
                self._tell_the_unmutable(guild, server)

    def _tell_the_unmutable(self, guild_id: int, server: _Server) -> None:
        guild = self._api.client.get_guild(guild_id)
        if self._leaving or guild is None or guild.unavailable:
            return
        for live, quiet in server.tables.items():
            if quiet.voice and (quiet.silenced or quiet.asleep) and not wanted.mutable_channel(guild, quiet):
                tell(self._engine, self._api, live, Notice.VOICE)

    async def _step(self, guild_id: int, server: _Server, tried: set[Restraint]) -> bool:
        guild = self._api.client.get_guild(guild_id)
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
        not_now = tried | server.on_trial.keys()
        if undo := server.stored.keys() - (want - server.waived) - server.stuck - not_now:
            tried.add(restraint := min(undo, key=lambda each: (_UNDO_ORDER.index(each.kind), each.target)))
            await self._undo(guild, server, restraint)
        elif make := want - server.made - server.waived - not_now:
            tried.add(restraint := min(make, key=_order))
            await self._make(guild, server, restraint)
        return bool(undo or make)

    async def _verify(self, server: _Server, restraint: Restraint) -> None:
        """A moderator is not overruled, and whatever they do after this is theirs."""
        with contextlib.suppress(discord.HTTPException):
            if await self._changes.is_lifted(restraint):
                if restraint.kind is RestraintKind.MUTE:
                    await self._drop(server, restraint)
                server.made.discard(restraint)
                server.waived.add(restraint)

    async def _make(self, guild: discord.Guild, server: _Server, restraint: Restraint) -> None:
        ours = restraint in server.stored
        try:
            if restraint.kind is RestraintKind.MUTE:
                state = wanted.voice_state(guild, restraint.target)
                if state is None or (state.mute and not ours):
                    return
                await self._save(server, restraint, Before())
                await self._changes.set_mute(restraint, True)
            else:
                own_voice = Restraint(guild.id, RestraintKind.OWN_VOICE, restraint.channel, guild.me.id)
                if restraint.kind is RestraintKind.CHANNEL and own_voice not in server.made:
                    return
                found = await (
                    self._changes.overwrite(restraint)
                    if ours
                    else self._changes.expecting(restraint, Before())
                )
                if (bits := restrained(restraint.kind, found)) != found:
                    await self._save(server, restraint, found)
                    await self._changes.set_overwrite(restraint, bits)
                    self._two_factor.allowed(guild)
            server.made.add(restraint)
        except discord.HTTPException as refusal:
            self._tell_of(refusal, guild, server, restraint)
            if not ours:
                await self._drop(server, restraint)
                if refusal.code != Code.NOT_IN_VOICE:
                    server.waived.add(restraint)

    def _tell_of(
        self, refusal: discord.HTTPException, guild: discord.Guild, server: _Server, restraint: Restraint
    ) -> None:
        """After any other refusal of an overwrite, deleting their messages may still keep the dead quiet."""
        if restraint.kind is RestraintKind.MUTE:
            if refusal.code == Code.NOT_IN_VOICE or isinstance(refusal, discord.NotFound):
                return
            notice = Notice.VOICE
        elif wants_two_factor(refusal):
            notice = Notice.TWO_FACTOR
        else:
            return
        for live, quiet in server.tables.items():
            if restraint in wanted.restraints(guild, quiet):
                tell(self._engine, self._api, live, notice)

    async def _undo(self, guild: discord.Guild, server: _Server, restraint: Restraint) -> None:
        if restraint.kind is RestraintKind.OWN_VOICE and any(
            other.kind is RestraintKind.CHANNEL and other.channel == restraint.channel
            for other in server.stored
        ):
            server.stuck.add(restraint)
            return
        if restraint.kind is RestraintKind.MUTE and wanted.voice_state(guild, restraint.target) is None:
            # Discord unmutes only someone who is connected. It is done when they next join, however late.
            return
        server.made.discard(restraint)
        try:
            await self._changes.lift(restraint, server.stored[restraint])
        except discord.NotFound:
            pass
        except discord.HTTPException as refusal:
            if refusal.code != Code.NOT_IN_VOICE:
                server.stuck.add(restraint)
                if wants_two_factor(refusal):
                    self._two_factor.refused(guild.id)
                if server.to_tell and restraint not in server.from_trials:
                    self._api.tasks.spawn(self._changes.report_stuck(*server.to_tell, refusal))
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
        server.from_trials.discard(restraint)


def _order(restraint: Restraint) -> tuple[int, int]:
    return list(RestraintKind).index(restraint.kind), restraint.target
