"""What a chapter can say. A new kind of fact needs a class here and a case in the debrief's `chapters`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bot.core.events import Seat
from bot.games.mafiani.events import Basis, Change, Departure, Harm, Hit, Reprieve, Resolved, Suspected
from bot.games.mafiani.state import Assertion, Cause, Question, Report, Role, Side, State, Status

_UNDEALT = State()


@dataclass(frozen=True, slots=True)
class Fact:
    # The game as it stood, since a seat is told by the role and the side that it had at the time.
    then: State = field(default=_UNDEALT, kw_only=True, compare=False, repr=False)


F = TypeVar("F", bound=Fact)


@dataclass(slots=True)
class Chapter:
    night: bool
    round: int
    facts: list[Fact] = field(default_factory=list)
    # None by day, and for a night that the game did not see out.
    resolved: Resolved | None = field(default=None, compare=False)

    def all(self, kind: type[F]) -> Iterator[F]:
        return (fact for fact in self.facts if isinstance(fact, kind))


class Finding(NamedTuple):
    """What an inspection told its maker, and what may have fooled it."""

    report: Report
    framed: tuple[Seat, ...] = ()
    disguised: tuple[Seat, ...] = ()
    random: bool = False


@dataclass(frozen=True, slots=True)
class CalledInVain(Fact):
    """Cattani was called, and was dead."""


@dataclass(frozen=True, slots=True)
class Acted(Fact):
    """A use of an ability. A yes or no has no targets."""

    question: Question
    actor: Seat
    chosen: tuple[Seat, ...] = ()
    reached: tuple[Seat, ...] = ()
    blocked: bool = False
    finding: Finding | None = None


@dataclass(frozen=True, slots=True)
class Idled(Fact):
    question: Question
    actor: Seat
    # They chose nobody, rather than let the time run out.
    declined: bool = False


@dataclass(frozen=True, slots=True)
class TieBroken(Fact):
    judge: Seat
    option: Seat | None


@dataclass(frozen=True, slots=True)
class Disguised(Fact):
    seat: Seat


@dataclass(frozen=True, slots=True)
class UnderCover(Fact):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Acquainted(Fact):
    """A circle other than the mafia, at the deal."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Vouched(Fact):
    """The town was told the seat's role at the deal."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Changed(Fact):
    seat: Seat
    # None for a conversion, which keeps the role.
    why: Change | None
    role: Role
    side: Side


@dataclass(frozen=True, slots=True)
class Gained(Fact):
    seat: Seat
    status: Status
    other: Seat | None = None


@dataclass(frozen=True, slots=True)
class Spotted(Fact):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Revived(Fact):
    seat: Seat


class Camp(NamedTuple):
    target: Seat
    # In the order in which they came to stand there.
    voters: tuple[Seat, ...]
    votes: int


@dataclass(frozen=True, slots=True)
class Poll(Fact):
    """How a ballot of several voters closed, the largest camp first."""

    question: Question
    camps: tuple[Camp, ...]
    # Every choice in turn, of those who made more than one. None is a withdrawal.
    changes: Mapping[Seat, tuple[Seat | None, ...]]
    silent: tuple[Seat, ...] = ()
    doubled: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class Drawn(Fact):
    option: Seat


@dataclass(frozen=True, slots=True)
class Killed(Fact):
    seat: Seat
    how: Harm | Cause
    by: Seat | None = None


@dataclass(frozen=True, slots=True)
class Saved(Fact):
    hit: Hit


@dataclass(frozen=True, slots=True)
class QuietNight(Fact):
    pass


@dataclass(frozen=True, slots=True)
class Tried(Fact):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Executed(Fact):
    seat: Seat
    basis: Basis


@dataclass(frozen=True, slots=True)
class Reprieved(Fact):
    reason: Reprieve
    pardoned: Seat | None = None


@dataclass(frozen=True, slots=True)
class Claimed(Fact):
    by: Seat
    assertion: Assertion
    about: Seat
    true: bool
    # Whether the speaker knew how things stood. A false claim is otherwise just a mistake.
    knowing: bool


@dataclass(frozen=True, slots=True)
class Suspicions(Fact):
    """What the computers thought as they voted."""

    held: tuple[Suspected, ...]


@dataclass(frozen=True, slots=True)
class MayorRevealed(Fact):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Left(Fact):
    seat: Seat
    # Which of the seat's people, counted from 0.
    occupant: int
    why: Departure


@dataclass(frozen=True, slots=True)
class Substituted(Fact):
    seat: Seat
    occupant: int
