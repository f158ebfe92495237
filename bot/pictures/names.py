"""Players' names as the font can write them, and the initials that stand for them in the cells."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.events import Seat
from bot.pictures.canvas import Fonts
from bot.text.catalogue import Say
from bot.text.plain import COMPUTER_MARK, NAME_LIMIT, one_line

# In a longer list, a number is quicker to look up than initials.
MOST_WITH_INITIALS = 20
_RIGHT_TO_LEFT = ("R", "AL")


class Label(NamedTuple):
    name: str
    initials: str
    computer: bool


def labels(seats: Sequence[Seat], names: Mapping[Seat, str], fonts: Fonts, say: Say) -> dict[Seat, Label]:
    found: dict[Seat, Label] = {}
    for seat in seats:
        given = names.get(seat, "")
        name = _writable(given, fonts)
        taken = {label.initials for label in found.values()}
        free = [i for i in _initials(name) if i not in taken and len(seats) <= MOST_WITH_INITIALS]
        found[seat] = Label(
            name or say("picture-seat", seat=seat), free[0] if free else str(seat), COMPUTER_MARK in given
        )
    return found


def _writable(name: str, fonts: Fonts) -> str:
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
