"""The discord.py client: passes each gateway event to the part that it concerns."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import aiohttp
import discord

from bot.discord_ui import permissions, slowmode
from bot.discord_ui.chat import Chat
from bot.discord_ui.delivery import Delivery
from bot.discord_ui.handover.forwarder import Forwarder
from bot.discord_ui.handover.receiver import Receiver
from bot.discord_ui.identifies import IdentifyBudget
from bot.discord_ui.privacy import Privacy
from bot.discord_ui.refusal_log import RefusalLog
from bot.discord_ui.router import Router
from bot.discord_ui.scene import Presenter
from bot.discord_ui.silence.fallback import Fallback
from bot.discord_ui.silence.keeper import Keeper
from bot.discord_ui.statistics import StatisticsAsks
from bot.discord_ui.whispers import Whispers
from bot.discord_ui.wire import Wire
from bot.runtime.archive import Eraser, Statistics
from bot.runtime.engine import Engine
from bot.runtime.exchange import Exchange
from bot.runtime.live import LiveTable

log = logging.getLogger(__name__)

# None is privileged. Messages in servers come without their text, except our own.
INTENTS = discord.Intents(
    guilds=True, guild_messages=True, dm_messages=True, reactions=True, voice_states=True
)


class Client(discord.Client):
    def __init__(
        self,
        engine: Engine,
        presenters: Mapping[str, Presenter],
        *,
        language: str,
        settings: Mapping[str, Mapping[str, Any]],
        calls_per_second: int,
        statistics: Statistics,
        eraser: Eraser,
        retention_days: int,
        exchange: Exchange | None = None,
    ) -> None:
        held = self.held = engine.store.shards
        # Each of discord.py's two clients takes the one of `shard_id` and `shard_ids` that it knows.
        sharding: dict[str, Any] = {"shard_count": held.total, "shard_id": held.ids[0], "shard_ids": held.ids}
        trace = aiohttp.TraceConfig()
        super().__init__(
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            chunk_guilds_at_startup=False,
            http_trace=trace,
            **(sharding if held.total > 1 else {}),
        )
        self._engine = engine
        self.wire = Wire(self, engine, presenters, calls_per_second, trace, None if held.whole else exchange)
        self._refusals = RefusalLog(self.wire)
        slowmode.watch(self.wire)
        self.delivery = Delivery(self.wire)
        self.keeper = Keeper(self.wire)
        whispers = Whispers(self.wire)
        self._chat = Chat(self.wire, whispers, language)
        self._fallback = Fallback(self.wire, whispers)
        self._privacy = Privacy(self.wire, eraser, retention_days, self.delivery.connected)
        self.router = Router(
            self.wire, self.keeper, language, settings, StatisticsAsks(statistics), self._privacy
        )
        self.identifies = IdentifyBudget(self.wire)
        # With every shard too, for what was handed over before they came together.
        self._receiver = exchange and Receiver(
            self.wire, exchange, self.delivery.reactions, self._chat, self.router
        )

    async def setup_hook(self) -> None:
        self.delivery.dm_line.start()
        if self._receiver:
            self._receiver.start()
            if self.wire.exchange:
                Forwarder(self.wire, self.wire.exchange, self._receiver).start()

    async def close(self) -> None:
        await super().close()
        for socket in self.wire.sockets.values():
            socket.abandon()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await super().before_identify_hook(shard_id, initial=initial)
            await self.identifies.wait()
        await self.identifies.take_turn(shard_id or 0)

    # With one shard, discord.py does not say which one these three are about.

    async def on_connect(self) -> None:
        if len(self.held.ids) == 1:
            await self.on_shard_connect(*self.held.ids)

    async def on_resumed(self) -> None:
        if len(self.held.ids) == 1:
            await self.on_shard_resumed(*self.held.ids)

    async def on_disconnect(self) -> None:
        if len(self.held.ids) == 1:
            await self.on_shard_disconnect(*self.held.ids)

    async def on_shard_connect(self, shard: int) -> None:
        # Not on_ready, which waits two more seconds for a cache that running games do not need.
        assert self.application_id is not None
        link = permissions.invite_link(self.application_id)
        which = f" as shard {shard}" if self.held.total > 1 else ""
        log.info("Connected%s. To add the bot to a server, open %s", which, link)
        self.delivery.start()
        # Before the ballots are read, since what a reading finds is newer than these.
        if self._receiver:
            self._receiver.connected()
        self.delivery.identified(shard)
        self._privacy.wake()

    async def on_shard_resumed(self, shard: int) -> None:
        self.delivery.resumed(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.delivery.disconnected(shard)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        log.exception("Handling %s failed", event_method)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.clicked(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.user:
            self.delivery.sender.echoed(message)
        elif isinstance(message.channel, discord.DMChannel):
            self._chat.heard(message)
        else:
            self.wire.tasks.spawn(self._fallback.heard(message))

    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        self.keeper.voice_changed(member.guild.id, member.id, unmuted=before.mute and not after.mute)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._privacy.wake()
        self._permissions_changed(guild)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        self.delivery.reactions.changed(event)

    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        self.delivery.reactions.changed(event)

    async def on_raw_reaction_clear(self, event: discord.RawReactionClearEvent) -> None:
        self.delivery.reactions.cleared(event.message_id, None)

    async def on_raw_reaction_clear_emoji(self, event: discord.RawReactionClearEmojiEvent) -> None:
        self.delivery.reactions.cleared(event.message_id, event.emoji)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted([event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(sorted(event.message_ids))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        self._lose(map(self._engine.tables.in_channel, [channel.id, *threads]))
        self._redraw_voice(channel.guild)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._lose([self._engine.tables.in_channel(event.thread_id)])

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if live := self._engine.tables.in_channel(event.thread_id):
            self.delivery.reach.channel_changed(live)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._lose(self._tables_in(guild))
        self._privacy.wake()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.delivery.server_lost(self._tables_in(guild))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.delivery.server_back(self._tables_in(guild))
        self._permissions_changed(guild)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._permissions_changed(channel.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._permissions_changed(role.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self._permissions_changed(role.guild)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Without the members intent, this comes only for the bot itself.
        self._permissions_changed(member.guild)

    def _tables_in(self, guild: discord.Guild) -> list[LiveTable]:
        return self._engine.tables.in_guild(guild.id)

    def _deleted(self, messages: Iterable[int]) -> None:
        for message in messages:
            if shown := self.wire.shown.get(message):
                self.wire.tasks.spawn(self.delivery.editor.deleted(shown))

    def _lose(self, tables: Iterable[LiveTable | None]) -> None:
        for live in tables:
            if live is not None:
                self.wire.tasks.spawn(self.delivery.reach.lose(live))

    def _permissions_changed(self, guild: discord.Guild) -> None:
        self.keeper.server_changed(guild.id)
        self._redraw_voice(guild)
        for live in self._tables_in(guild):
            self.delivery.reach.channel_changed(live)

    def _redraw_voice(self, guild: discord.Guild) -> None:
        """A lobby says whether the bot can mute in its voice channel."""
        for live in self._tables_in(guild):
            for shown in self.wire.shown_at(live) if live.table.voice else ():
                self.wire.touch(shown)
