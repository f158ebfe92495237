"""A table: where a game is played and who sits there. People appear here and never in the journal."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.core.commands import Interruption
from bot.core.events import Seat
from bot.core.gender import Gender

# The server of a tutorial, which is played in the DMs of its one person. Like every DM, it is on shard 0.
NO_SERVER = 0


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Occupant:
    """A person, or a computer player when there is no user. Seats are given out at the deal."""

    user: int | None
    # As the table's messages show it, where it leads to nobody else.
    name: str
    seat: Seat | None = None
    left: bool = False
    # Whether a computer played on after they left, which it does not for the dead.
    taken_over: bool = False
    # Unique on Discord. Empty for a computer, and where it is not known.
    username: str = ""
    # What they call themselves, if `name` has to differ from that.
    own_name: str | None = None
    gender: Gender = Gender.NEITHER
    # Their last tap at an earlier table. Zero if they have tapped at this one, and None if not this evening.
    tapped_at: float | None = 0
    # Whether a ready check is waiting for their answer.
    asked: bool = False
    # The host by the table's choice, and not through a death, who therefore hosts the rematch.
    organiser: bool = False

    @property
    def ready(self) -> bool:
        """Nobody else is dealt a role."""
        return self.tapped_at is not None and not self.asked

    @property
    def display_name(self) -> str:
        return self.own_name or self.name

    def shown_as(self, name: str) -> "Occupant":
        if name == self.name:
            return self
        return replace(self, name=name, own_name=None if name == self.display_name else self.display_name)

    @property
    def is_person(self) -> bool:
        return self.user is not None and not self.left


# Who sat in a finished game's seat, once that person is erased. With no user it would pass for a computer.
FORGOTTEN = Occupant(0, "?")


class Setup(NamedTuple):
    """What can be chosen before a game: for one lobby, or as a server's defaults."""

    # None follows whoever opens the lobby.
    language: str | None
    settings: Mapping[str, Any]
    voice: int | None = None


class TableProposal(StrEnum):
    START = "start"
    STOP = "stop"
    REMOVE = "remove"


class TableVote(NamedTuple):
    """A person's vote on the table itself. Votes within a game are in its journal."""

    user: int
    proposal: TableProposal
    # The person to remove.
    target: int | None = None


class Guess(NamedTuple):
    """Whom somebody who only watches takes for the hidden side. It is no move, so it is in no journal."""

    user: int
    name: str
    named: tuple[Seat, ...]
    # The seats that were in play at the time.
    among: tuple[Seat, ...]


class Will(NamedTuple):
    """It is in no journal, so that it can be erased."""

    user: int
    text: str


class Latecomer(NamedTuple):
    """Somebody who has asked for a seat in the channel's next game."""

    user: int
    name: str
    username: str
    tapped_at: float | None


class Score(NamedTuple):
    user: int
    name: str
    wins: int
    # Whether they were at the last game, and so are waited for.
    expected: bool
    # Where they last sat, and will again if they can, since a seat goes with its emoji.
    seat: Seat | None = None


class Evening(NamedTuple):
    """What a run of rematches remembers."""

    outcomes: Mapping[str, int] = {}
    scores: tuple[Score, ...] = ()
    # The id of the table that began it, once that one's game is over.
    first_table: int | None = None
    # What a rematch should not repeat: how often each kind of scene and remark has come up, and when each
    # character last played.
    occasions: Mapping[str, int] = {}


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    game: str
    guild: int
    channel: int
    language: str
    settings: Mapping[str, Any]
    host: int | None
    occupants: tuple[Occupant, ...]
    opened_at: float
    expires_at: float
    status: Status = Status.LOBBY
    interruption: Interruption | None = None
    # Since when the channel has been out of reach. Other outages are dated by the heartbeat.
    cut_off_at: float | None = None
    ended_at: float | None = None
    # The voice channel in which players are muted, if the host has linked one.
    voice: int | None = None
    # The voice channel that the lobby linked by itself, which is only spoken in.
    found_voice: int | None = None
    # Whether the host has sent the narrator out of voice. A rematch inherits it.
    unspoken: bool = False
    evening: Evening = field(default_factory=Evening)
    votes: tuple[TableVote, ...] = ()
    guesses: tuple[Guess, ...] = ()
    wills: tuple[Will, ...] = ()
    # In a lobby, those who have come from the last game's list.
    latecomers: tuple[Latecomer, ...] = ()
    # When the running ready check ends.
    ready_by: float | None = None
    # A person who leads the game and has no seat. One who has stepped down still knows every secret.
    narrator: int | None = None
    narrator_name: str = ""
    narrator_left: bool = False

    @property
    def led_by(self) -> int | None:
        return None if self.narrator_left else self.narrator

    @property
    def people(self) -> list[int]:
        return [each.user for each in self.occupants if each.user is not None and not each.left]

    @property
    def unready(self) -> list[Occupant]:
        return [each for each in self.occupants if not each.ready]

    @property
    def in_dms(self) -> bool:
        return self.guild == NO_SERVER

    @property
    def public_reader(self) -> int | None:
        """Who gets by DM what another table's channel would."""
        return self.occupants[0].user if self.in_dms and self.occupants else None

    @property
    def spoken_in(self) -> int | None:
        """The voice channel in which the narrator speaks."""
        return None if self.unspoken else self.voice or self.found_voice

    @property
    def setup(self) -> Setup:
        return Setup(self.language, self.settings, self.voice)

    @property
    def dealt(self) -> bool:
        return any(occupant.seat is not None for occupant in self.occupants)

    def occupant(self, user: int) -> Occupant | None:
        """The person's place, unless they have left it."""
        return next((each for each in self.occupants if each.user == user and not each.left), None)

    def seat_of(self, user: int) -> Seat | None:
        occupant = self.occupant(user)
        return occupant.seat if occupant else None

    def guess_of(self, user: int) -> Guess | None:
        return next((guess for guess in self.guesses if guess.user == user), None)

    def will_of(self, user: int) -> str | None:
        return next((will.text for will in self.wills if will.user == user), None)

    def at(self, seat: int) -> Occupant:
        """Who sat down in the seat last. If they have left, a computer plays on under their name."""
        return next(occupant for occupant in reversed(self.occupants) if occupant.seat == seat)

    def user_at(self, seat: int) -> int | None:
        occupant = self.at(seat)
        return occupant.user if occupant.is_person else None
