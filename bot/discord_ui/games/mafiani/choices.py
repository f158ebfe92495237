"""The button that opens a move, and the names to choose from."""

from collections.abc import Sequence
from math import ceil

from discord import ButtonStyle

from bot.core.events import Seat
from bot.discord_ui.commands.casting import button_detail
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Button, Row, Target
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import Ballot, State
from bot.games.mafiani.table import guessing
from bot.narration.lines import Option
from bot.narration.terms import candidate, choice

MOVE = "move"
# A message has five rows, and the last is for its other buttons.
NAME_ROWS = 4
# Three names fit across a phone. Beyond four rows of four, a menu is easier to search.
NAMES_A_ROW = 3
MOST_NAMES = 16


def move_button(context: ViewContext[State]) -> Button:
    """The same for everyone and on every message. It names no ballot, so it opens the move of the moment."""
    return Button(context.say("button-move"), context.target(MOVE), ButtonStyle.primary, "👉")


def usual_buttons(context: ViewContext[State]) -> tuple[Button, ...]:
    return move_button(context), context.panel_button()


def guess_button(context: ViewContext[State]) -> Button | None:
    """The same button under another name, for a player who is out and may guess."""
    user = context.viewer and context.table.user_at(context.viewer)
    if not user or guessing.obstacle(context.table, context.view, user):
        return None
    return move_button(context)._replace(label=context.say("button-guess"), emoji="🔮")


def option_label(context: ViewContext[State], option: Seat, ballot: Ballot | None = None) -> str:
    named = choice(ballot.question, context.viewer, option) if ballot else candidate(option)
    return context.word(named.name) if isinstance(named, Option) else context.label(option)


def name_button(
    context: ViewContext[State], option: Seat, target: Target, *, chosen: bool, ballot: Ballot | None = None
) -> Button:
    style = ButtonStyle.success if chosen else ButtonStyle.secondary
    return Button(option_label(context, option, ballot), target, style, context.say.icon(seats.emoji(option)))


def in_rows(buttons: Sequence[Button]) -> tuple[Row, ...]:
    width = max(NAMES_A_ROW, ceil(len(buttons) / NAME_ROWS))
    return tuple(tuple(buttons[first : first + width]) for first in range(0, len(buttons), width))


def name_rows(context: ViewContext[State], ballot: Ballot, action: str) -> tuple[Row, ...]:
    """For one voter's eyes. Empty where there are too many names for buttons."""
    if len(ballot.options) > MOST_NAMES:
        return ()
    chosen = None if context.viewer is None else ballot.votes.get(context.viewer)
    targets = {option: context.target(action, button_detail(ballot.id, option)) for option in ballot.options}
    return in_rows(
        [name_button(context, o, target, chosen=o == chosen, ballot=ballot) for o, target in targets.items()]
    )
