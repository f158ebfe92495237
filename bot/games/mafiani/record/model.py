"""Formats 1 and 2. Files outlive releases: rename nothing, and give a new field a default."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Annotated, Literal, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    Field,
    PlainValidator,
    StrictBool,
    StrictInt,
)

from bot.core.commands import Interruption
from bot.core.events import Seat
from bot.core.gender import Gender
from bot.games.mafiani.events import Departure
from bot.games.mafiani.record.rules import Format1Rules, RecordedRules
from bot.games.mafiani.roles.keys import LONGEST_KEY_SHOWN
from bot.games.mafiani.roles.spec import Limits, Nights
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Assertion, Phase, Question, Role
from bot.games.mafiani.turns.deal import MAX_PLAYERS, MIN_PLAYERS

MAX_BYTES = 3 * 1024 * 1024
MAX_PHASES = 1000
MAX_MOVES = 100_000
# Sixty players who die one a round, and make all their claims each day, come to 11,000.
MAX_EVENTS = 12_000
MAX_NAME = 100
MAX_POOL = 500
# In one phase. A night of sixty peekers would draw 240.
MAX_DRAWS = 1000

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


def _is_own(question: Question) -> bool:
    return question.ability is not None and question is not Question.KILL


def _ability(name: object) -> Question:
    if isinstance(name, str) and name in Question.members and _is_own(Question(name)):
        return Question(name)
    known = list(filter(_is_own, Question))
    shown = str(name)[:LONGEST_KEY_SHOWN]
    hints = (f'; did you mean "{near}"?' for near in get_close_matches(shown.lower(), known, 1))
    raise ValueError(f'there is no ability "{shown}"{"".join(hints)}')


def _three(action: object) -> object:
    """An entry of format 1 would otherwise be blamed for its ability."""
    if isinstance(action, list) and len(action) != 3:
        raise ValueError("must be [actor, ability, target]")
    return action


Target: TypeAlias = Annotated[int | str | None, PlainValidator(_target)]
Move: TypeAlias = tuple[StrictInt, Target]
Action: TypeAlias = Annotated[
    tuple[StrictInt, Annotated[Question, BeforeValidator(_ability)], Target], BeforeValidator(_three)
]
# Without FailFast, pydantic would describe each of a million faulty items.
Moves: TypeAlias = Annotated[list[Move], FailFast()]
Name: TypeAlias = Annotated[str, Field(max_length=MAX_NAME)]


class _Strict(BaseModel):
    # A misspelt key would otherwise replay as another game.
    model_config = ConfigDict(extra="forbid")


class Format1Player(_Strict):
    name: Name
    role: Role
    computer: StrictBool = False
    gender: Gender = Gender.NEITHER


class Modifiers(_Strict):
    uses: Annotated[StrictInt, Field(ge=1, le=MAX_PLAYERS)] | None = None
    nights: Literal["all", "odd", "even"] = "all"
    no_repeat: StrictBool = False

    @property
    def limits(self) -> Limits:
        return Limits(self.uses, Nights(self.nights), self.no_repeat)


class Player(Format1Player):
    modifiers: Modifiers = Modifiers()


class Public(_Strict):
    """What the town knew of the deck. The calls, and when answers come, follow from it."""

    pool: Annotated[list[Role], Field(max_length=MAX_POOL), FailFast()]
    mafia: Annotated[StrictInt, Field(ge=0, le=MAX_PLAYERS)]
    mafia_sure: StrictBool
    repeats: StrictBool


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


class Shot(_RecordedEvent):
    type: Literal["shot"]
    target: StrictInt


class Removal(_RecordedEvent):
    type: Literal["removal"]


Format1Event: TypeAlias = Claim | Reveal | Leave | Substitute
RecordedEvent: TypeAlias = Format1Event | Shot | Removal


class Format1Phase(_Strict):
    kind: Kind
    actions: Moves = []
    suspicions: Moves = []
    ballots: Moves = []
    lot: Target = None
    events: Annotated[list[Annotated[Format1Event, Field(discriminator="type")]], FailFast()] = []


class RecordedPhase(_Strict):
    """One of the record's phases: a whole night, or one turn by day."""

    kind: Kind
    actions: Annotated[list[Action], FailFast()] = []
    suspicions: Moves = []
    ballots: Moves = []
    second_kill: Moves = []
    lot: Target = None
    draws: Annotated[list[StrictInt], Field(max_length=MAX_DRAWS), FailFast()] = []
    events: Annotated[list[Annotated[RecordedEvent, Field(discriminator="type")]], FailFast()] = []


AnyPhase: TypeAlias = Format1Phase | RecordedPhase


class Interrupted(_Strict):
    reason: Interruption
    # If it belongs to the last phase, this turn never closed.
    turn: Phase


class Format1Record(_Strict):
    format: Literal[1]
    game: Literal["mafiani"]
    rules: Format1Rules = Format1Rules()
    seats: Annotated[list[Format1Player], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS), FailFast()]
    phases: Annotated[list[Format1Phase], Field(max_length=MAX_PHASES), FailFast()]
    interrupted: Interrupted | None = None


class Record(_Strict):
    format: Literal[2]
    game: Literal["mafiani"]
    rules: RecordedRules
    public: Public
    narrated: StrictBool = False
    seats: Annotated[list[Player], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS), FailFast()]
    phases: Annotated[list[RecordedPhase], Field(max_length=MAX_PHASES), FailFast()]
    interrupted: Interrupted | None = None


AnyRecord: TypeAlias = Format1Record | Record


def moves_of(phase: AnyPhase) -> dict[str, Sequence[Move | Action]]:
    """Each list of moves, by its key."""
    return {key: getattr(phase, key, ()) for key in ("actions", "suspicions", "ballots", "second_kill")}


def count_moves(phase: AnyPhase) -> int:
    return sum(map(len, moves_of(phase).values()))


def kind_of(turn: Phase) -> str:
    return "night" if turn.is_night else turn.value


def option_of(target: int | str | None) -> Seat | None:
    if isinstance(target, str):
        return WORDS[target]
    return None if target is None else Seat(target)


def target_of(option: Seat | None) -> int | str | None:
    return next((word for word, meaning in WORDS.items() if meaning == option), option)
