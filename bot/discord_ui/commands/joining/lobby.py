"""Coming to a table: the lobby's buttons, and taking a free seat."""

from collections.abc import Callable

from bot.core import lobby
from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.core.table import Status, Table
from bot.discord_ui.commands.joining.opening import Opener
from bot.discord_ui.commands.joining.sitting_down import make_free, names_of
from bot.discord_ui.commands.reply_edit import with_edit
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Card
from bot.runtime import actions
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.draft import Draft
from bot.runtime.engine import Action, Engine
from bot.text.languages import languages


class Lobbies:
    def __init__(
        self,
        engine: Engine,
        messages: LiveMessages,
        renderer: Renderer,
        bus: ClusterBus | None,
        opener: Opener,
    ) -> None:
        self._messages = messages
        self._renderer = renderer
        self._engine = engine
        self._bus = bus
        self._opener = opener
        self._consent = opener.consent

    def commands(self) -> dict[str, Handler]:
        return {"new": self._opener.new}

    def buttons(self) -> dict[str, Handler]:
        return {
            "join": self.join,
            "here": self.here,
            "rematch": self.rematch,
            "substitute": self.substitute,
            "add-computer": _for_host(lambda draft, request: actions.add_computer(draft)),
            "remove-computer": _for_host(lambda draft, request: actions.remove_computer(draft)),
            "language": _for_host(_switch_language),
            "link-narrator": _for_host(lambda draft, request: actions.set_unspoken(draft, False)),
            "unlink-narrator": _for_host(lambda draft, request: actions.set_unspoken(draft, True)),
        }

    async def rematch(self, request: Request) -> Answer:
        """The first to press opens a lobby that follows the channel's last game, and the others join it."""
        tables, channel = self._engine.tables, request.interaction.channel_id or 0
        last = await self._engine.store.latest(request.table_id)
        if last is not None and not tables.in_channel(channel):
            opened = await self._opener.rematch(request, last)
            # Somebody else may have pressed it at the same moment.
            if not isinstance(opened, Refusal) or not tables.in_channel(channel):
                return opened
        request.live = tables.in_channel(channel)
        if request.live is None:
            return Refusal("game-over")
        is_lobby = (request.live.table.game, request.live.table.status) == (request.game, Status.LOBBY)
        return await self.here(request) if is_lobby else Refusal("channel-taken")

    async def here(self, request: Request) -> Answer:
        """The same as Join, from a message that shows no seats."""
        answer = await self.join(request)
        return Card(request.say("seat-is-yours")) if answer in (None, Refusal("already-seated")) else answer

    async def join(self, request: Request) -> Answer:
        live = request.live
        if live is None:
            return Refusal("lobby-closed")
        names, seated = names_of(request), live.table.occupant(request.user)
        has_consented = seated is not None and seated.tapped_at is not None
        return (
            await self._refusal(request, lobby.join(live.table, request.user, *names, live.game.max_players))
            or (None if has_consented else await self._consent.obstacle(request, live, "join"))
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

    async def _refusal(self, request: Request, seated: Table | Refusal) -> Refusal | None:
        """Asked before the DM test, so that a refused person gets no DM that welcomes them."""
        return seated if isinstance(seated, Refusal) else await make_free(request, self._bus, seated.id)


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
