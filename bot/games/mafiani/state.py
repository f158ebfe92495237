"""The state of a game. A view is the same thing with the secrets missing."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.core.commands import Interruption
from bot.core.events import Audience, Seat
from bot.games.mafiani.remarks import Said
from bot.games.mafiani.settings import EXTRA_ROLES, Rules

# Options on a ballot that are no player. They follow the last seat, so that each has an emoji too.
NOBODY, GUILTY, INNOCENT = Seat(61), Seat(62), Seat(63)


class Side(StrEnum):
    TOWN = "town"
    MAFIA = "mafia"
    # These only ever name the winner.
    LOVERS = "lovers"
    JESTER = "jester"
    NEITHER = "nobody"


class Role(StrEnum):
    CITIZEN = "citizen"
    CATTANI = "cattani"
    MAFIOSO = "mafioso"
    DOCTOR = "doctor"
    WITCH = "witch"
    CUPID = "cupid"
    SEERESS = "seeress"
    SURVIVOR = "survivor"
    GUNMAN = "gunman"
    HUNTER = "hunter"
    MAYOR = "mayor"
    GODFATHER = "godfather"
    JESTER = "jester"

    @property
    def is_mafia(self) -> bool:
        return self in (Role.MAFIOSO, Role.GODFATHER)

    @property
    def side(self) -> Side:
        return Side.MAFIA if self.is_mafia else Side.TOWN

    @property
    def is_extra(self) -> bool:
        return self in EXTRA_ROLES


class Phase(StrEnum):
    DEAL = "deal"
    CATTANI = "cattani"
    MAFIA = "mafia"
    WITCH = "witch"
    DAY = "day"
    RUNOFF = "runoff"
    TIEBREAK = "tiebreak"
    DEFENCE = "defence"
    TRIAL = "trial"
    HUNTER = "hunter"
    LAST_WORDS = "last-words"
    DUSK = "dusk"

    @property
    def is_night(self) -> bool:
        return self in (Phase.CATTANI, Phase.MAFIA, Phase.WITCH)


class Question(StrEnum):
    """What a ballot decides."""

    ASK = "ask"
    KILL = "kill"
    SUSPECT = "suspect"
    PROTECT = "protect"
    SAVE = "save"
    FIRST_LOVER = "first-lover"
    SECOND_LOVER = "second-lover"
    HEX = "hex"
    SHOOT = "shoot"
    AVENGE = "avenge"
    EXECUTE = "execute"
    RUNOFF = "runoff"
    BREAK_TIE = "break-tie"
    TRY = "try"


class Cause(StrEnum):
    NIGHT = "night"
    EXECUTION = "execution"
    HEARTBREAK = "heartbreak"
    HUNTER = "hunter"


class Assertion(StrEnum):
    CATTANI = "cattani"
    MAFIA = "mafia"
    HONEST = "honest"


class Claim(NamedTuple):
    round: int
    by: Seat
    assertion: Assertion
    about: Seat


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
    by_day: bool


class Turn(NamedTuple):
    phase: Phase
    began: float
    deadline: float
    nudged: bool = False
    last_called: bool = False
    extensions: int = 0
    # Pauses and additions of time so far, and who has proposed something.
    delays: int = 0
    time_added: bool = False
    proposers: tuple[Seat, ...] = ()
    resumed_by_majority: bool = False
    # The debate has been ended by a motion, and nothing prolongs it.
    cut_short: bool = False


class Ballot(NamedTuple):
    id: str
    question: Question
    round: int
    phase: Phase
    audience: Audience
    voters: tuple[Seat, ...]
    options: tuple[Seat, ...]
    votes: Mapping[Seat, Seat]
    # When agreement ends the turn early, if it holds until then.
    closes_at: float | None = None
    mayor: Seat | None = None
    # A ballot cast in secret shows only who has voted, and its totals once it closes.
    turnout: frozenset[Seat] = frozenset()
    totals: Mapping[Seat, int] | None = None

    @property
    def majority(self) -> int:
        return (len(self.voters) + (self.mayor in self.voters)) // 2 + 1

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.voters if seat not in self.votes and seat not in self.turnout)

    @property
    def agreed(self) -> Seat | None:
        """The option that every voter stands on, if there is one."""
        chosen = set(self.votes.values())
        return chosen.pop() if len(chosen) == 1 and len(self.votes) == len(self.voters) else None

    def tally(self) -> Counter[Seat]:
        if self.totals is not None:
            return Counter(self.totals)
        tally = Counter(self.votes.values())
        if self.mayor is not None and self.mayor in self.votes:
            tally[self.votes[self.mayor]] += 1
        return tally

    def leaders(self) -> tuple[Seat, ...]:
        tally = self.tally()
        most = max(tally.values(), default=0)
        return tuple(sorted(seat for seat, votes in tally.items() if votes == most))


class State(NamedTuple):
    rules: Rules = Rules()
    tutorial: bool = False
    # From when the table's clocks are how many seconds ahead of UTC.
    utc_offsets: tuple[tuple[float, int], ...] = ()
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
    claims: tuple[Claim, ...] = ()
    remarks: tuple[Said, ...] = ()
    # Whether the day has begun and the night not yet, and who has died since either last did.
    daylight: bool = False
    dying: tuple[Seat, ...] = ()
    mafia_met: bool = False
    # Tonight's victim of the mafia, before anyone has saved them.
    marked: Seat | None = None
    lovers: Mapping[Seat, Side] = {}
    survived: bool = False
    potion_used: bool = False
    voteless: tuple[Seat, ...] = ()
    mayor: Seat | None = None
    # A hunter who has died and not yet shot.
    avenger: Seat | None = None
    accused: Seat | None = None
    # Unexcused days before today since a living person last voted, and whether today is silent so far.
    silent_days: int = 0
    silent_today: bool = False
    # Days begun, excused or not, since a living person last voted or anyone died.
    idle_days: int = 0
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
    winners: tuple[Seat, ...] = ()
    interruption: Interruption | None = None

    def open_ballot(self, ballot_id: str) -> Ballot | None:
        return next((ballot for ballot in self.ballots if ballot.id == ballot_id), None)

    def ballots_of(self, seat: Seat) -> list[Ballot]:
        """The open ones, newest first, so that a move comes before the night's cover."""
        return [ballot for ballot in reversed(self.ballots) if seat in ballot.voters]

    def any_ballot(self, ballot_id: str) -> Ballot | None:
        return next((b for b in self.ballots + self.closed_ballots if b.id == ballot_id), None)

    def living(self, role: Role) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if self.roles.get(seat) is role)

    @property
    def living_mafia(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if seat in self.roles and self.roles[seat].is_mafia)

    @property
    def living_people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if seat not in self.computers)

    @property
    def electorate(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if seat not in self.voteless)

    @property
    def lingering(self) -> tuple[Seat, ...]:
        """The dead who still have a shot to fire or last words to say."""
        if self.rules.last_words_seconds:
            return self.dying
        return () if self.avenger is None else (self.avenger,)

    @property
    def attended(self) -> bool:
        """Whether any person still has a part in the game."""
        return not self.computers.issuperset(self.alive + self.lingering)

    @property
    def tie_breaker(self) -> Seat | None:
        if self.rules.tie != "last_victim":
            return None
        return next((death.seat for death in reversed(self.deaths) if death.cause is Cause.NIGHT), None)

    @property
    def is_night(self) -> bool:
        return self.turn.phase.is_night

    @property
    def is_debate(self) -> bool:
        return self.turn.phase in (Phase.DAY, Phase.RUNOFF, Phase.TRIAL)

    @property
    def silent_days_by_dusk(self) -> int:
        return self.silent_days + (self.silent_today and not self.excused_today)

    @property
    def outcome(self) -> Side | None:
        """Who is named as the winner. Where no side has won, an executed jester still has."""
        return Side.JESTER if self.winner is Side.NEITHER and self.winners else self.winner

    @property
    def backers_needed(self) -> int:
        """Computers take no part in proposals, so they are not counted either."""
        return len(self.living_people) // 2 + 1
