"""The pieces that a narrator's screens are made of. A tap comes back as a list of words."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

from discord import ButtonStyle

from bot.core.events import Seat
from bot.discord_ui.commands.request import Request
from bot.discord_ui.games.mafiani.choices import MOST_NAMES, in_rows
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import (
    BODY_LIMIT,
    BUTTONS_A_ROW,
    Button,
    Card,
    Colour,
    Menu,
    Option,
    Row,
    Target,
    lines,
)
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import State
from bot.narration.terms import OPTIONS
from bot.text import lists

# Makes the target of a control from the words that its tap is to bring back.
Link: TypeAlias = Callable[..., Target]

PAGE = "page"
# It only keeps apart the ids of two menus that ask the same.
_PART = "~"
# Kept free in a card, for a warning above it.
_MARGIN = 600


def words(request: Request) -> list[str]:
    return [word for word in request.detail.split(":") if word and not word.startswith(_PART)] + list(
        request.values
    )


def numbers(said: Sequence[str]) -> list[Seat]:
    return [Seat(int(word)) for word in said if word.isdecimal()]


def label(context: ViewContext[State], option: Seat) -> str:
    return context.say(OPTIONS[option]) if option in OPTIONS else context.label(option)


def pick(
    context: ViewContext[State],
    options: Sequence[Seat],
    link: Link,
    *said: object,
    chosen: Collection[Seat] = (),
    labels: Mapping[Seat, str] | None = None,
) -> tuple[Row, ...]:
    """Buttons or menus, by the size of the table alone, so that a choice takes everyone as many taps."""
    named = {option: (labels or {}).get(option) or label(context, option) for option in options}
    icons = {option: context.say.icon(seats.emoji(option)) for option in options}
    if len(context.view.seats) < MOST_NAMES:
        styles = {True: ButtonStyle.success, False: ButtonStyle.secondary}
        return in_rows([Button(named[o], link(*said, o), styles[o in chosen], icons[o]) for o in options])
    parts = (
        options[first:][: seats.PER_MESSAGE + 1] for first in range(0, len(options), seats.PER_MESSAGE + 1)
    )
    return tuple(
        (
            Menu(
                f"{named[part[0]]} – {named[part[-1]]}",
                link(*said, f"{_PART}{number}"),
                tuple(Option(named[o], str(o), icons[o], o in chosen) for o in part),
            ),
        )
        for number, part in enumerate(parts)
    )


def screen(
    context: ViewContext[State],
    title: str,
    text: Iterable[str | None],
    link: Link,
    rows: Sequence[Row] = (),
    buttons: Iterable[Button | None] = (),
    page: int = 0,
) -> Card:
    """They all have one colour, which a neighbour can see from across the room."""
    shown = lines(*text).splitlines()
    # An empty line rides with the one after it, so that no page begins or ends with a gap.
    spaced = (line if before else f"\n{line}" for before, line in pairwise(["", *shown]) if line)
    pages = lists.pages(spaced, BODY_LIMIT - _MARGIN)
    page %= len(pages)
    more = Button(f"{context.say('button-more')} ({page + 1}/{len(pages)})", link(PAGE, page + 1))
    own = [*filter(None, buttons), *[more] * (len(pages) > 1)]
    last = (tuple(own[first:][:BUTTONS_A_ROW]) for first in range(0, len(own), BUTTONS_A_ROW))
    return Card(lines(pages[page]), title, Colour.GOLD, rows=(*rows, *last))


def page_of(said: Sequence[str]) -> int:
    return next(iter(numbers(said)), 0) if said[:1] == [PAGE] else 0


def back(context: ViewContext[State], link: Link, *said: object) -> Button:
    return Button(context.say("button-go-back"), link(*said or (PAGE, 0)), emoji="⬅️")
