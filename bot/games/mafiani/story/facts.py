"""What a chapter can say. A new kind of fact needs a class here and a case in the debrief's `chapters`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.core.events import Seat
from bot.games.mafiani.events import Basis, Departure, Reprieve, Suspected
from bot.games.mafiani.state import Assertion, Question, Role, Side


@dataclass(frozen=True, slots=True)
class Fact:
    pass


F = TypeVar("F", bound=Fact)


@dataclass(slots=True)
class Chapter:
    night: bool
    round: int
    facts: list[Fact] = field(default_factory=list)

    def all(self, kind: type[F]) -> Iterator[F]:
        return (fact for fact in self.facts if isinstance(fact, kind))


@dataclass(frozen=True, slots=True)
class Asked(Fact):
    suspect: Seat
    heard: Side


@dataclass(frozen=True, slots=True)
class CalledInVain(Fact):
    """Cattani was called, and was dead."""


@dataclass(frozen=True, slots=True)
class Acted(Fact):
    """A choice that one player made alone, or did not make."""

    question: Question
    actor: Seat
    target: Seat | None


@dataclass(frozen=True, slots=True)
class Bound(Fact):
    lovers: tuple[Seat, ...]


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
    mayor: Seat | None = None


@dataclass(frozen=True, slots=True)
class Drawn(Fact):
    option: Seat


class Killer(StrEnum):
    MAFIA = "mafia"
    GUNMAN = "gunman"
    HUNTER = "hunter"
    HEARTBREAK = "heartbreak"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Killed(Fact):
    seat: Seat
    by: Killer


@dataclass(frozen=True, slots=True)
class Saved(Fact):
    seat: Seat
    # None for a role that the chronicle cannot tell.
    by: Role | None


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
