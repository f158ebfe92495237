"""What can be asked at any table: help, status, the panel and its menu, leaving and stopping."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.commands import Refusal
from bot.core.table import Status
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import Card, lines
from bot.discord_ui.rides import with_edit
from bot.discord_ui.scene import Scene
from bot.discord_ui.wire import Wire
from bot.runtime import actions
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY
from bot.text.catalogue import LANGUAGES, voice


class TableAsks:
    def __init__(self, wire: Wire, defaults: Mapping[str, Mapping[str, Any]]) -> None:
        self._defaults = defaults
        self._wire = wire
        self._engine = wire.engine

    def commands(self) -> dict[str, Handler]:
        return {"help": self.help, "status": self.status, "leave": self.leave, "stop": self.stop}

    def buttons(self) -> dict[str, Handler]:
        return {
            "help": self.help,
            "leave": self.leave,
            "panel": self.panel,
            "refresh": self.refresh,
            "pick": self.pick,
            "vote": self.vote,
        }

    async def help(self, ask: Ask) -> Answer:
        # The button names its language, so that it works after its table is gone.
        say = voice(ask.detail) if ask.detail in LANGUAGES else ask.say
        settings = ask.live.table.settings if ask.live else self._defaults[ask.game]
        return self._wire.presenters[ask.game].help(say, settings)

    async def status(self, ask: Ask) -> Answer:
        if ask.live is None:
            return Refusal("no-table")
        scene: Scene[Any] = Scene(ask.live, None)
        if ask.live.table.status is Status.LOBBY:
            return Card(ask.say("status-lobby", count=len(scene.table.sitters), link=scene.link(LOBBY)))
        return self._wire.presenter(ask.live).status(scene)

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

    async def stop(self, ask: Ask) -> Answer:
        if ask.live is None:
            return Refusal("no-table")
        refusal = await ask.change(
            lambda draft: actions.stop(draft) if ask.hosts(draft.table) else Refusal("host-only")
        )
        return refusal or Card(ask.say("stopped"))

    def _panel(self, ask: Ask, live: LiveTable, note: str | None = None) -> Card:
        seat = live.table.seat_of(ask.user)
        presenter = self._wire.presenter(live)
        if seat is None:
            card, note = presenter.status(Scene(live, None)), ask.say("panel-onlooker")
        else:
            card = presenter.panel(Scene(live, seat))
        return replace(card, body=lines(f"⚠️ {note}", "", card.body)) if note else card
