"""What can be asked of Mafiáni, besides what any game answers."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.commands import Choose, Command
from bot.core.events import Seat
from bot.games.mafiani.remarks import Inquiry, Remark
from bot.games.mafiani.state import Assertion, Motion


@dataclass(frozen=True, slots=True)
class Order(Command):
    """Carry a motion out at once. The caller has checked who asks."""

    motion: Motion
    target: Seat | None = None


@dataclass(frozen=True, slots=True)
class Propose(Command):
    seat: Seat
    motion: Motion
    target: Seat | None = None


@dataclass(frozen=True, slots=True)
class Back(Command):
    seat: Seat
    proposal: int


@dataclass(frozen=True, slots=True)
class SeatComputer(Command):
    """Let a computer have the seat of an absent player."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Watch(Command):
    """A dead player opens their eyes at night."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class AskSuspicion(Command):
    """A player with no move at night wants something to tap."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Reveal(Command):
    """The mayor shows the role."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Act(Command):
    """An ability that is used on another player during the debate, such as the duelist's shot."""

    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Next(Command):
    """The narrator ends the turn."""


@dataclass(frozen=True, slots=True)
class Remove(Command):
    """The narrator takes a player out of the game."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class MakeClaim(Command):
    seat: Seat
    assertion: Assertion
    about: Seat


@dataclass(frozen=True, slots=True)
class Speak(Command):
    """A computer's turn in the debate, with whatever it puts on record."""

    remark: Remark
    claims: tuple[tuple[Assertion, Seat], ...] = ()
    answers: Inquiry | None = None


@dataclass(frozen=True, slots=True)
class MakeClaims(Command):
    """Those of one typed line, which are announced together."""

    seat: Seat
    claims: tuple[tuple[Assertion, Seat], ...]


@dataclass(frozen=True, slots=True)
class Ask(Command):
    """A person asks a computer before the town."""

    inquiry: Inquiry


@dataclass(frozen=True, slots=True)
class Consult(Command):
    """A mafioso asks a partner that is a computer."""

    inquiry: Inquiry


@dataclass(frozen=True, slots=True)
class Whisper(Command):
    """That partner's answer."""

    remarks: tuple[Remark, ...]


class Suspicion(NamedTuple):
    suspect: Seat
    percent: int | None


@dataclass(frozen=True, slots=True)
class Vote(Choose):
    """A computer's vote by day. Its suspicion is kept from everyone until the debrief."""

    suspicion: Suspicion | None = None
    # What it says as it votes: that it has changed its mind, or a claim that cannot wait.
    word: Speak | None = None
