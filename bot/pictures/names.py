"""Players' names as the font can write them, and the initials that stand for them in the cells."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.events import Seat
from bot.core.gender import Gender, gender_of
from bot.pictures.canvas import Fonts
from bot.pictures.chart import Chart
from bot.pictures.signs import Sign
from bot.text.catalogue import Translator
from bot.text.plain import NAME_LIMIT, one_line

# In a longer list, a number is quicker to look up than initials.
MOST_WITH_INITIALS = 20
_RIGHT_TO_LEFT = ("R", "AL")
ARROW = " → "


class Holders(NamedTuple):
    """Who played a seat. As in the story, one that changed hands goes by its first and last holder."""

    # All who sat there, in order.
    people: Sequence[str]
    dealt_to_computer: bool = False
    taken_over: bool = False

    @property
    def shown(self) -> Sequence[str]:
        first, *later = self.people
        return [first] if self.taken_over else [first, *later[-1:]]

    @property
    def gender(self) -> Gender:
        return gender_of(self.people[0]) if len(self.people) == 1 else Gender.NEITHER


class Label(NamedTuple):
    # A computer that took the seat over is an empty name, which its icon follows.
    names: tuple[str, ...]
    initials: str
    computer: bool
    gender: Gender = Gender.NEITHER


def holders(chart: Chart, occupants: Mapping[Seat, Sequence[str]]) -> dict[Seat, Holders]:
    last = {handover.seat: handover.sign for handover in chart.handovers}
    return {
        seat: Holders(occupants.get(seat) or [""], seat in chart.computers, last.get(seat) is Sign.COMPUTER)
        for seat in chart.state.seats
    }


def labels(seats: Mapping[Seat, Holders], fonts: Fonts, say: Translator) -> dict[Seat, Label]:
    found: dict[Seat, Label] = {}
    for seat, held in seats.items():
        names = [writable(name, fonts) for name in held.shown]
        taken = {label.initials for label in found.values()}
        free = [i for i in _initials(names[0]) if i not in taken and len(seats) <= MOST_WITH_INITIALS]
        found[seat] = Label(
            (*(name or say("picture-seat", seat=seat) for name in names), *[""] * held.taken_over),
            free[0] if free else str(seat),
            held.dealt_to_computer or held.taken_over,
            held.gender,
        )
    return found


def writable(name: str, fonts: Fonts) -> str:
    """Empty if no letter or digit is left. Ornamental alphabets become the plain one."""
    plain = unicodedata.normalize("NFKC", one_line(name)[: 2 * NAME_LIMIT])
    # Loose accents pile up into the next row, and Pillow's own engine would write Arabic backwards.
    kept = (
        c
        for c in plain
        if unicodedata.category(c)[0] not in "MC"
        and unicodedata.bidirectional(c) not in _RIGHT_TO_LEFT
        and fonts.has(c)
    )
    name = " ".join("".join(kept).split())[: 2 * NAME_LIMIT]
    return name if any(c.isalnum() for c in name) else ""


def _initials(name: str) -> list[str]:
    """The best first. Each starts with a letter, so that none can be another seat's number."""
    letters = [c for c in name if c.isalnum()]
    if not letters or not letters[0].isalpha():
        return []
    # Only the Latin capitals are sure to be in the font, and some letters' capitals are two.
    first = letters[0].upper() if letters[0] < "ƀ" and letters[0] != "ß" else letters[0]
    return [first + other for other in letters[1:]] or [first]
