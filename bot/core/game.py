"""The protocol between a game's pure rules and the runtime."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.core.commands import Command, Refusal
from bot.core.events import Entry, Event, Seat

S = TypeVar("S")


class Choice(NamedTuple):
    """An open ballot as one voter has it."""

    ballot: str
    options: tuple[int, ...]
    chosen: int | None


class VotingTime(NamedTuple):
    """A turn in which somebody may have a ballot, as far as the public can tell."""

    seconds: float
    ends_at: float
    by_reaction: bool


class Conduct(NamedTuple):
    """What a table's settings mean to the code that serves any game."""

    # How long a lobby waits for something to happen, and the longest of all the times.
    lobby_seconds: float
    longest_seconds: float
    # Whether nobody may write at night, and how long a night lasts.
    quiet_nights: bool = False
    night_seconds: float = 0
    secret_votes: bool = False
    # The subfolder of each language whose messages replace the usual ones at this table.
    wording: str | None = None
    time_zone: str = "UTC"
    # Whether the rules must be told the local time.
    keeps_hours: bool = False


class Circle(NamedTuple):
    """Those who hear what one player writes to the bot. The name picks the words and the urgency."""

    name: str
    seats: tuple[Seat, ...]
    urgent: bool


class AnswerDue(NamedTuple):
    """A computer that a person is waiting to hear."""

    seat: Seat
    at: float


class Hushed(NamedTuple):
    """Seats that are in play, and yet must keep quiet for now."""

    # Out of the game, though they may come back to it.
    resting: Sequence[Seat] = ()
    # They may still vote.
    gagged: Sequence[Seat] = ()


class Stint(NamedTuple):
    """One player's time in a seat."""

    seat: Seat
    # Zero for whoever was dealt the seat, then one for each substitute.
    holder: int
    role: str
    # Those on one team win or lose together. None is left out of the ratings.
    team: str | None
    # The votes that can be right or wrong, and how many were right.
    votes: int = 0
    hits: int = 0
    # In a game played for points. Only those under one role are compared.
    points: int | None = None
    # Whether they gave the seat up, or lost it, while it was still in play.
    left: bool = False
    # The keys of those that the game has earned them.
    achievements: tuple[str, ...] = ()


class Result(NamedTuple):
    # None for an abandoned game, whose stints are only those of its leavers.
    outcome: str | None
    winners: tuple[Seat, ...]
    stints: tuple[Stint, ...] = ()


class Game(Protocol[S]):
    """A view has the state's type: it is `apply` folded over just the events that one viewer was told.

    A game with no computers, ballots or nights inherits the methods for them.
    """

    key: str
    min_players: int
    max_players: int
    # Whether players hold secrets from each other. Only then are there DMs, relayed talk and silence.
    secretive: bool = False
    seats_computers: bool = False
    initial: S
    events: Sequence[type[Event]]
    # The event after which the game is over, and all that a `Result` may name as its outcome.
    ending: type[Event]
    outcomes: frozenset[str]
    achievements: Sequence[str] = ()

    def complete_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """With a default for each one that is missing. Raises ValueError if they are not this game's."""

    def seats_dealt(self, first: Event) -> Sequence[int]:
        """In a game whose journal begins with this event. Empty if none can."""

    def begin(
        self, settings: Mapping[str, Any], players: int, computers: Sequence[Seat], now: float, rng: Random
    ) -> list[Event] | Refusal: ...

    def begin_led(
        self,
        settings: Mapping[str, Any],
        players: int,
        computers: Sequence[Seat],
        now: float,
        rng: Random,
        by_hand: Mapping[Seat, str],
    ) -> list[Event] | Refusal:
        """A game that a person narrates, who may have chosen some seats' roles."""
        return Refusal("not-an-option")

    def begin_tutorial(self, settings: Mapping[str, Any], now: float, rng: Random) -> list[Event]:
        """A game for one person, in the first seat, and computers. Empty if there is no tutorial."""
        return []

    def conduct(self, settings: Mapping[str, Any]) -> Conduct: ...

    def settings_in_force(self, view: S) -> Mapping[str, Any]:
        """Those of a game that has begun, which may be older than its table's."""

    def decide(self, state: S, command: Command, now: float, rng: Random) -> list[Event] | Refusal: ...

    def apply(self, state: S, event: Event) -> S: ...

    def deadline(self, state: S) -> float | None:
        """When the game next needs a Tick."""

    def is_over(self, view: S) -> bool: ...

    def in_play(self, view: S) -> Sequence[Seat]:
        """Seats whose people are still playing, and so cannot join another table of this game."""

    def hushed(self, view: S) -> Hushed:
        return Hushed()

    def computers(self, view: S) -> Sequence[Seat]:
        """Seats that a computer holds, and that are in play or have a move to make."""
        return ()

    def free_seats(self, view: S) -> Sequence[Seat]:
        """Seats that a latecomer may take from a computer."""
        return ()

    def result(self, state: S, entries: Sequence[Entry]) -> Result | None:
        """None while the game runs, and if it ends with nothing to count."""

    def occasions(self, view: S, events: Iterable[Event]) -> Mapping[str, int]:
        """How often each kind of scene and remark has come up, so that a rematch can find other words."""
        return {}

    def circle(self, state: S, seat: Seat) -> Circle | Refusal:
        return Refusal("chat-alone")

    def is_night(self, view: S) -> bool:
        """Whether everyone should be quiet now. Such a turn ends with a last look for each computer."""
        return False

    def is_played_in_dms(self, view: S) -> bool:
        """Whether the turn may need a move by DM, as far as the public can tell."""
        return False

    def voting_time(self, view: S) -> VotingTime | None:
        """From the public view. None while the game is paused."""
        return None

    def open_ballots(self, view: S) -> Sequence[str]:
        return ()

    def choices(self, view: S, seat: Seat) -> Sequence[Choice]:
        return ()

    def computer_pause(self, view: S, rng: Random) -> float:
        """Seconds until a computer next looks at its ballots. From the public view, so it shows no role."""
        return 0

    def computer_move(self, view: S, seat: Seat, now: float, rng: Random) -> Command | None:
        return None

    def next_answer(self, state: S, now: float) -> AnswerDue | None:
        """Answers keep their own time, and move no computer's next look."""
        return None

    def computer_answer(self, view: S, seat: Seat, now: float, rng: Random) -> Sequence[Command]:
        return ()
