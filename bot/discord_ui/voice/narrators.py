"""Gives each server's one voice connection to a table, and says why a table has no narrator."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

import discord

from bot.core.table import Status
from bot.discord_ui.api.api import Api
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.voice.call import Call, CallFailure
from bot.discord_ui.voice.narrator import Narrator
from bot.discord_ui.voice.presence import Presence
from bot.runtime import actions
from bot.runtime.background.log_context import about
from bot.runtime.background.tasks import Tasks
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec, OutboxItem
from bot.speech import extra, script
from bot.speech.clip import PACKET_SECONDS, Clip
from bot.speech.problems import Problem
from bot.speech.synthesizer import Synthesizer

log = logging.getLogger(__name__)

# Topics of the outbox, which is how a table remembers them over a restart.
BUSY_NOTICE = "narrator-busy"
KICKED_NOTICE = "narrator-kicked"
TRY_OUT_JOIN_SECONDS = 4
TRY_OUT_READY_SECONDS = 2


class Voices(NamedTuple):
    # By language.
    names: Mapping[str, str]
    folder: Path | None


class Narrators:
    def __init__(
        self, engine: Engine, api: Api, messages: LiveMessages, voices: Voices | None, heard: Collection[int]
    ) -> None:
        """Without `voices`, speech is off. `heard` follows which shards have their gateway."""
        self._engine, self._api, self._messages, self._heard = engine, api, messages, heard
        self.absence = (
            Problem.OFF if voices is None else None if extra.is_installed() else Problem.NOT_INSTALLED
        )
        self._tasks = Tasks()
        self._synthesizer = Synthesizer(*(voices or Voices({}, None)), self._tasks)
        self._synthesizer.on_change = self._voice_changed
        self._sounds: dict[str, Clip] = {}
        self._sounds_ordered = False
        # By server. None while a rehearsal has its connection.
        self._holders: dict[int, Narrator | None] = {}
        # The tables whose narrator has done its part.
        self._finished: set[int] = set()
        # By server: what other tables have announced while its narrator was about to hang up.
        self._unspoken: dict[int, list[OutboxItem]] = {}
        # By server: a rehearsal that waits for a lobby's narrator to hang up.
        self._handovers: dict[int, asyncio.Event] = {}
        self._started_at: float | None = None

    def start(self) -> None:
        """Only the first call does anything."""
        if self._started_at is not None:
            return
        self._started_at = self._engine.now()
        if self.absence is Problem.NOT_INSTALLED:
            log.info(extra.CURE)
        if self.absence is None:
            self._engine.listeners.append(self._changed)
            self._messages.announced.append(self._announced)
            for live in self._engine.tables:
                self._changed(live)

    async def close(self) -> None:
        await self._tasks.close()
        self._synthesizer.worker.stop()

    def problem(self, live: LiveTable) -> Problem | None:
        if not script.narrates(live.game):
            return Problem.OFF
        if self.absence:
            return self.absence
        holder = self._holders.get(live.table.guild)
        if holder and holder.live is not live and holder.live.playing and holder.presence.has_audience:
            return Problem.BUSY
        return self._synthesizer.problem(live.say.language) if live.table.spoken_in else None

    async def try_out(self, channel: discord.VoiceChannel) -> Problem | CallFailure | None:
        """Joins, plays a sound, and leaves."""
        guild, call = channel.guild.id, Call()
        holder = self._holders.get(guild)
        only_waits = holder is not None and not holder.live.table.dealt and guild not in self._handovers
        if self.absence or (guild in self._holders and not only_waits):
            return self.absence or Problem.BUSY
        try:
            await self._take_from(holder, guild)
            await self._load_sounds()
            failure = await call.join(channel, TRY_OUT_JOIN_SECONDS)
            if failure or call.muted:
                return failure or CallFailure.MUTED
            if channel.voice_states.keys() <= {channel.guild.me.id}:
                # Whoever asked has left, and a bot that is alone gets no keys.
                return None
            for _ in range(round(TRY_OUT_READY_SECONDS / PACKET_SECONDS)):
                if call.ready:
                    await call.play(self._sounds["dawn"])
                    await call.fall_silent()
                    return None
                await asyncio.sleep(PACKET_SECONDS)
            return CallFailure.NO_ENCRYPTION
        finally:
            try:
                await call.leave()
            finally:
                self._handovers.pop(guild, None)
                if self._holders.get(guild) is None:
                    self._release(guild)

    async def _take_from(self, holder: Narrator | None, guild: int) -> None:
        if holder is None:
            self._holders[guild] = None
            return
        hung_up = self._handovers[guild] = asyncio.Event()
        holder.called_away.set()
        await hung_up.wait()

    def channels_changed(self, guild: int) -> None:
        """A table that has nobody in voice, such as one that plays for days, gives way to one that has."""
        holder = self._holders.get(guild)
        if holder and holder.live.table.status is not Status.OVER and not holder.presence.has_audience:
            others = (live for live in self._waiting(guild) if live is not holder.live)
            if any(self._presence(live).has_audience for live in others):
                holder.called_away.set()

    def _changed(self, live: LiveTable) -> None:
        table = live.table
        narrator = self._narrator_of(live)
        if narrator and (table.spoken_in != narrator.linked or not (table.dealt or _can_start(live))):
            narrator.called_away.set()
        if not table.spoken_in or not script.narrates(live.game):
            return
        if not self._sounds_ordered:
            self._sounds_ordered = True
            self._tasks.spawn(self._load_sounds())
        if table.status is Status.LOBBY:
            self._synthesizer.prepare(live.say.language, script.opening(live.say))
        if narrator:
            narrator.changed()
            if table.dealt and not live.playing:
                self._redraw_lobbies(self._engine.tables.in_guild(table.guild))
            elif live.playing and not narrator.has_begun:
                narrator.has_begun = True
                self._redraw_lobbies(self._engine.tables.in_guild(table.guild))
        elif table.status is Status.OVER:
            self._finished.discard(table.id)
        else:
            self._assign(table.guild)

    def _announced(self, item: OutboxItem) -> None:
        live = self._engine.tables.get(item.table)
        # One from before a restart may have been spoken already.
        if live is None or item.created_at < (self._started_at or 0):
            return
        holder = self._holders.get(live.table.guild)
        if holder and holder.live is live:
            try:
                holder.announced(item)
            except Exception:
                log.exception("A line could not be put into speech")
        elif holder and holder.is_leaving:
            self._unspoken.setdefault(live.table.guild, []).append(item)

    def _narrator_of(self, live: LiveTable) -> Narrator | None:
        holder = self._holders.get(live.table.guild)
        return holder if holder and holder.live is live else None

    def _assign(self, guild: int) -> None:
        waiting = self._waiting(guild)
        if waiting and guild not in self._holders:
            narrator = self._holders[guild] = self._new_narrator(min(waiting, key=self._place_in_line))
            self._tasks.spawn(self._narrate(narrator))
            self._redraw_lobbies(self._engine.tables.in_guild(guild))
        holder = self._holders.get(guild)
        if holder and holder.live.table.status is Status.LOBBY:
            if holder.live not in waiting:
                holder.called_away.set()
            self.channels_changed(guild)
        if holder is None or not holder.live.playing:
            return
        # Secret moves lead here too, so nothing more is decided for a table that has been told.
        untold = [live for live in waiting if live is not holder.live and not _was_told(live, BUSY_NOTICE)]
        if untold:
            self.channels_changed(guild)
        if not holder.called_away.is_set():
            for live in untold:
                self._tell(live, BUSY_NOTICE)

    def _waiting(self, guild: int) -> list[LiveTable]:
        """A lobby is joined ahead, since a call takes a moment to make, but only if no game wants it."""
        tables = [live for live in self._engine.tables.in_guild(guild) if self._wants_narrator(live)]
        return [live for live in tables if live.playing] or tables

    def _place_in_line(self, live: LiveTable) -> tuple[bool, bool, float]:
        """After a restart, a table that has always had the narrator gets it back."""
        return not self._presence(live).has_audience, _was_told(live, BUSY_NOTICE), live.table.opened_at

    def _wants_narrator(self, live: LiveTable) -> bool:
        linked = (live.playing or _can_start(live)) and live.table.spoken_in and script.narrates(live.game)
        return bool(linked) and live.table.id not in self._finished and not _was_told(live, KICKED_NOTICE)

    def _presence(self, live: LiveTable) -> Presence:
        shard = self._engine.store.shards.of(live.table.guild)
        return Presence(self._api.client, live, lambda: shard in self._heard)

    def _new_narrator(self, live: LiveTable) -> Narrator:
        return Narrator(live, self._presence(live), self._synthesizer, self._sounds, self._engine.now)

    async def _narrate(self, narrator: Narrator) -> None:
        live = narrator.live
        with about(live.table.id, secret=False):
            try:
                if await narrator.run():
                    log.info("The narrator was disconnected, and stays out for this game")
                    await self._stay_out(live)
            except Exception:
                log.exception("The narrator failed, and the game goes on without it")
        if self._wants_narrator(live) and not narrator.called_away.is_set():
            self._finished.add(live.table.id)
        self._synthesizer.forget(live.table.id)
        self._release(live.table.guild)

    async def _stay_out(self, live: LiveTable) -> None:
        """In a lobby it counts as unlinking, which the lobby shows and its host can undo."""
        if live.table.dealt:
            self._tell(live, KICKED_NOTICE)
        else:
            await self._engine.change_until_stored(live, lambda draft: actions.set_unspoken(draft, True))

    def _release(self, guild: int) -> None:
        if hung_up := self._handovers.get(guild):
            self._holders[guild] = None
            hung_up.set()
            return
        del self._holders[guild]
        self._assign(guild)
        for item in self._unspoken.pop(guild, ()):
            self._announced(item)
        self._redraw_lobbies(self._engine.tables.in_guild(guild))

    def _tell(self, live: LiveTable, topic: str) -> None:
        if not _was_told(live, topic):
            spec = MessageSpec(None, topic)
            self._tasks.spawn(self._engine.change_until_stored(live, lambda draft: draft.post_once(spec)))

    async def _load_sounds(self) -> None:
        self._sounds |= await asyncio.to_thread(_make_sounds)

    def _voice_changed(self, language: str) -> None:
        tables = [live for live in self._engine.tables if live.table.spoken_in]
        self._redraw_lobbies(tables)
        for live in tables:
            if narrator := self._narrator_of(live):
                narrator.prepare()
            elif live.table.status is Status.LOBBY:
                self._changed(live)

    def _redraw_lobbies(self, tables: list[LiveTable]) -> None:
        for live in tables:
            for message in self._messages.at_table(live) if live.table.status is Status.LOBBY else ():
                self._messages.touch(message)


def _can_start(live: LiveTable) -> bool:
    return live.table.status is Status.LOBBY and len(live.table.occupants) >= live.game.min_players


def _was_told(live: LiveTable, topic: str) -> bool:
    return any(item.spec.topic == topic for item in live.outbox.items)


def _make_sounds() -> dict[str, Clip]:
    """The libraries take some 50 MB, which a bot that never speaks is spared."""
    from bot.speech import sounds

    return {name: sounds.sound(name) for name in sounds.NOTES}
