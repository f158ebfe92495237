"""The points of a season."""

from bot.core.performances import Finish, Performance

LEAST_PEOPLE = 4
FOR_STAYING = 1
FOR_A_WIN = 3


def counts(finish: Finish) -> bool:
    """Computers may fill the table up, but are not counted."""
    seats = {occupant.seat for occupant in finish.table.occupants if occupant.user is not None}
    return finish.outcome is not None and len(seats) >= LEAST_PEOPLE


def points(performance: Performance) -> int:
    return FOR_A_WIN if performance.won else 0 if performance.left else FOR_STAYING
