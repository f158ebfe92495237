"""Coming to a table: opening a lobby or a rematch, the lobby's buttons, and taking a free seat."""

import asyncio
from collections.abc import Callable

from bot.core import lobby
from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.core.table import Evening, Occupant, Setup, Status, Table
from bot.discord_ui.api import permissions
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.joining import load
from bot.discord_ui.commands.joining.consent import Consent, Dms
from bot.discord_ui.commands.joining.sitting_down import busy_elsewhere, names_of
from bot.discord_ui.commands.joining.voice_link import VoiceLinks
from bot.discord_ui.commands.reply_edit import with_edit
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Card, lines
from bot.runtime import actions
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.draft import Draft
from bot.runtime.engine import Action, Engine, post_lobby
from bot.runtime.live import LiveTable
from bot.runtime.names import told_apart
from bot.runtime.outbox import Stage
from bot.text.languages import languages

LOBBIES_A_MINUTE = 5
# A rematch later than this, or than the lobby may wait if that is longer, starts a new score.
EVENING_SECONDS = 12 * 3600
SENDING_SECONDS = 10


class Lobbies:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        messages: LiveMessages,
        renderer: Renderer,
        bus: ClusterBus | None,
        settings: Settings,
        voice_links: VoiceLinks,
    ) -> None:
        self._api = api
        self._messages = messages
        self._renderer = renderer
        self._engine = engine
        self._bus = bus
        self._settings = settings
        self._voice_links = voice_links
        self._consent = Consent(engine, api)
        self._openings = Throttle(LOBBIES_A_MINUTE, 60, self._engine.now)

    def commands(self) -> dict[str, Handler]:
        return {"new": self.open}

    def buttons(self) -> dict[str, Handler]:
        return {
            "join": self.join,
            "rematch": self.rematch,
            "substitute": self.substitute,
            "add-computer": _for_host(lambda draft, request: actions.add_computer(draft)),
            "remove-computer": _for_host(lambda draft, request: actions.remove_computer(draft)),
            "language": _for_host(_switch_language),
            "link-narrator": _for_host(lambda draft, request: actions.set_unspoken(draft, False)),
            "unlink-narrator": _for_host(lambda draft, request: actions.set_unspoken(draft, True)),
        }

    async def open(self, request: Request) -> Answer:
        guild = request.interaction.guild_id
        if guild is None:
            return Refusal("not-in-a-server")
        channel, since = request.interaction.channel_id or 0, self._engine.now() - EVENING_SECONDS
        last = await self._engine.store.latest_in(guild, channel, request.game, since)
        # The score starts afresh, but whoever is in the channel has heard the evening's scenes.
        evening = last.evening._replace(outcomes={}, scores=()) if last else Evening()
        return await self._open(request, await self._settings.server_setup(guild, request.game), evening, ())

    async def rematch(self, request: Request) -> Answer:
        """The first to press opens a lobby that follows the channel's last game, and the others join it."""
        tables, channel = self._engine.tables, request.interaction.channel_id or 0
        last = await self._engine.store.latest(request.table_id)
        if last is not None and not tables.in_channel(channel):
            request.game, request.live, request.default_language = last.game, None, last.language
            idle = self._engine.now() - (last.ended_at or 0)
            evening = (
                last.evening
                if idle < max(EVENING_SECONDS, self._lobby_seconds(last.game, last.setup))
                else Evening()
            )
            computers = tuple(
                lobby.computer(occupant.name) for occupant in last.occupants if occupant.user is None
            )
            return await self._open(request, last.setup, evening, computers, unspoken=last.unspoken)
        request.live = tables.in_channel(channel)
        if request.live is None:
            return Refusal("game-over")
        return (
            await self.join(request)
            if (request.live.table.game, request.live.table.status) == (request.game, Status.LOBBY)
            else Refusal("channel-taken")
        )

    async def join(self, request: Request) -> Answer:
        live = request.live
        if live is None:
            return Refusal("lobby-closed")
        names = names_of(request)
        return (
            await self._refusal(request, lobby.join(live.table, request.user, *names, live.game.max_players))
            or await self._consent.obstacle(request, live, "join")
            or await with_edit(
                self._messages,
                self._renderer,
                request,
                self._seat(request, lambda draft: actions.join(draft, request.user, *names)),
            )
        )

    async def substitute(self, request: Request) -> Answer:
        live, number = request.live, request.detail.partition(":")[0]
        if live is None or not number.isdecimal():
            return Refusal("game-over")
        seat, names = Seat(int(number)), names_of(request)
        obstacle = (
            await self._refusal(request, lobby.substitute(live.table, request.user, *names, seat))
            or await self._consent.obstacle(request, live, "substitute", number)
            or await self._seat(request, lambda draft: actions.substitute(draft, request.user, *names, seat))
        )
        if obstacle:
            return obstacle
        for choice in live.game.choices(live.journal.view(seat), seat):
            # The seat's vote stands, but the reactions behind it were somebody else's.
            self._engine.change_vote(
                live, seat, choice.ballot, lambda voter_input: voter_input._replace(reactions=())
            )
        return Card(request.say("substitute-seated"))

    async def _seat(self, request: Request, sit_down: Action) -> Refusal | None:
        gender = await self._engine.store.people.gender(request.user)
        return await request.change(
            lambda draft: sit_down(draft) or actions.set_gender(draft, request.user, gender)
        )

    def _lobby_seconds(self, game: str, setup: Setup) -> float:
        return self._engine.games[game].game.conduct(setup.settings).lobby_seconds

    async def _refusal(self, request: Request, seated: Table | Refusal) -> Refusal | None:
        """Asked before the DM test, so that a refused person gets no DM that welcomes them."""
        if isinstance(seated, Refusal):
            return seated
        return await self._busy(request, seated.id)

    async def _busy(self, request: Request, table: int = 0) -> Refusal | None:
        """A tutorial gives way to a real game."""
        other = self._engine.tables.busy_at(request.user, request.game)
        if other and other.table.in_dms:
            await self._engine.change(other, actions.stop)
        return await busy_elsewhere(request, self._bus, table)

    def _link_and_post(self, draft: Draft) -> None:
        self._voice_links.link(draft)
        post_lobby(draft)

    async def _open(
        self,
        request: Request,
        setup: Setup,
        evening: Evening,
        computers: tuple[Occupant, ...],
        *,
        unspoken: bool = False,
    ) -> Answer:
        interaction = request.interaction
        assert interaction.guild_id is not None and interaction.channel_id is not None
        held, channel = interaction.app_permissions, interaction.channel
        if obstacle := permissions.obstacle(interaction, self._engine.now()):
            return obstacle
        if lacking := permissions.missing(permissions.REQUIRED, held, channel):
            return Refusal("permissions", {"list": permissions.explained(request.say, lacking)})
        if self._engine.tables.in_channel(interaction.channel_id):
            return Refusal("channel-taken")
        if not load.has_room(self._engine, self._api, self._renderer):
            return Refusal("too-many-tables")
        if not self._openings.allows(request.user):
            return Refusal("too-many-lobbies", {"limit": LOBBIES_A_MINUTE})
        if refusal := await self._busy(request):
            return refusal
        gender = await self._engine.store.people.gender(request.user)
        now, (name, username) = self._engine.now(), names_of(request)
        table = Table(
            id=self._engine.rng.getrandbits(62) + 1,
            game=request.game,
            guild=interaction.guild_id,
            channel=interaction.channel_id,
            language=setup.language or request.default_language,
            settings=setup.settings,
            host=request.user,
            occupants=(Occupant(request.user, name, username=username, gender=gender), *computers),
            opened_at=now,
            expires_at=now + self._lobby_seconds(request.game, setup),
            voice=setup.voice,
            unspoken=unspoken,
            evening=evening,
        )
        live = await self._engine.open(told_apart(table), self._link_and_post)
        if isinstance(live, Refusal):
            return live
        request.live = live
        say, dms = request.say, await self._consent.test(request, live)
        if not await _lobby_was_sent(live):
            return Refusal("lobby-not-sent")
        optional = permissions.missing(permissions.OPTIONAL, held, channel) if live.game.secretive else []
        no_muting = permissions.mute_warning(say, interaction.guild, setup.voice)
        return Card(
            lines(
                say("lobby-opened"),
                None if dms is Dms.OPEN else f"\n{say('dms-' + dms)}\n{say('dms-host-stays')}",
                f"\n{say('permissions-optional')}\n{permissions.explained(say, optional)}"
                if optional
                else None,
                no_muting and f"\n⚠️ {no_muting}",
            )
        )


async def _lobby_was_sent(live: LiveTable) -> bool:
    """False if Discord refused the lobby's message. One that is merely slow will still come."""
    item = live.outbox.items[0]
    for _ in range(SENDING_SECONDS * 10):
        if item.stage is not Stage.OWED:
            return item.message is not None
        await asyncio.sleep(0.1)
    return True


def _switch_language(draft: Draft, request: Request) -> Refusal | None:
    # A lobby posted by version 0.1 has a button, which names the language in its detail.
    language = next((code for code in (*request.values, request.detail) if code in languages()), None)
    return actions.set_up(draft, draft.table.setup._replace(language=language))


def _for_host(action: Callable[[Draft, Request], Refusal | None]) -> Handler:
    async def handle(request: Request) -> Answer:
        if request.live is None:
            return Refusal("lobby-closed")
        return await request.change(
            lambda draft: action(draft, request) if request.hosts(draft.table) else Refusal("host-only")
        )

    return handle
