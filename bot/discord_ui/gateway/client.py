"""The discord.py client: passes each gateway event to the part that it concerns."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from typing import Any

import aiohttp
import discord

from bot.discord_ui.api import permissions
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import connecting, payloads
from bot.discord_ui.api.refusal_log import RefusalLog
from bot.discord_ui.cluster.forwarder import Forwarder
from bot.discord_ui.cluster.receiver import Receiver
from bot.discord_ui.commands.chat import Chat
from bot.discord_ui.commands.gender import GenderCommands
from bot.discord_ui.commands.groups import CommandGroup, GameUi
from bot.discord_ui.commands.joining.gathering import Gathering
from bot.discord_ui.commands.joining.lobby import Lobbies
from bot.discord_ui.commands.joining.opening import Opener
from bot.discord_ui.commands.joining.tutorial import Tutorials
from bot.discord_ui.commands.joining.voice_link import VoiceLinks
from bot.discord_ui.commands.privacy import Privacy
from bot.discord_ui.commands.router import Router
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.commands.statistics import StatisticsCommands
from bot.discord_ui.commands.table_commands import TableCommands
from bot.discord_ui.doctor.commands import DoctorCommands
from bot.discord_ui.evening.pings import Pings
from bot.discord_ui.evening.planner import Planner
from bot.discord_ui.evening.plans import Plans
from bot.discord_ui.evening.podiums import Podiums
from bot.discord_ui.evening.seasons import SeasonCommands
from bot.discord_ui.games.mafiani.listening import Listener
from bot.discord_ui.games.mafiani.narrating.command import Narrating
from bot.discord_ui.games.mafiani.panels.role_cards import RoleCards
from bot.discord_ui.gateway.identifies import IdentifyBudget
from bot.discord_ui.gateway.table_sync import TableSync
from bot.discord_ui.outbox import slowmode
from bot.discord_ui.outbox.hints import Hints
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.outbox.load import Load
from bot.discord_ui.outbox.relay import Relay
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.silence.fallback import Fallback
from bot.discord_ui.silence.silencer import Silencer
from bot.discord_ui.voice.narrators import Narrators, Voices
from bot.runtime.archive import Eraser, Statistics
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

log = logging.getLogger(__name__)

# None is privileged. Messages in servers come without their text, except our own and those that mention us.
INTENTS = discord.Intents(
    guilds=True, guild_messages=True, dm_messages=True, reactions=True, voice_states=True
)


class Client(discord.Client):
    def __init__(
        self,
        engine: Engine,
        games: Mapping[str, GameUi],
        *,
        language: str,
        defaults: Mapping[str, Mapping[str, Any]],
        calls_per_second: int,
        statistics: Statistics,
        eraser: Eraser,
        retention_days: int,
        voices: Voices | None,
        bus: ClusterBus | None = None,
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
        self.engine = engine
        api = self.api = Api(self, trace, engine.store, calls_per_second)
        messages = self.messages = LiveMessages(engine, games, Load(engine, api.limiter, games))
        renderer, relay = Renderer(self, games, messages, Hints(engine)), Relay(api)
        # None while this process holds every shard.
        others = self._others = None if held.whole else bus
        RefusalLog(engine, api, others)
        slowmode.watch(engine, api)
        self.sync = TableSync(engine, api, messages, renderer, others)
        payloads.intercept(self, "MESSAGE_REACTION_ADD", self._reaction_added)
        self.sync.server_came = self._permissions_changed
        self.silencer = Silencer(engine, api, messages)
        self.narrators = Narrators(engine, api, messages, voices, self.sync.connected)
        renderer.speech_problem = self.narrators.problem
        self._listener = Listener(engine, relay)
        self._chat = Chat(engine, others, relay, language, self._listener)
        self._fallback = Fallback(engine, api, relay)
        self._privacy = Privacy(engine, api, others, eraser, retention_days, self.sync.connected)
        settings = Settings(engine, renderer, defaults)
        self._voice_links = VoiceLinks(engine, api, renderer)
        opener = Opener(engine, api, renderer, others, settings, self._voice_links)
        self._planner = Planner(engine, api, opener, self.sync.connected)
        self._podiums = Podiums(engine, api, self.sync.connected)
        groups: list[CommandGroup] = [
            Lobbies(engine, messages, renderer, others, opener),
            Gathering(engine, opener.consent),
            TableCommands(engine, messages, renderer, settings),
            Plans(engine, self._planner, settings),
            Pings(engine, api, messages, settings),
            self._podiums,
            SeasonCommands(engine, api, settings),
            Tutorials(engine, api, renderer, others, settings),
            RoleCards(settings),
            Narrating(opener, settings),
            settings,
            DoctorCommands(engine, api, self.silencer, self.narrators, settings),
            StatisticsCommands(statistics, settings),
            GenderCommands(engine, others),
            self._privacy,
        ]
        self.router = Router(engine, api, renderer.hints, games, groups, language)
        self.identifies = IdentifyBudget(engine, api, others)
        # With every shard too, for what was forwarded before they came together.
        self._receiver = bus and Receiver(engine, api, bus, self.sync.reactions, self._chat, self.router)

    async def setup_hook(self) -> None:
        watch = self.sync.dm_shard_watch
        watch.start()
        if self._receiver:
            self._receiver.start()
            if self._others:
                forwarder = Forwarder(self.engine, self.api, self._others, self._receiver)
                forwarder.start()
                watch.forwarded, watch.received = forwarder.forwarded, self._receiver.received

    async def close(self) -> None:
        self._planner.appointments.close()
        self._podiums.appointments.close()
        await super().close()
        for socket in self.sync.sockets.values():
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
        self.sync.start()
        self.narrators.start()
        # Before the ballots are read, since what a reading finds is newer than these.
        if self._receiver:
            self._receiver.connected()
        self.sync.identified(shard)
        self._privacy.wake()
        self._planner.start()
        self._podiums.start()

    async def on_shard_resumed(self, shard: int) -> None:
        self.sync.resumed(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.sync.disconnected(shard)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        log.exception("Handling %s failed", event_method)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.clicked(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.user:
            self.sync.sender.echoed(message)
            self.sync.pins.heard(message)
        elif isinstance(message.channel, discord.DMChannel):
            self._chat.heard(message)
        else:
            self.api.tasks.spawn(self._fallback.heard(message))
            if message.mentions or message.role_mentions or message.reference:
                self.api.tasks.spawn(self._listener.heard(message))
        self.sync.counts.heard(message)

    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        self.silencer.voice_changed(member.guild.id, member.id, unmuted=before.mute and not after.mute)
        if before.channel != after.channel:
            self._redraw_voice(member.guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._privacy.wake()

    def _reaction_added(self, data: Any) -> bool:
        """Past discord.py, which would build a member and a task for each vote. It keeps its turn."""
        asyncio.get_running_loop().call_soon(self._count, payloads.reaction(data, added=True))
        return True

    def _count(self, event: discord.RawReactionActionEvent) -> None:
        try:
            self.sync.reactions.changed(event)
        except Exception:
            log.exception("Handling a reaction failed")

    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        self.sync.reactions.changed(event)

    async def on_raw_reaction_clear(self, event: discord.RawReactionClearEvent) -> None:
        self.sync.reactions.cleared(event.message_id, None)

    async def on_raw_reaction_clear_emoji(self, event: discord.RawReactionClearEmojiEvent) -> None:
        self.sync.reactions.cleared(event.message_id, event.emoji)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted([event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(sorted(event.message_ids))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        self._lose(map(self.engine.tables.in_channel, [channel.id, *threads]))
        self._redraw_voice(channel.guild)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._lose([self.engine.tables.in_channel(event.thread_id)])

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if live := self.engine.tables.in_channel(event.thread_id):
            self.sync.watchdog.channel_changed(live)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._lose(self._tables_in(guild))
        self._privacy.wake()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.sync.server_lost(self._tables_in(guild))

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
        return self.engine.tables.in_guild(guild.id)

    def _deleted(self, messages: Iterable[int]) -> None:
        for message_id in messages:
            if message := self.messages.by_id.get(message_id):
                self.api.tasks.spawn(self.sync.editor.deleted(message))

    def _lose(self, tables: Iterable[LiveTable | None]) -> None:
        for live in tables:
            if live is not None:
                self.api.tasks.spawn(self.sync.watchdog.lose(live))

    def _permissions_changed(self, guild: discord.Guild) -> None:
        self.silencer.server_changed(guild.id)
        self._redraw_voice(guild)
        for live in self._tables_in(guild):
            self.sync.watchdog.channel_changed(live)

    def _redraw_voice(self, guild: discord.Guild) -> None:
        """A lobby says whether the bot can mute and speak in its voice channel, and offers to invite it."""
        self.narrators.channels_changed(guild.id)
        for live in self._tables_in(guild):
            self._voice_links.notice(live)
            if not live.table.dealt:
                for message in self.messages.at_table(live):
                    self.messages.touch(message)


class ShardedClient(Client, connecting.AutoShardedClient):
    """For a process that holds more than one shard."""
