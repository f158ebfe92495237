"""What the narrator calls each player."""

from collections import Counter

from bot.core.events import Seat
from bot.core.table import Table
from bot.speech.sentences import sayable_name
from bot.text.catalogue import Translator


def spoken_names(table: Table, say: Translator) -> dict[Seat, str]:
    """The word for a seat's emoji stands in for a name that cannot be said, and tells namesakes apart.

    It also follows a name that would be taken for such a word, or for "nobody".
    """
    seated = {occupant.seat: occupant for occupant in table.occupants if occupant.seat is not None}
    names = {seat: sayable_name(occupant.display_name) for seat, occupant in seated.items()}
    signs = {seat: say("spoken-seat", seat=seat) for seat in names}
    bearers = Counter(
        [*(name or signs[seat] for seat, name in names.items()), *say("spoken-nobody").split(", ")]
    )

    def called(seat: Seat, name: str) -> str:
        if name and bearers[name] == 1:
            return name
        return say("spoken-namesake", name=name, sign=signs[seat]) if name else signs[seat]

    return {seat: called(seat, name) for seat, name in names.items()}
