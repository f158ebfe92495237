"""Everything that can happen in a game of Mafiáni."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.core.commands import Interruption
from bot.core.events import Event, Seat
from bot.games.mafiani.remarks import Remark
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Assertion, Cause, Motion, Phase, Question, Role, Side


@dataclass(frozen=True, slots=True)
class GameBegan(Event):
    rules: Rules
    players: int
    computers: tuple[Seat, ...]
    mafia: int
    tutorial: bool = False


@dataclass(frozen=True, slots=True)
class ClocksSet(Event):
    utc_offsets: tuple[tuple[float, int], ...]


@dataclass(frozen=True, slots=True)
class RoleDealt(Event):
    seat: Seat
    role: Role


@dataclass(frozen=True, slots=True)
class MafiaMet(Event):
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
class NightReminded(Event):
    pass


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
    # Filled only where a house rule shows roles, as is `role` below.
    roles: dict[Seat, Role]


class Basis(StrEnum):
    """What singled a player out."""

    VOTES = "votes"
    LOT = "lot"
    LAST_VICTIM = "last-victim"


@dataclass(frozen=True, slots=True)
class Accused(Event):
    seat: Seat
    basis: Basis


@dataclass(frozen=True, slots=True)
class Executed(Event):
    seat: Seat
    side: Side | None
    role: Role | None
    votes: int
    basis: Basis


class Reprieve(StrEnum):
    NO_VOTES = "no-votes"
    STANDOFF = "standoff"
    TIE = "tie"
    SPARED = "spared"
    ACQUITTED = "acquitted"


@dataclass(frozen=True, slots=True)
class NobodyExecuted(Event):
    reason: Reprieve
    basis: Basis


@dataclass(frozen=True, slots=True)
class Died(Event):
    """A death that follows from another."""

    seat: Seat
    cause: Cause
    role: Role | None


@dataclass(frozen=True, slots=True)
class TookPart(Event):
    """All that the town learns of a secret vote while the ballot is open."""

    ballot: str
    voter: Seat
    voted: bool


@dataclass(frozen=True, slots=True)
class Counted(Event):
    ballot: str
    totals: dict[Seat, int]


@dataclass(frozen=True, slots=True)
class VictimShown(Event):
    victim: Seat | None


@dataclass(frozen=True, slots=True)
class LoversBound(Event):
    sides: dict[Seat, Side]


@dataclass(frozen=True, slots=True)
class Survived(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class PotionUsed(Event):
    """In a shared night, the player whom the witch watched over was the victim."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class VoteTaken(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class MayorRevealed(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class HunterFell(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class HunterDone(Event):
    seat: Seat
    shot: bool


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    by: Seat
    assertion: Assertion
    about: Seat
    # Part of a computer's remark, which announces it.
    spoken: bool = False


@dataclass(frozen=True, slots=True)
class Remarked(Event):
    remark: Remark
    claims: tuple[tuple[Assertion, Seat], ...]
    ballot: str
    seconds_in: float


@dataclass(frozen=True, slots=True)
class Suspected(Event):
    """What a computer thought as it voted: who is mafia, or without a percentage, who is Cattani."""

    seat: Seat
    suspect: Seat
    percent: int | None


class Departure(StrEnum):
    LEFT = "left"
    UNSEATED = "unseated"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class SeatLeft(Event):
    """A computer holds the seat from now on. While its player lives, it is on offer under this number."""

    seat: Seat
    why: Departure
    offer: int | None


@dataclass(frozen=True, slots=True)
class VoteMissed(Event):
    seat: Seat
    days: int


@dataclass(frozen=True, slots=True)
class SeatOffered(Event):
    """Its absent player keeps the seat until somebody takes it."""

    seat: Seat
    offer: int


@dataclass(frozen=True, slots=True)
class SeatTaken(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Briefed(Event):
    """A substitute learns what the seat knows. `ballots` has the number of options on each secret one."""

    seat: Seat
    ballots: dict[str, int]


@dataclass(frozen=True, slots=True)
class WatchBegan(Event):
    seat: Seat
    roles: dict[Seat, Role]


class Move(NamedTuple):
    question: Question
    actor: Seat
    target: Seat | None


@dataclass(frozen=True, slots=True)
class MovesSeen(Event):
    round: int
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Proposed(Event):
    number: int
    motion: Motion
    target: Seat | None
    by: Seat


@dataclass(frozen=True, slots=True)
class Backed(Event):
    number: int
    by: Seat


@dataclass(frozen=True, slots=True)
class Carried(Event):
    number: int


@dataclass(frozen=True, slots=True)
class Paused(Event):
    at: float


@dataclass(frozen=True, slots=True)
class Resumed(Event):
    seconds: float


@dataclass(frozen=True, slots=True)
class TimeAdded(Event):
    seconds: float


@dataclass(frozen=True, slots=True)
class DebateEnded(Event):
    # The turn's new deadline. None where the events that close the turn follow at once.
    deadline: float | None = None


@dataclass(frozen=True, slots=True)
class DayExcused(Event):
    """Nobody is counted absent today."""


@dataclass(frozen=True, slots=True)
class ComputersLeftAlone(Event):
    pass


@dataclass(frozen=True, slots=True)
class TimeGivenBack(Event):
    seconds: float
    outage: bool


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winner: Side | None
    winners: tuple[Seat, ...]
    interruption: Interruption | None
    roles: dict[Seat, Role]


ALL: tuple[type[Event], ...] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and Event in kind.__bases__
)
