"""Everything that can happen in a game of Mafiáni."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.core.commands import Interruption
from bot.core.events import Event, Seat
from bot.games.mafiani.remarks import Inquiry, Remark
from bot.games.mafiani.roles.spec import NO_LIMITS, Limits
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Assertion, Cause, Motion, Phase, Question, Report, Role, Side, Status


@dataclass(frozen=True, slots=True)
class GameBegan(Event):
    rules: Rules
    players: int
    computers: tuple[Seat, ...]
    mafia: int
    tutorial: bool = False
    # Empty means the classic roles and those of `rules.roles`.
    pool: tuple[Role, ...] = ()
    mafia_sure: bool = True
    repeats: bool = False


@dataclass(frozen=True, slots=True)
class CharactersCast(Event):
    characters: tuple[tuple[Seat, str], ...]


@dataclass(frozen=True, slots=True)
class ClocksSet(Event):
    utc_offsets: tuple[tuple[float, int], ...]


@dataclass(frozen=True, slots=True)
class RoleDealt(Event):
    """The card that the seat is shown. `Disguised` follows if that is not its role."""

    seat: Seat
    role: Role
    modifiers: Limits = NO_LIMITS


@dataclass(frozen=True, slots=True)
class Disguised(Event):
    seat: Seat
    role: Role
    modifiers: Limits = NO_LIMITS


class Change(StrEnum):
    TURNED = "turned"
    INHERITED = "inherited"
    PROMOTED = "promoted"


@dataclass(frozen=True, slots=True)
class RoleChanged(Event):
    """A new card, as in `RoleDealt`."""

    seat: Seat
    role: Role
    why: Change
    modifiers: Limits = NO_LIMITS


@dataclass(frozen=True, slots=True)
class RoleShown(Event):
    """The town learns a living player's card, and with it that they were dealt no mafioso's."""

    seat: Seat
    role: Role


@dataclass(frozen=True, slots=True)
class Recruited(Event):
    seat: Seat
    side: Side


@dataclass(frozen=True, slots=True)
class Met(Event):
    """Its audience learns who is in a circle: their cards, and the sides of those who were recruited."""

    circle: str
    roles: dict[Seat, Role]
    recruits: dict[Seat, Side]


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
    question: Question = Question.ASK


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
    PARDONED = "pardoned"


@dataclass(frozen=True, slots=True)
class NobodyExecuted(Event):
    reason: Reprieve
    basis: Basis
    # Who was pardoned.
    seat: Seat | None = None


@dataclass(frozen=True, slots=True)
class Died(Event):
    """A death that is neither the night's nor the verdict's."""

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


class Deed(NamedTuple):
    """One action of a night."""

    question: Question
    actor: Seat
    chosen: tuple[Seat, ...]
    # After swaps. An action on oneself that is a yes or no has neither these nor `chosen`.
    reached: tuple[Seat, ...]
    blocked: bool = False


class Harm(StrEnum):
    MAFIA = "mafia"
    # Any other role's own choice of a victim.
    SHOT = "shot"
    FIRE = "fire"
    AMBUSH = "ambush"
    BLAST = "blast"
    # Of sleeping at another's house: with the host, or at a killer's.
    WITH_HOST = "with-host"
    AT_KILLERS = "at-killers"


class Fate(StrEnum):
    DIED = "died"
    AWAY = "away"
    PROTECTED = "protected"
    CURED = "cured"
    # A second hit, on the guard, follows.
    GUARDED = "guarded"
    TURNED = "turned"
    SURVIVED = "survived"


class Hit(NamedTuple):
    """One attack of a night."""

    harm: Harm
    by: Seat
    target: Seat
    fate: Fate
    # Who stopped it, which may be the target.
    saviour: Seat | None = None


@dataclass(frozen=True, slots=True)
class Resolved(Event):
    """What a night came to. Until the end, only the dead who watch know it."""

    round: int
    deeds: tuple[Deed, ...]
    hits: tuple[Hit, ...]


@dataclass(frozen=True, slots=True)
class Drawn(Event):
    """A secret lot of the rules, among seats or other numbers."""

    value: int


@dataclass(frozen=True, slots=True)
class Told(Event):
    """The result of an inspection, other than an answer about a side."""

    report: Report


@dataclass(frozen=True, slots=True)
class Spotted(Event):
    """The mafia have seen who was peeking."""

    seat: Seat
    role: Role


@dataclass(frozen=True, slots=True)
class StatusSet(Event):
    seat: Seat
    status: Status
    other: Seat | None = None


@dataclass(frozen=True, slots=True)
class StatusLifted(Event):
    seat: Seat
    status: Status
    other: Seat | None = None


@dataclass(frozen=True, slots=True)
class Revived(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class ActedByDay(Event):
    """An ability that is used on another player in public, which shows the role."""

    seat: Seat
    role: Role
    question: Question
    target: Seat


@dataclass(frozen=True, slots=True)
class VoteTaken(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class MayorRevealed(Event):
    seat: Seat
    role: Role = Role.MAYOR


@dataclass(frozen=True, slots=True)
class HunterFell(Event):
    seat: Seat
    role: Role = Role.HUNTER


@dataclass(frozen=True, slots=True)
class HunterDone(Event):
    seat: Seat
    shot: bool


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    by: Seat
    assertion: Assertion
    about: Seat
    # Announced by what follows it: a computer's remark, or the last claim of a typed line.
    spoken: bool = False
    # Those that came before it in that line.
    after: tuple[tuple[Assertion, Seat], ...] = ()


@dataclass(frozen=True, slots=True)
class Remarked(Event):
    remark: Remark
    claims: tuple[tuple[Assertion, Seat], ...]
    ballot: str
    seconds_in: float
    answers: Inquiry | None = None


@dataclass(frozen=True, slots=True)
class Asked(Event):
    """A person wants an answer of a computer, before the town or among the mafia."""

    inquiry: Inquiry


@dataclass(frozen=True, slots=True)
class Whispered(Event):
    """A computer's answer among the mafia."""

    remarks: tuple[Remark, ...]
    answers: Inquiry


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
    recruits: dict[Seat, Side] = field(default_factory=dict)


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
class LeadChanged(Event):
    """A person narrates from now on, or else the clock takes over, and the turn begins anew by it."""

    led: bool
    at: float


@dataclass(frozen=True, slots=True)
class TurnCalledOff(Event):
    """The narrator has ended the turn. It closes through this deadline, so that votes on their way count."""

    deadline: float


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
    recruits: dict[Seat, Side] = field(default_factory=dict)


ALL: tuple[type[Event], ...] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and Event in kind.__bases__
)
