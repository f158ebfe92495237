"""The commands of any table: help, status, the panel and its menu, leaving and stopping."""

from dataclasses import replace
from typing import Any

from bot.core.commands import Refusal
from bot.core.events import NARRATOR
from bot.core.table import Status
from bot.discord_ui.commands import table_votes
from bot.discord_ui.commands.casting import PICK, VOTE, cast
from bot.discord_ui.commands.reply_edit import with_edit
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Button, Card, lines
from bot.discord_ui.views.context import ViewContext
from bot.runtime import actions
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY
from bot.text.catalogue import translator
from bot.text.languages import for_reader

# As many as fit in one embed with the longest names.
PEOPLE_A_PAGE = 50


class TableCommands:
    def __init__(
        self, engine: Engine, messages: LiveMessages, renderer: Renderer, settings: Settings
    ) -> None:
        self._settings = settings
        self._messages = messages
        self._renderer = renderer
        self._engine = engine

    def commands(self) -> dict[str, Handler]:
        return {"help": self.help, "status": self.status, "leave": self.leave, "stop": table_votes.stop}

    def buttons(self) -> dict[str, Handler]:
        return {
            "help": self.help,
            "leave": self.leave,
            "panel": self.panel,
            "refresh": self.refresh,
            PICK: self.pick,
            VOTE: self.vote,
            "who": self.who,
            **table_votes.BUTTONS,
        }

    async def help(self, request: Request) -> Answer:
        say = request.say_as_clicked
        language = say.language
        if request.live is None:
            setup = await self._settings.server_setup(request.interaction.guild_id or 0, request.game)
            settings = setup.settings
            if not request.clicked:
                language = for_reader(language, setup.language)
        elif request.live.playing:
            # An upgrade may change the table's settings, for its rematch, and never the rules of its game.
            settings = request.live.game.settings_in_force(request.live.journal.view(None))
        else:
            settings = request.live.table.settings
        presenter = self._renderer.presenters[request.game]
        wording = say.wording or presenter.game.conduct(settings).wording
        return presenter.help(translator(language, wording), settings)

    async def status(self, request: Request) -> Answer:
        if request.live is None:
            return Refusal("no-table")
        context: ViewContext[Any] = ViewContext(request.live, None)
        if request.live.table.status is Status.LOBBY:
            return Card(
                request.say("status-lobby", count=len(context.table.occupants), link=context.link(LOBBY))
            )
        card = self._renderer.presenter(request.live).status(context)
        if not request.live.game.secretive:
            return card
        return replace(card, rows=(*card.rows, (Button(request.say("button-who"), context.target("who")),)))

    async def who(self, request: Request) -> Answer:
        """A mention shows the name that a person goes by now, whatever it was when they sat down."""
        if request.live is None or not request.live.playing:
            return Refusal("game-over")
        context: ViewContext[Any] = ViewContext(request.live, None)
        people = sorted((o.seat, o.user) for o in context.table.occupants if o.seat and o.user and not o.left)
        rest = people[request.number :]
        listed = (f"{context.player(seat)} · <@{user}>" for seat, user in rest[:PEOPLE_A_PAGE])
        more = Button(request.say("button-more"), context.target("who", str(request.number + PEOPLE_A_PAGE)))
        return Card(
            lines(request.say("who-about"), "", *listed), rows=((more,),) * (len(rest) > PEOPLE_A_PAGE)
        )

    async def panel(self, request: Request) -> Answer:
        if request.live is None or not request.live.playing:
            return Refusal("game-over")
        return self._panel(request, request.live)

    async def refresh(self, request: Request) -> Answer:
        panel = await self.panel(request)
        return Redraw(panel) if isinstance(panel, Card) else panel

    async def pick(self, request: Request) -> Answer:
        """From the panel's menu."""
        if request.live is None or not request.live.playing:
            return Refusal("game-over")
        note = await cast(request, request.live)
        return Redraw(self._panel(request, request.live, note and request.say(note)))

    async def vote(self, request: Request) -> Answer:
        """From a menu on the ballot itself. The reply edits the ballot, unless the vote is secret."""
        if request.live is None or not request.live.playing:
            return Refusal("game-over")
        return await with_edit(self._messages, self._renderer, request, self._vote(request, request.live))

    async def _vote(self, request: Request, live: LiveTable) -> Answer:
        if note := await cast(request, live):
            return Card(request.say(note))
        secret = live.conduct.secret_votes and request.interaction.guild_id
        return self._panel(request, live) if secret else None

    async def leave(self, request: Request) -> Answer:
        live = request.live
        narrates = live is not None and request.user == live.table.led_by
        if not (request.clicked or narrates) and (live is None or live.table.occupant(request.user) is None):
            # Whatever channel they type it in, they mean the table that they sit at.
            live = request.live = self._engine.tables.table_of(request.user, request.game)
        if live is None:
            return Refusal("not-seated")
        if request.clicked:
            # A stale lobby button must not cost anyone a seat in the running game.
            return await self._engine.change(
                live,
                lambda draft: (
                    Refusal("lobby-closed") if draft.playing else actions.leave(draft, request.user)
                ),
            )
        refusal = await request.change(lambda draft: actions.leave(draft, request.user))
        if narrates:
            return refusal or Card(request.say("narrator-stepped-down"))
        left = "left-game" if live.game.secretive else "left-open-game"
        return refusal or Card(request.say(left if live.table.dealt else "left-lobby"))

    def _panel(self, request: Request, live: LiveTable, note: str | None = None) -> Card:
        seat = live.table.seat_of(request.user)
        presenter = self._renderer.presenter(live)
        if request.user == live.table.led_by:
            card = presenter.panel(ViewContext(live, NARRATOR))
        elif seat is None:
            card, note = presenter.status(ViewContext(live, None)), request.say("panel-onlooker")
            if live.game.secretive and (wait := ViewContext(live, None).play_next_button()):
                card = replace(card, rows=(*card.rows, (wait,)))
        else:
            card = presenter.panel(ViewContext(live, seat))
        return replace(card, body=lines(f"⚠️ {note}", "", card.body)) if note else card
