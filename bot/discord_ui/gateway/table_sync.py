"""Keeps each table in step with Discord: passes on its changes, and stops its clock while unheard."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from weakref import WeakSet

import discord

from bot.core.commands import Interruption
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import payloads, sockets
from bot.discord_ui.gateway.deadlines import Deadlines
from bot.discord_ui.gateway.dm_shard_watch import DmShardWatch
from bot.discord_ui.gateway.hearing import Hearing
from bot.discord_ui.outbox.channel_watchdog import ChannelWatchdog
from bot.discord_ui.outbox.counts import Counts
from bot.discord_ui.outbox.editor import Editor
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.discord_ui.outbox.pins import Pins
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.outbox.sender import Sender
from bot.discord_ui.voting.catch_up import CatchUp
from bot.discord_ui.voting.reactions import ReactionCounter
from bot.discord_ui.voting.reread import Rereader
from bot.discord_ui.voting.seeder import Seeder
from bot.runtime.background.backlog import CROWD
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.cluster.shards import DM_SHARD
from bot.runtime.draft import OUTAGE_WORTH_TELLING
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import Stage


class TableSync:
    def __init__(
        self, engine: Engine, api: Api, messages: LiveMessages, renderer: Renderer, bus: ClusterBus | None
    ) -> None:
        self._api = api
        self._messages = messages
        self._engine = engine
        self._shards = engine.store.shards
        self.watchdog = ChannelWatchdog(engine, api, self._reread_channel)
        self.sender = Sender(engine, api, messages, renderer, self.watchdog)
        api.chores.gives_way = self.in_a_rush
        self.pins = Pins(api, messages)
        self.counts = Counts(engine, api.tasks, messages)
        self.editor = Editor(engine, api, messages, renderer, self.watchdog, self.pins)
        self._seeder = Seeder(api, messages)
        self._rereader = Rereader(engine, api, messages, self.editor, self._seeder)
        self._catch_up = CatchUp(engine, api, self._rereader)
        self.reactions = ReactionCounter(engine, api, messages, self._seeder, self._rereader)
        self._hearing = {
            shard: Hearing(
                partial(self._is_playing, shard),
                partial(self._lost, shard, stall=True),
                partial(self._back, shard),
            )
            for shard in self._shards.ids
        }
        self.dm_shard_watch = DmShardWatch(
            engine, api, bus, self._hearing.get(DM_SHARD), partial(self._catch_up.read, only_dms=True)
        )
        Deadlines(engine, api, self._hearing, self.dm_shard_watch)
        payloads.intercept(api.client, "GUILD_CREATE", self._server_arrives)
        # Each shard's newest connection to the gateway.
        self.sockets = sockets.watch_sockets(api.client, api.tasks.spawn)
        self._started = False
        # Called with each server that the gateway has told of in full.
        self.server_came: Callable[[discord.Guild], None] = lambda guild: None
        # The shards that are heard. `Hold.GATEWAY` is among the engine's outages while none is.
        self.connected: set[int] = set()
        # Tables whose server has an outage of its own.
        self._unavailable: WeakSet[LiveTable] = WeakSet()

    def in_a_rush(self) -> bool:
        """Whether many tables are waiting for their server, for a step, or for an announcement."""
        return len(self._unavailable) > CROWD or self._engine.crowded or self.sender.crowded

    def start(self) -> None:
        """Take up the stored messages. Only the first call, before the first session, does anything."""
        if self._started:
            return
        self._started = True
        for live in self._engine.tables:
            with self._engine.isolated(live):
                self._messages.load.notice(live)
        for live in self._engine.tables:
            for item in live.outbox.unfinished:
                if item.stage is Stage.LIVE and item.channel and item.message:
                    self._messages.add(LiveMessage(live, item, item.channel, item.message))
            with self._engine.isolated(live):
                self.watchdog.restarted(live)
                self.sender.notice(live, restarted=True)
                self._changed(live)
        self._messages.watchers.append(self._message_known)
        self._engine.listeners.append(self._changed)

    def identified(self, shard: int) -> None:
        """A new session, which replays nothing of what happened before it."""
        self._hear(shard)
        self.connected.add(shard)
        self._engine.outages.discard(Hold.GATEWAY)
        seconds_left = {}
        for live in self._tables_on(shard):
            guild = self._api.client.get_guild(live.table.guild)
            if guild is None and not live.table.in_dms:
                self._api.tasks.spawn(self.watchdog.lose(live))
            elif guild and guild.unavailable:
                # None of its events come before the server itself.
                self._unavailable.add(live)
            else:
                self._unavailable.discard(live)
                with self._engine.isolated(live):
                    seconds_left[live] = self._seconds_left(live)
        for live in sorted(seconds_left, key=seconds_left.__getitem__):
            self._resume(live)
        if shard == DM_SHARD:
            self.dm_shard_watch.identified()

    def resumed(self, shard: int) -> None:
        self._hear(shard)
        self._back(shard)

    def disconnected(self, *shards: int) -> None:
        for shard in shards:
            self._lost(shard, self._hearing[shard].disconnected())

    def _hear(self, shard: int) -> None:
        socket = self.sockets[shard]
        socket.ready()
        self._hearing[shard].connected(socket)

    def _is_playing(self, shard: int) -> bool:
        # Shard 0 hears the DMs of every other.
        dms = shard == DM_SHARD and not self._shards.whole
        return dms or any(
            live.playing and shard in (DM_SHARD, self._shard(live)) for live in self._engine.tables
        )

    def _back(self, shard: int) -> None:
        self.connected.add(shard)
        self._engine.outages.discard(Hold.GATEWAY)
        for live in self._tables_on(shard):
            self._release(live)
        if shard == DM_SHARD:
            self.dm_shard_watch.resumed()

    def _lost(self, shard: int, seconds_ago: float, *, stall: bool = False) -> None:
        since = self._engine.now() - seconds_ago
        self.connected.discard(shard)
        if not self.connected:
            self._engine.outages.add(Hold.GATEWAY)
        for live in self._tables_on(shard):
            self._engine.hold(live, Hold.GATEWAY, max(since, live.last_told_at), stall=stall)
        if shard == DM_SHARD:
            self.dm_shard_watch.disconnected(since)

    def _shard(self, live: LiveTable) -> int:
        return self._shards.of(live.table.guild)

    def _tables_on(self, shard: int) -> list[LiveTable]:
        return [live for live in self._engine.tables if self._shard(live) == shard]

    def server_lost(self, tables: Iterable[LiveTable]) -> None:
        for live in tables:
            self._unavailable.add(live)
            self._engine.hold(live, Hold.GATEWAY)

    def _server_arrives(self, guild: Any) -> bool:
        """After a login discord.py tells of servers slowly, and with shards only after the last has come."""
        if not guild.get("unavailable"):
            asyncio.get_running_loop().call_soon(self._server_back, int(guild["id"]))
        return False

    def _server_back(self, guild_id: int) -> None:
        for live in self._engine.tables.in_guild(guild_id):
            if live in self._unavailable:
                self._unavailable.remove(live)
                self._resume(live)
        if guild := self._api.client.get_guild(guild_id):
            self.server_came(guild)

    def _resume(self, live: LiveTable) -> None:
        with self._engine.isolated(live):
            self._catch_up.read(live)
            # Clicks may have failed, however short the gap.
            self._release(live, OUTAGE_WORTH_TELLING)

    def _seconds_left(self, live: LiveTable) -> float:
        # By the public view, which has no secret turn's deadline to give away.
        deadline = live.game.deadline(live.journal.view(None)) if live.playing else None
        now = self._engine.now() if live.stopped_at is None else live.stopped_at
        return 0 if deadline is None else deadline - now

    def _release(self, live: LiveTable, extra_seconds: float = 0) -> None:
        if self._shard(live) in self.connected and live not in self._unavailable:
            self._engine.release(live, Hold.GATEWAY, extra_seconds)
            self._api.chores.spawn(self._show_again(live))

    async def _show_again(self, live: LiveTable) -> None:
        """The edits that waited for the lost time to be given back, even where there is none to give."""
        async with live.lock:
            for message in self._messages.at_table(live):
                self.editor.touch(message)

    def _reread_channel(self, live: LiveTable, then: Callable[[], None]) -> None:
        for message in self._messages.at_table(live):
            if message.item.user is None:
                # An edit that was refused meanwhile counts as made.
                message.card = None
                self.editor.touch(message)
        self._catch_up.read(live, then)

    def _changed(self, live: LiveTable) -> None:
        self._catch_up.notice(live)
        self.sender.notice(live)
        self.watchdog.notice(live)
        self.reactions.notice(live)
        for message in self._messages.at_table(live):
            self.editor.touch(message)
            self._seeder.touch(message)
        if live.table.interruption is Interruption.FAULT:
            # Its items are written off, and a pin or a count would stay for ever.
            for message in self._messages.in_channel(live.table.channel):
                self.editor.touch(message)

    def _message_known(self, message: LiveMessage) -> None:
        self.editor.touch(message)
        self._seeder.touch(message)
        if message.seeded is None and self._messages.options(message):
            if message.item.user is None:
                self._catch_up.read(message.live)
            else:
                self._rereader.ballot([message])
        # Once the reading has begun, which makes these newer than what it finds.
        self.reactions.replay(message)
