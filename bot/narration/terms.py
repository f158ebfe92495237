"""The names of things that many lines mention."""

from collections.abc import Iterable

from bot.core.events import Seat
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Death, Role
from bot.narration.lines import Line, Option, Player

OPTIONS = {NOBODY: "option-nobody", GUILTY: "option-guilty", INNOCENT: "option-innocent"}


def players(seats: Iterable[Seat]) -> list[Player]:
    return [Player(seat) for seat in seats]


def candidate(seat: Seat) -> Player | Option:
    return Option(seat, Line(OPTIONS[seat])) if seat in OPTIONS else Player(seat)


def role_name(role: Role | str) -> Line:
    return Line(f"role-{role}")


def role_of(seat: Seat, role: Role) -> Line:
    """Only for readers who know that the seat has the role, since the word agrees with its holder."""
    return Line(f"role-{role}", holder=Player(seat))


def time_of(death: Death) -> Line:
    return Line("fate", when="day" if death.by_day else "night", round=death.round)
