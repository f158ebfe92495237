"""What the narrator calls each player."""

from collections import Counter

from bot.core.events import Seat
from bot.core.table import Table
from bot.speech.sentences import sayable_name
from bot.text.catalogue import Translator


def spoken_names(table: Table, say: Translator) -> dict[Seat, str]:
    """The word for a seat's emoji stands in for a name that cannot be said, and tells namesakes apart."""
    seated = {occupant.seat: occupant for occupant in table.occupants if occupant.seat is not None}
    names = {seat: sayable_name(occupant.display_name) for seat, occupant in seated.items()}
    bearers = Counter(names.values())

    def called(seat: Seat, name: str) -> str:
        if name and bearers[name] == 1:
            return name
        sign = say("spoken-seat", seat=seat)
        return say("spoken-namesake", name=name, sign=sign) if name else sign

    return {seat: called(seat, name) for seat, name in names.items()}
