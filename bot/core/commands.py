"""What can be asked of any game, and the answer when it cannot be done."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.core.events import Seat


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why nothing happened. The reason is a catalogue key after `refused-`; the details are its variables."""

    reason: str
    details: Mapping[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Command:
    pass


@dataclass(frozen=True, slots=True)
class Choose(Command):
    """Pick an option on a ballot, or withdraw with None."""

    seat: Seat
    ballot: str
    option: int | None


@dataclass(frozen=True, slots=True)
class Tick(Command):
    """The game's next deadline has come."""


@dataclass(frozen=True, slots=True)
class Leave(Command):
    seat: Seat


class Interruption(StrEnum):
    """Why a table closed without a result."""

    STOPPED = "stopped"
    ABANDONED = "abandoned"
    EXPIRED = "expired"
    CHANNEL_LOST = "channel-lost"
    FAULT = "fault"


@dataclass(frozen=True, slots=True)
class Stop(Command):
    reason: Interruption


@dataclass(frozen=True, slots=True)
class GiveBack(Command):
    """Move every running deadline later, by time that the players could not use."""

    seconds: float
    # False for a mere stumble, such as an announcement that waited for a rate limit.
    outage: bool = True


@dataclass(frozen=True, slots=True)
class CastCharacters(Command):
    """Which character each computer plays."""

    characters: tuple[tuple[Seat, str], ...]


@dataclass(frozen=True, slots=True)
class SetClocks(Command):
    """From when the table's time zone is how many seconds ahead of UTC, for as long as a game can last."""

    utc_offsets: tuple[tuple[float, int], ...]


@dataclass(frozen=True, slots=True)
class Substitute(Command):
    """A new person takes a seat that is on offer, or that a computer holds."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Lead(Command):
    """A person takes the clock's place, or gives it back."""

    leads: bool


@dataclass(frozen=True, slots=True)
class Provisional(Command):
    """A vote that counts, but brings the end of the turn no nearer until the recount."""

    vote: Choose


@dataclass(frozen=True, slots=True)
class Recount(Command):
    """Every vote is in, so the public ballot may move the clock by how it stands now."""
