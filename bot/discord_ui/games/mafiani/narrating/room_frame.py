"""What all of a room's screens share: the words of their taps, and the usual buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord_ui.games.mafiani.narrating import layout
from bot.discord_ui.games.mafiani.narrating.layout import Link
from bot.discord_ui.views.cards import Button, Card, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.room.room import Room
from bot.games.mafiani.state import State

NEXT, CHOOSE, UNDO, LAST = "next", "choose", "undo", "last"
MORE, STOP, STOPPED, ROLES = "more", "stop", "stopped", "roles"
HOME, RESUME = "home", "resume"
PICTURE, STORY, RECORD, AGAIN = "picture", "story", "record", "again"


class Frame:
    def __init__(self, context: ViewContext[State], room: Room, link: Link, page: int = 0) -> None:
        self._context, self._room, self._link = context, room, link
        self._say, self._view, self._step = context.say, context.view, room.step
        self._page = page

    def _screen(
        self, title: str, text: Sequence[str | None], rows: Sequence[Row] = (), onward: str = "button-next"
    ) -> Card:
        say, link = self._say, self._link
        buttons = (
            Button(say(onward), link(NEXT), ButtonStyle.success, "▶️"),
            Button(say("button-undo"), link(UNDO), emoji="↩️") if self._room.may_undo else None,
            Button(say("button-room-more"), link(MORE), emoji="🎛️"),
        )
        return layout.screen(self._context, title, text, link, rows, buttons, self._page)
