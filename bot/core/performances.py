"""What a finished table adds to its people's statistics."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.core.game import Result
from bot.core.table import Table


class Performance(NamedTuple):
    user: int
    name: str
    role: str
    seat_won: bool
    # The side that they are rated with, or None if this game leaves their rating alone.
    team: str | None
    votes: int
    hits: int
    points: int | None = None
    left: bool = False
    achievements: tuple[str, ...] = ()

    @property
    def won(self) -> bool:
        """The one rule for every score: leaving never earns a win."""
        return self.seat_won and not self.left


class Finish(NamedTuple):
    table: Table
    # None for a game that was not played to its end.
    outcome: str | None
    performances: tuple[Performance, ...]
    # When the evening is over, unless the channel plays on.
    evening_ends_at: float = 0


def finish(table: Table, result: Result | None) -> Finish:
    if result is None:
        return Finish(table, None, ())
    return Finish(table, result.outcome, tuple(performances(table, result)))


def performances(table: Table, result: Result) -> Iterator[Performance]:
    """A seat is rated for the person it was dealt to, so that leaving escapes no loss."""
    rated = table.narrator is None and all(occupant.user is not None for occupant in table.occupants)
    for stint in result.stints:
        occupant = [occupant for occupant in table.occupants if occupant.seat == stint.seat][stint.holder]
        if occupant.user is not None:
            yield Performance(
                occupant.user,
                occupant.name,
                stint.role,
                stint.seat in result.winners,
                stint.team if rated and stint.holder == 0 else None,
                stint.votes,
                stint.hits,
                stint.points,
                stint.left,
                stint.achievements,
            )
