"""What a narration is made of. Names and times stay data until a medium puts them into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from bot.core.events import Entry, Event, Seat, Viewer
from bot.core.journal import Journal
from bot.core.table import Evening
from bot.text.catalogue import Translator

S = TypeVar("S")


class Perspective(Generic[S]):
    """What one viewer knows of a game. The whole state is out of reach from here."""

    def __init__(self, journal: Journal[S], viewer: Viewer, entry: int | None = None) -> None:
        """`entry` is the place in the journal of the event that is being told."""
        self.viewer = viewer
        self.view = journal.view(viewer)
        self._journal = journal
        self._entry = entry

    @property
    def evening(self) -> Evening:
        """The one that the game is part of. Only a table has any to remember."""
        return Evening()

    def told(self) -> list[Entry]:
        return self._journal.told(self.viewer)

    def told_earlier(self) -> list[Event]:
        """What the viewer had been told before the event that is being told."""
        entries = self._journal.entries[: self._entry]
        return [event for _, event in entries if event.audience.includes(self.viewer)]

    def public_past(self) -> list[Event]:
        """What the town saw up to and including the event that is being told, however long ago."""
        entries = [] if self._entry is None else self._journal.entries[: self._entry + 1]
        return [event for _, event in entries if event.audience.public]


@dataclass(frozen=True)
class Player:
    seat: Seat
    # Means the person who last left the seat, and not whoever holds it.
    former: bool = False


@dataclass(frozen=True)
class Option:
    """A choice on a ballot that is no player."""

    number: Seat
    name: "Line"


@dataclass(frozen=True)
class Deadline:
    at: float


@dataclass(frozen=True)
class Duration:
    seconds: float


@dataclass(frozen=True)
class Icon:
    """A role's or an ability's own, which a wording may replace."""

    usual: str


@dataclass(frozen=True)
class Place:
    """Where the game is played, or where one of its ballots is."""

    ballot: str | None = None


# Each medium has its own way to show these.
Reference: TypeAlias = Player | Option | Deadline | Place
# A list is worded as "A, B and C".
Argument: TypeAlias = "int | str | Line | Duration | Icon | Reference | list[Player] | list[Line]"


@dataclass(init=False)
class Line:
    """A message of the catalogues, with its arguments."""

    key: str
    arguments: Mapping[str, Argument]

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        self.key, self.arguments = key, arguments

    def worded(self, say: Translator, show: Callable[[Reference], str]) -> str:
        def text(value: "Line | Reference") -> str:
            return value.worded(say, show) if isinstance(value, Line) else show(value)

        def variable(value: Argument) -> int | str:
            if isinstance(value, list):
                return say.listing(map(text, value))
            if isinstance(value, Duration):
                return say.duration(value.seconds)
            if isinstance(value, Icon):
                return say.icon(value.usual)
            return value if isinstance(value, int | str) else text(value)

        return say(self.key, **{name: variable(value) for name, value in self.arguments.items()})


@dataclass(frozen=True)
class Roster:
    """Players named one after another, outside any sentence."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Break:
    """The end of a paragraph."""


Part: TypeAlias = Line | Roster | Break


class Narration:
    """All that one viewer is told of one event.

    `moment` tells apart the outcomes that a medium may want to dress differently, such as a morning with a
    murder and one without. `clock` says until when, and `speaker` is set where the words are a player's.
    """

    def __init__(
        self,
        moment: str,
        *parts: Part | None,
        title: Line | None = None,
        clock: Line | None = None,
        speaker: Seat | None = None,
    ) -> None:
        self.moment, self.title, self.clock, self.speaker = moment, title, clock, speaker
        self.parts = [part for part in parts if part is not None]
