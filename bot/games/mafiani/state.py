"""The state of a game. A view is the same thing with the secrets missing."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.core.commands import Interruption
from bot.core.events import Audience, Seat
from bot.games.mafiani.settings import Rules


class Role(StrEnum):
    CITIZEN = "citizen"
    CATTANI = "cattani"
    MAFIOSO = "mafioso"

    @property
    def is_mafia(self) -> bool:
        return self is Role.MAFIOSO


class Side(StrEnum):
    TOWN = "town"
    MAFIA = "mafia"


class Phase(StrEnum):
    DEAL = "deal"
    CATTANI = "cattani"
    MAFIA = "mafia"
    DAY = "day"
    RUNOFF = "runoff"
    DUSK = "dusk"


class Question(StrEnum):
    """What a ballot decides."""

    ASK = "ask"
    KILL = "kill"
    SUSPECT = "suspect"
    EXECUTE = "execute"
    RUNOFF = "runoff"


class Cause(StrEnum):
    NIGHT = "night"
    EXECUTION = "execution"


class Motion(StrEnum):
    """What the host, a majority or a server manager may decide about the running game."""

    PAUSE = "pause"
    RESUME = "resume"
    MORE_TIME = "more-time"
    END_DEBATE = "end-debate"
    UNSEAT = "unseat"
    STOP = "stop"


class Proposal(NamedTuple):
    number: int
    motion: Motion
    target: Seat | None
    # The first is the one who proposed it.
    backers: tuple[Seat, ...]


class Death(NamedTuple):
    seat: Seat
    cause: Cause
    round: int


class Turn(NamedTuple):
    phase: Phase
    began: float
    deadline: float
    nudged: bool = False
    last_called: bool = False
    extensions: int = 0
    # Pauses and additions of time so far, and who has proposed something.
    delays: int = 0
    proposers: tuple[Seat, ...] = ()


class Ballot(NamedTuple):
    id: str
    question: Question
    round: int
    audience: Audience
    voters: tuple[Seat, ...]
    options: tuple[Seat, ...]
    votes: Mapping[Seat, Seat]
    # When agreement ends the turn early, if it holds until then.
    closes_at: float | None = None

    @property
    def majority(self) -> int:
        return len(self.voters) // 2 + 1

    def tally(self) -> Counter[Seat]:
        return Counter(self.votes.values())

    def leaders(self) -> tuple[Seat, ...]:
        tally = self.tally()
        most = max(tally.values(), default=0)
        return tuple(sorted(seat for seat, votes in tally.items() if votes == most))


class State(NamedTuple):
    rules: Rules = Rules()
    seats: tuple[Seat, ...] = ()
    alive: tuple[Seat, ...] = ()
    computers: frozenset[Seat] = frozenset()
    mafia_count: int = 0
    roles: Mapping[Seat, Role] = {}
    # Sides that the town was told, and those that Cattani was told.
    revealed: Mapping[Seat, Side] = {}
    findings: Mapping[Seat, Side] = {}
    round: int = 0
    turn: Turn = Turn(Phase.DEAL, 0, 0)
    ballots: tuple[Ballot, ...] = ()
    closed_ballots: tuple[Ballot, ...] = ()
    deaths: tuple[Death, ...] = ()
    # Days begun since a living person last voted, the running one included.
    silent_days: int = 0
    # Who has voted today, and whether today is no fair test of that.
    voted_today: frozenset[Seat] = frozenset()
    excused_today: bool = False
    missed_days: Mapping[Seat, int] = {}
    # The seats that want a substitute, each with the number of its offer.
    offers: Mapping[Seat, int] = {}
    offers_made: int = 0
    proposals: tuple[Proposal, ...] = ()
    proposals_made: int = 0
    carried: frozenset[int] = frozenset()
    paused_at: float | None = None
    watchers: tuple[Seat, ...] = ()
    over: bool = False
    winner: Side | None = None
    interruption: Interruption | None = None

    def open_ballot(self, ballot_id: str) -> Ballot | None:
        return next((ballot for ballot in self.ballots if ballot.id == ballot_id), None)

    def any_ballot(self, ballot_id: str) -> Ballot | None:
        return self.open_ballot(ballot_id) or next(
            (b for b in self.closed_ballots if b.id == ballot_id), None
        )

    def living(self, role: Role) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if self.roles.get(seat) is role)

    @property
    def living_mafia(self) -> tuple[Seat, ...]:
        return self.living(Role.MAFIOSO)

    @property
    def living_people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if seat not in self.computers)

    @property
    def mafia_met(self) -> bool:
        return any(ballot.question is Question.KILL for ballot in self.ballots + self.closed_ballots)

    @property
    def is_night(self) -> bool:
        return self.turn.phase in (Phase.CATTANI, Phase.MAFIA)

    @property
    def is_debate(self) -> bool:
        return self.turn.phase in (Phase.DAY, Phase.RUNOFF)

    @property
    def backers_needed(self) -> int:
        """Computers take no part in proposals, so they are not counted either."""
        return len(self.living_people) // 2 + 1

    @property
    def mafia_left(self) -> int:
        """Counted as anyone at the table can: only an execution removes a mafioso."""
        return self.mafia_count - sum(side is Side.MAFIA for side in self.revealed.values())

    @property
    def standoff(self) -> bool:
        return 2 * self.mafia_left >= len(self.alive)
