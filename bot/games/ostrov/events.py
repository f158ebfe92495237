"""Everything that can happen in a game of Ostrov 70."""

from dataclasses import dataclass

from bot.core.commands import Interruption
from bot.core.events import Event, Seat
from bot.games.ostrov.deck import Card, Step
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.sketch import Sketch


@dataclass(frozen=True, slots=True)
class GameBegan(Event):
    rules: Rules
    players: int


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    deck: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class StepBegan(Event):
    number: int
    step: Step
    deadline: float
    # False where the deadline only clears away a forgotten game.
    timed: bool


@dataclass(frozen=True, slots=True)
class Sketched(Event):
    seat: Seat
    sketch: Sketch


@dataclass(frozen=True, slots=True)
class Readied(Event):
    seat: Seat
    done: bool


@dataclass(frozen=True, slots=True)
class Placed(Event):
    seat: Seat
    island: str
    forfeited: bool


@dataclass(frozen=True, slots=True)
class SeatLeft(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class TimeGivenBack(Event):
    seconds: float
    outage: bool


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    interruption: Interruption | None
    # Of those who played to the end. Both are empty on paper.
    islands: dict[Seat, str]
    totals: dict[Seat, int]


ALL = (GameBegan, Shuffled, StepBegan, Sketched, Readied, Placed, SeatLeft, TimeGivenBack, GameEnded)
