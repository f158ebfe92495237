"""What a finished table leaves on its people's records."""

from typing import NamedTuple

from bot.core.game import Result
from bot.core.table import Table


class Performance(NamedTuple):
    user: int
    name: str
    role: str
    won: bool
    # The side that they are rated with, or None if this game leaves their rating alone.
    team: str | None
    votes: int
    hits: int
    points: int | None = None


class Finish(NamedTuple):
    table: Table
    # None for a game that was not played to its end.
    outcome: str | None
    performances: tuple[Performance, ...]


def finish(table: Table, result: Result | None) -> Finish:
    """A seat is rated for the person it was dealt to, so that leaving escapes no loss."""
    if result is None:
        return Finish(table, None, ())
    rated = all(sitter.user is not None for sitter in table.sitters)
    performances = []
    for stint in result.stints:
        sitter = [sitter for sitter in table.sitters if sitter.seat == stint.seat][stint.holder]
        if sitter.user is not None:
            team = stint.team if rated and stint.holder == 0 else None
            won = stint.seat in result.winners
            performances.append(
                Performance(
                    sitter.user, sitter.name, stint.role, won, team, stint.votes, stint.hits, stint.points
                )
            )
    return Finish(table, result.outcome, tuple(performances))
