"""The form that asks for a player's private sign, and what the circle is told of the tries that missed."""

from collections import Counter
from collections.abc import Sequence

from bot.core.events import Seat
from bot.discord_ui.commands.request import Prompt
from bot.discord_ui.games.mafiani.narrating.layout import Link
from bot.discord_ui.views.cards import Field
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.room.signs import Signs
from bot.games.mafiani.state import State

SIGNED = "signed"
# With room for stray spaces.
TYPED_LIMIT = 8


def form(context: ViewContext[State], seat: Seat, said: Sequence[str], link: Link) -> Prompt:
    """It comes back as `SIGNED`, the words of the tap that opened it, and what was typed."""
    return Prompt(context.label(seat), link(SIGNED, *said), (Field(context.say("field-sign"), TYPED_LIMIT),))


def misses(context: ViewContext[State], signs: Signs) -> str | None:
    tries = Counter(miss.seat for miss in signs.missed_today(context.view))
    names = ", ".join(f"{context.name(seat)} ({count}×)" for seat, count in sorted(tries.items()))
    return f"🔑 {context.say('room-sign-misses')} {names}" if tries else None
