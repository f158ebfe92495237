"""Everything that can happen in a game of Mafiáni."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.commands import Interruption
from bot.core.events import Event, Seat
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Phase, Question, Role, Side


@dataclass(frozen=True, slots=True)
class GameBegan(Event):
    rules: Rules
    players: int
    computers: tuple[Seat, ...]
    mafia: int


@dataclass(frozen=True, slots=True)
class RoleDealt(Event):
    seat: Seat
    role: Role


@dataclass(frozen=True, slots=True)
class RolesShown(Event):
    roles: dict[Seat, Role]


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    phase: Phase
    round: int
    began: float
    deadline: float


@dataclass(frozen=True, slots=True)
class BallotOpened(Event):
    ballot: str
    question: Question
    voters: tuple[Seat, ...]
    options: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Voted(Event):
    ballot: str
    voter: Seat
    target: Seat | None


@dataclass(frozen=True, slots=True)
class CountdownSet(Event):
    ballot: str
    closes_at: float | None


@dataclass(frozen=True, slots=True)
class BallotClosed(Event):
    ballot: str


@dataclass(frozen=True, slots=True)
class Answered(Event):
    asker: Seat
    suspect: Seat
    side: Side


@dataclass(frozen=True, slots=True)
class Nudged(Event):
    ballot: str


@dataclass(frozen=True, slots=True)
class LastCalled(Event):
    ballot: str
    deadline: float
    waiting_for: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class DeadlineExtended(Event):
    deadline: float


@dataclass(frozen=True, slots=True)
class LotDrawn(Event):
    among: tuple[Seat, ...]
    drawn: Seat


@dataclass(frozen=True, slots=True)
class MorningCame(Event):
    round: int
    victims: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Executed(Event):
    seat: Seat
    side: Side
    votes: int
    by_lot: bool


class Reprieve(StrEnum):
    NO_VOTES = "no-votes"
    STANDOFF = "standoff"


@dataclass(frozen=True, slots=True)
class NobodyExecuted(Event):
    reason: Reprieve


@dataclass(frozen=True, slots=True)
class SeatLeft(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class TimeGivenBack(Event):
    seconds: float
    outage: bool


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winner: Side | None
    interruption: Interruption | None
    roles: dict[Seat, Role]


ALL: tuple[type[Event], ...] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and Event in kind.__bases__
)
