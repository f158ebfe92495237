"""Opens a lobby: a new one, or a rematch that seats the last table."""

import asyncio
import contextlib
from dataclasses import replace
from itertools import compress

import discord

from bot.core import company, gathering, lobby
from bot.core.commands import Refusal
from bot.core.table import Evening, Occupant, Setup, Table
from bot.discord_ui.api import permissions
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.joining import load
from bot.discord_ui.commands.joining.consent import Consent, Dms
from bot.discord_ui.commands.joining.sitting_down import make_free, names_of, those_busy
from bot.discord_ui.commands.joining.voice_link import VoiceLinks
from bot.discord_ui.commands.request import Answer, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Card, lines
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine, post_lobby
from bot.runtime.live import LiveTable
from bot.runtime.names import told_apart
from bot.runtime.outbox import CALL, MessageSpec, Stage
from bot.runtime.store import StorageError

LOBBIES_A_MINUTE = 5
# A rematch later than this, or than the lobby may wait if that is longer, starts a new evening.
EVENING_SECONDS = 12 * 3600
SENDING_SECONDS = 10
# On a busy bot, a lobby waits no longer than this to learn who has left the server.
BUSY_LOOKUP_SECONDS = 3


class Opener:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        renderer: Renderer,
        bus: ClusterBus | None,
        settings: Settings,
        voice_links: VoiceLinks,
    ) -> None:
        self._api = api
        self._renderer = renderer
        self._engine = engine
        self._bus = bus
        self._settings = settings
        self._voice_links = voice_links
        self.consent = Consent(engine, api, renderer.load)
        self._openings = Throttle(LOBBIES_A_MINUTE, 60, self._engine.now)

    async def new(self, request: Request, *, narrates: bool = False) -> Answer:
        guild, channel = request.interaction.guild_id, request.interaction.channel_id or 0
        if guild is None:
            return Refusal("not-in-a-server")
        if refusal := await self._obstacle(request):
            return refusal
        table = await self.fresh(guild, channel, request.game, request.default_language, [_opener(request)])
        led = lobby.narrate(table, request.user, request.name) if narrates else table
        return led if isinstance(led, Refusal) else await self._open_for(request, led)

    async def rematch(self, request: Request, last: Table) -> Answer:
        request.game, request.live, request.default_language = last.game, None, last.language
        if refusal := await self._obstacle(request):
            return refusal
        now, game = self._engine.now(), self._engine.games[last.game].game
        table = self._table(last.guild, last.channel, last.game, last.setup, last.language)
        same_evening = self._is_same_evening(last)
        regulars = gathering.regulars(last, now) if same_evening else []
        table = replace(table, evening=last.evening if same_evening else Evening())
        places = sum(each.user is None and not each.left for each in last.occupants)
        computers = map(company.computer, company.waiting(table)[:places])
        if last.led_by and (same_evening or request.user == last.led_by):
            table = replace(table, narrator=last.led_by, narrator_name=last.narrator_name)
        table = gathering.seat(table, [_opener(request), *regulars, *computers], game.max_players)
        if same_evening:
            table = gathering.with_latecomers(table, last.latecomers, now, game.max_players)
        organiser = next((each.user for each in last.occupants if each.organiser), last.host)
        table = replace(
            table,
            host=next(
                (user for user in (organiser, request.user, *table.people) if user in table.people), None
            ),
            unspoken=last.unspoken,
        )
        return await self._open_for(request, table)

    async def fresh(
        self, guild: int, channel: int, game: str, language: str, people: list[Occupant]
    ) -> Table:
        """With the server's defaults. The first of the people is its host."""
        now, capacity = self._engine.now(), self._engine.games[game].game.max_players
        table = self._table(guild, channel, game, await self._settings.server_setup(guild, game), language)
        last = await self._engine.store.latest_in(guild, channel, game, 0)
        table = replace(gathering.seat(table, people, capacity), host=people[0].user)
        if last is None or not self._is_same_evening(last):
            return table
        # The score starts afresh, but whoever is in the channel has heard the evening's scenes and remarks.
        table = replace(table, evening=last.evening._replace(outcomes={}, scores=()))
        return gathering.with_latecomers(table, last.latecomers, now, capacity)

    async def open(self, table: Table, plan: int | None = None) -> LiveTable | Refusal:
        """Whoever has been given a seat while they play elsewhere only has it held."""
        given = [each.user for each in table.occupants if each.user and each.tapped_at]
        busy = await those_busy(self._engine, self._bus, given, table.game) if given else set()
        gone = set(compress(given, await asyncio.gather(*(self._has_gone(table, user) for user in given))))
        occupants = []
        for each in (each for each in table.occupants if each.user not in gone):
            gender = await self._engine.store.people.gender(each.user) if each.user else each.gender
            occupants.append(
                replace(each, gender=gender, tapped_at=None if each.user in busy else each.tapped_at)
            )

        def post(draft: Draft) -> None:
            self._voice_links.link(draft)
            post_lobby(draft)
            draft.plan = plan
            if draft.table.unready or draft.table.latecomers:
                draft.post(MessageSpec(None, CALL))

        host = next((each.user for each in occupants), None) if table.host in gone else table.host
        opened = await self._engine.open(
            told_apart(replace(table, occupants=tuple(occupants), host=host)), post
        )
        if table.latecomers and not isinstance(opened, Refusal):
            # Their wait is over, whatever becomes of this lobby.
            with contextlib.suppress(StorageError):
                await self._engine.store.end_waiting(table.guild, table.channel)
        return opened

    def _is_same_evening(self, last: Table) -> bool:
        patience = self._engine.games[last.game].game.conduct(last.settings).lobby_seconds
        return self._engine.now() - (last.ended_at or 0) < max(EVENING_SECONDS, patience)

    async def _has_gone(self, table: Table, user: int) -> bool:
        """From the server, or out of sight of the channel. In doubt, they keep their seat."""
        guild, place = (
            self._api.client.get_guild(table.guild),
            self._api.cached_channel(table.guild, table.channel),
        )
        if guild is None:
            return False
        try:
            async with asyncio.timeout(BUSY_LOOKUP_SECONDS if self._renderer.load.busy else None):
                member = await self._api.limiter.call(Priority.EDIT, lambda: guild.fetch_member(user))
        except FAILURES as error:
            return isinstance(error, discord.NotFound)
        return isinstance(place, discord.abc.GuildChannel) and not place.permissions_for(member).view_channel

    def has_room(self) -> bool:
        return load.has_room(self._renderer.load)

    def _table(self, guild: int, channel: int, game: str, setup: Setup, language: str) -> Table:
        now = self._engine.now()
        return Table(
            id=self._engine.rng.getrandbits(62) + 1,
            game=game,
            guild=guild,
            channel=channel,
            language=setup.language or language,
            settings=setup.settings,
            host=None,
            occupants=(),
            opened_at=now,
            expires_at=now + self._engine.games[game].game.conduct(setup.settings).lobby_seconds,
            voice=setup.voice,
        )

    async def _obstacle(self, request: Request) -> Refusal | None:
        if refusal := channel_obstacle(request):
            return refusal
        if self._engine.tables.in_channel(request.interaction.channel_id or 0):
            return Refusal("channel-taken")
        if not self.has_room():
            return Refusal("too-many-tables")
        if not self._openings.allows(request.user):
            return Refusal("too-many-lobbies", {"limit": LOBBIES_A_MINUTE})
        return await make_free(request, self._bus)

    async def _open_for(self, request: Request, table: Table) -> Answer:
        live, interaction = await self.open(table), request.interaction
        if isinstance(live, Refusal):
            return live
        request.live = live
        narrates = request.user == table.narrator
        say, dms = request.say, Dms.OPEN if narrates else await self.consent.test(request, live)
        if not await _lobby_was_sent(live):
            return Refusal("lobby-not-sent")
        held, channel = interaction.app_permissions, interaction.channel
        optional = permissions.missing(permissions.OPTIONAL, held, channel) if live.game.secretive else []
        no_muting = permissions.mute_warning(say, interaction.guild, table.voice)
        return Card(
            lines(
                say(
                    "narrator-seated"
                    if narrates
                    else "lobby-opened"
                    if table.host == request.user
                    else "rematch-opened"
                ),
                None if dms is Dms.OPEN else f"\n{say('dms-' + dms)}\n{say('dms-host-stays')}",
                f"\n{say('permissions-optional')}\n{permissions.explained(say, optional)}"
                if optional
                else None,
                no_muting and f"\n⚠️ {no_muting}",
            )
        )


def channel_obstacle(request: Request) -> Refusal | None:
    """What keeps a game out of the channel in which they ask."""
    interaction = request.interaction
    if obstacle := permissions.obstacle(interaction, request.engine.now()):
        return obstacle
    lacking = permissions.missing(permissions.REQUIRED, interaction.app_permissions, interaction.channel)
    return Refusal("permissions", {"list": permissions.explained(request.say, lacking)}) if lacking else None


def _opener(request: Request) -> Occupant:
    name, username = names_of(request)
    return Occupant(request.user, name, username=username)


async def _lobby_was_sent(live: LiveTable) -> bool:
    """False if Discord refused the lobby's message. One that is merely slow will still come."""
    item = live.outbox.items[0]
    for _ in range(SENDING_SECONDS * 10):
        if item.stage is not Stage.OWED:
            return item.message is not None
        await asyncio.sleep(0.1)
    return True
