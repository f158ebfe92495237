"""Format 1. Files outlive releases: rename nothing, and give a new field a default."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, FailFast, Field, PlainValidator, StrictBool, StrictInt

from bot.core.commands import Interruption
from bot.core.events import Seat
from bot.core.gender import Gender
from bot.games.mafiani.events import Departure
from bot.games.mafiani.settings import Rules, TurnSeconds
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Assertion, Phase, Role
from bot.games.mafiani.turns.deal import MAX_PLAYERS, MIN_PLAYERS

MAX_BYTES = 3 * 1024 * 1024
MAX_PHASES = 1000
MAX_MOVES = 100_000
# Sixty players who die one a round, and make all their claims each day, come to 11,000.
MAX_EVENTS = 12_000
MAX_NAME = 100

WORDS = {"nobody": NOBODY, "guilty": GUILTY, "innocent": INNOCENT}

Kind: TypeAlias = Literal[
    "night", "day", "runoff", "tiebreak", "trial", "hunter", "deal", "defence", "last-words", "dusk"
]
# Turns without a ballot. A record lists one only if something happened in it.
PAUSES = (Phase.DEAL, Phase.DEFENCE, Phase.LAST_WORDS, Phase.DUSK)


class RecordError(Exception):
    def __init__(self, place: str, fault: str) -> None:
        super().__init__(f"{place}: {fault}")


def _target(value: object) -> int | str | None:
    if value is None or type(value) is int or (isinstance(value, str) and value in WORDS):
        return value
    raise ValueError('must be a seat number, null, "nobody", "guilty" or "innocent"')


Target: TypeAlias = Annotated[int | str | None, PlainValidator(_target)]
Move: TypeAlias = tuple[StrictInt, Target]
# Without FailFast, pydantic would describe each of a million faulty items.
Moves: TypeAlias = Annotated[list[Move], FailFast()]
Name: TypeAlias = Annotated[str, Field(max_length=MAX_NAME)]


class _Strict(BaseModel):
    # A misspelt key would otherwise replay as another game.
    model_config = ConfigDict(extra="forbid")


class Player(_Strict):
    name: Name
    role: Role
    computer: StrictBool = False
    gender: Gender = Gender.NEITHER


class _RecordedEvent(_Strict):
    seat: StrictInt
    # How many of the phase's moves came before it.
    after: Annotated[StrictInt, Field(ge=0)] = 0


class Claim(_RecordedEvent):
    type: Literal["claim"]
    says: Assertion
    about: StrictInt


class Reveal(_RecordedEvent):
    type: Literal["reveal"]


class Leave(_RecordedEvent):
    type: Literal["leave"]
    why: Departure = Departure.LEFT


class Substitute(_RecordedEvent):
    type: Literal["substitute"]
    name: Name
    gender: Gender = Gender.NEITHER


RecordedEvent: TypeAlias = Claim | Reveal | Leave | Substitute


class RecordedPhase(_Strict):
    """One of the record's phases: a whole night, or one turn by day."""

    kind: Kind
    actions: Moves = []
    suspicions: Moves = []
    ballots: Moves = []
    lot: Target = None
    events: Annotated[list[Annotated[RecordedEvent, Field(discriminator="type")]], FailFast()] = []

    @property
    def moves(self) -> int:
        return len(self.actions) + len(self.suspicions) + len(self.ballots)


class Interrupted(_Strict):
    reason: Interruption
    # If it belongs to the last phase, this turn never closed.
    turn: Phase


class RecordedRules(Rules):
    """A record omits default settings, so the format keeps its own wherever the game's differ."""

    mafia_seconds: TurnSeconds = 90
    fixed_nights: bool = False
    shared_night: bool | None = False


class Record(_Strict):
    format: Literal[1]
    game: Literal["mafiani"]
    rules: RecordedRules = RecordedRules()
    seats: Annotated[list[Player], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS), FailFast()]
    phases: Annotated[list[RecordedPhase], Field(max_length=MAX_PHASES), FailFast()]
    interrupted: Interrupted | None = None


def kind_of(turn: Phase) -> str:
    return "night" if turn.is_night else turn.value


def option_of(target: int | str | None) -> Seat | None:
    if isinstance(target, str):
        return WORDS[target]
    return None if target is None else Seat(target)


def target_of(option: Seat | None) -> int | str | None:
    return next((word for word, meaning in WORDS.items() if meaning == option), option)
