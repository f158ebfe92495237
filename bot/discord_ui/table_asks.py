"""What can be asked at any table: help, status, the panel and its menu, leaving and stopping."""

from dataclasses import replace
from typing import Any

from bot.core.commands import Refusal
from bot.core.table import Status
from bot.discord_ui import votes
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import Button, Card, lines
from bot.discord_ui.rides import with_edit
from bot.discord_ui.scene import Scene
from bot.discord_ui.settings import Settings
from bot.discord_ui.wire import Wire
from bot.runtime import actions
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY
from bot.text.catalogue import LANGUAGES, voice

# As many as fit in one embed with the longest names.
PEOPLE_A_PAGE = 50


class TableAsks:
    def __init__(self, wire: Wire, settings: Settings) -> None:
        self._settings = settings
        self._wire = wire
        self._engine = wire.engine

    def commands(self) -> dict[str, Handler]:
        return {"help": self.help, "status": self.status, "leave": self.leave, "stop": votes.stop}

    def buttons(self) -> dict[str, Handler]:
        return {
            "help": self.help,
            "leave": self.leave,
            "panel": self.panel,
            "refresh": self.refresh,
            "pick": self.pick,
            "vote": self.vote,
            "who": self.who,
            **votes.BUTTONS,
        }

    async def help(self, ask: Ask) -> Answer:
        # The button names its language, so that it works after its table is gone.
        say = voice(ask.detail) if ask.detail in LANGUAGES else ask.say
        if ask.live is None:
            settings = (await self._settings.server_setup(ask.interaction.guild_id or 0, ask.game)).settings
        elif ask.live.playing:
            # An upgrade may change the table's settings, for its rematch, and never the rules of its game.
            settings = ask.live.journal.view(None).rules.model_dump(mode="json")
        else:
            settings = ask.live.table.settings
        return self._wire.presenters[ask.game].help(say, settings)

    async def status(self, ask: Ask) -> Answer:
        if ask.live is None:
            return Refusal("no-table")
        scene: Scene[Any] = Scene(ask.live, None)
        if ask.live.table.status is Status.LOBBY:
            return Card(ask.say("status-lobby", count=len(scene.table.sitters), link=scene.link(LOBBY)))
        card = self._wire.presenter(ask.live).status(scene)
        if not ask.live.game.secretive:
            return card
        return replace(card, rows=(*card.rows, (Button(ask.say("button-who"), scene.target("who")),)))

    async def who(self, ask: Ask) -> Answer:
        """A mention shows the name that a person goes by now, whatever it was when they sat down."""
        if ask.live is None or not ask.live.playing:
            return Refusal("game-over")
        scene: Scene[Any] = Scene(ask.live, None)
        people = sorted((s.seat, s.user) for s in scene.table.sitters if s.seat and s.user and not s.left)
        rest = people[ask.number :]
        listed = (f"{scene.player(seat)} · <@{user}>" for seat, user in rest[:PEOPLE_A_PAGE])
        more = Button(ask.say("button-more"), scene.target("who", str(ask.number + PEOPLE_A_PAGE)))
        return Card(lines(ask.say("who-about"), "", *listed), rows=((more,),) * (len(rest) > PEOPLE_A_PAGE))

    async def panel(self, ask: Ask) -> Answer:
        if ask.live is None or not ask.live.playing:
            return Refusal("game-over")
        return self._panel(ask, ask.live)

    async def refresh(self, ask: Ask) -> Answer:
        panel = await self.panel(ask)
        return Redraw(panel) if isinstance(panel, Card) else panel

    async def pick(self, ask: Ask) -> Answer:
        """From the panel's menu."""
        if ask.live is None or not ask.live.playing:
            return Refusal("game-over")
        note = await self._cast(ask, ask.live)
        return Redraw(self._panel(ask, ask.live, note and ask.say(note)))

    async def vote(self, ask: Ask) -> Answer:
        """From a menu on the ballot itself. The reply edits the ballot, unless the vote is secret."""
        if ask.live is None or not ask.live.playing:
            return Refusal("game-over")
        return await with_edit(self._wire, ask, self._vote(ask, ask.live))

    async def _vote(self, ask: Ask, live: LiveTable) -> Answer:
        if note := await self._cast(ask, live):
            return Card(ask.say(note))
        secret = live.table.settings.get("secret_votes") and ask.interaction.guild_id
        return self._panel(ask, live) if secret else None

    async def _cast(self, ask: Ask, live: LiveTable) -> str | None:
        """A choice, or with no value a withdrawal. Returns the key of what to tell the voter, if anything."""
        ballot, seat = ask.detail.partition(":")[0], live.table.seat_of(ask.user)
        choice = None if seat is None else live.choice(seat, ballot)
        if seat is None or choice is None:
            return "refused-ballot-closed"
        if ask.values and ask.number not in choice.options:
            return "refused-not-an-option"
        self._engine.gesture(live, seat, ballot, lambda hand: hand.pick(ask.number if ask.values else None))
        await self._engine.change(live, lambda draft: None)
        return "vote-waiting" if live.hands.waiting((ballot, seat)) else None

    async def leave(self, ask: Ask) -> Answer:
        live = ask.live
        if not ask.clicked and (live is None or live.table.sitter(ask.user) is None):
            # Whatever channel they type it in, they mean the table that they sit at.
            live = ask.live = self._engine.tables.table_of(ask.user, ask.game)
        if live is None:
            return Refusal("not-seated")
        if ask.clicked:
            # A stale lobby button must not cost anyone a seat in the running game.
            return await self._engine.change(
                live,
                lambda draft: Refusal("lobby-closed") if draft.playing else actions.leave(draft, ask.user),
            )
        refusal = await ask.change(lambda draft: actions.leave(draft, ask.user))
        return refusal or Card(ask.say("left-game" if live.table.dealt else "left-lobby"))

    def _panel(self, ask: Ask, live: LiveTable, note: str | None = None) -> Card:
        seat = live.table.seat_of(ask.user)
        presenter = self._wire.presenter(live)
        if seat is None:
            card, note = presenter.status(Scene(live, None)), ask.say("panel-onlooker")
        else:
            card = presenter.panel(Scene(live, seat))
        return replace(card, body=lines(f"⚠️ {note}", "", card.body)) if note else card
