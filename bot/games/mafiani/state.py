"""The state of a game. A view is the same thing with the secrets missing."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.core.commands import Interruption
from bot.core.events import Audience, Seat
from bot.games.mafiani.remarks import Inquiry, Remark, Said
from bot.games.mafiani.roles import CLASSIC
from bot.games.mafiani.roles import Question as Question
from bot.games.mafiani.roles import Role as Role
from bot.games.mafiani.roles.factions import OF_SIDE, Faction, Goal
from bot.games.mafiani.roles.factions import Side as Side
from bot.games.mafiani.roles.spec import Limits, Trait
from bot.games.mafiani.settings import Rules

# Options on a ballot that are no player. They follow the last seat, so that each has an emoji too.
NOBODY, GUILTY, INNOCENT = Seat(61), Seat(62), Seat(63)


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


class Cause(StrEnum):
    NIGHT = "night"
    EXECUTION = "execution"
    HEARTBREAK = "heartbreak"
    HUNTER = "hunter"
    DUEL = "duel"
    REMOVED = "removed"


class Status(StrEnum):
    # Each of these ties its seat to another.
    LOVER = "lover"
    HEIR = "heir"
    GRUDGE = "grudge"
    DOUSED = "doused"
    CLEANED = "cleaned"
    # For the day.
    VOTELESS = "voteless"
    SILENCED = "silenced"
    # Gifts, and what has been used up.
    VEST = "vest"
    GUN = "gun"
    QUESTION = "question"
    SURVIVED = "survived"
    POTION_USED = "potion-used"
    ACTED_BY_DAY = "acted-by-day"
    PARDONED = "pardoned"
    # Owed by a dead seat, or to it.
    LAST_SHOT = "last-shot"
    TO_AVENGE = "to-avenge"
    DOUBLE_VOTE = "double-vote"
    CHARMED = "charmed"
    PROMOTED = "promoted"


class Mark(NamedTuple):
    """A status on a seat."""

    seat: Seat
    status: Status
    other: Seat | None = None
    # The other's side, where the tie has shown it.
    side: Side | None = None


class Report(NamedTuple):
    """What an inspection told its maker. Which fields are filled follows from the ability's effect."""

    seat: Seat
    round: int
    question: Question
    # Whom they chose, whoever the action reached.
    about: tuple[Seat, ...] = ()
    blocked: bool = False
    seats: tuple[Seat, ...] = ()
    role: Role | None = None
    side: Side | None = None
    # How many neighbours are mafia, or 1 for the same side and 0 for different ones.
    number: int | None = None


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
    # Those whose vote counts twice.
    doubled: tuple[Seat, ...] = ()
    # A ballot cast in secret shows only who has voted, and its totals once it closes.
    turnout: frozenset[Seat] = frozenset()
    totals: Mapping[Seat, int] | None = None
    # The options as it opened, if one of them has died since. Its messages keep their places by these.
    opened_with: tuple[Seat, ...] = ()

    @property
    def majority(self) -> int:
        extra = len([seat for seat in self.doubled if seat in self.voters]) if self.doubled else 0
        return (len(self.voters) + extra) // 2 + 1

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        votes, turnout = self.votes, self.turnout
        return tuple([seat for seat in self.voters if seat not in votes and seat not in turnout])

    @property
    def agreed(self) -> Seat | None:
        """The option that every voter stands on, if there is one."""
        chosen = set(self.votes.values())
        return chosen.pop() if len(chosen) == 1 and len(self.votes) == len(self.voters) else None

    def tally(self) -> Counter[Seat]:
        if self.totals is not None:
            return Counter(self.totals)
        tally = Counter(self.votes.values())
        for seat in self.doubled:
            if seat in self.votes:
                tally[self.votes[seat]] += 1
        return tally

    def leaders(self) -> tuple[Seat, ...]:
        tally = self.tally()
        most = max(tally.values(), default=0)
        return tuple(sorted(seat for seat, votes in tally.items() if votes == most))


class State(NamedTuple):
    rules: Rules = Rules()
    tutorial: bool = False
    # Whether a person ends the turns. Their deadlines then only set the computers' pace.
    led: bool = False
    # From when the table's clocks are how many seconds ahead of UTC.
    utc_offsets: tuple[tuple[float, int], ...] = ()
    seats: tuple[Seat, ...] = ()
    alive: tuple[Seat, ...] = ()
    computers: frozenset[Seat] = frozenset()
    characters: Mapping[Seat, str] = {}
    # For all that the town knows: the roles that may be in the deck, and whether two may share an ability.
    pool: tuple[Role, ...] = tuple(map(Role, CLASSIC))
    repeats: bool = False
    # At the deal. Unless it is sure, it is only what the public rules suggest.
    mafia_count: int = 0
    mafia_sure: bool = True
    roles: Mapping[Seat, Role] = {}
    modifiers: Mapping[Seat, Limits] = {}
    # Those who have changed sides and kept their role.
    recruits: Mapping[Seat, Side] = {}
    marks: tuple[Mark, ...] = ()
    reports: tuple[Report, ...] = ()
    # Sides that the town was told, and those that inspections gave.
    revealed: Mapping[Seat, Side] = {}
    findings: Mapping[Seat, Side] = {}
    round: int = 0
    turn: Turn = Turn(Phase.DEAL, 0, 0)
    ballots: tuple[Ballot, ...] = ()
    closed_ballots: tuple[Ballot, ...] = ()
    deaths: tuple[Death, ...] = ()
    # The deaths of those who have been brought back.
    undone: tuple[Death, ...] = ()
    claims: tuple[Claim, ...] = ()
    remarks: tuple[Said, ...] = ()
    # Questions that await a computer's answer: this turn's before the town, and the one among the mafia.
    inquiries: tuple[Inquiry, ...] = ()
    consulted: Inquiry | None = None
    # What computers have answered the mafia since the last morning.
    whispers: tuple[tuple[Inquiry, tuple[Remark, ...]], ...] = ()
    # Whether the day has begun and the night not yet, and who has died since either last did.
    daylight: bool = False
    dying: tuple[Seat, ...] = ()
    mafia_met: bool = False
    # Tonight's victims of the mafia, before anyone has saved them.
    marked: tuple[Seat, ...] = ()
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
        for ballot in self.ballots:
            if ballot.id == ballot_id:
                return ballot
        return None

    def ballots_of(self, seat: Seat) -> list[Ballot]:
        """The open ones, newest first, so that a move comes before the night's cover."""
        return [ballot for ballot in reversed(self.ballots) if seat in ballot.voters]

    def move_of(self, seat: Seat) -> Ballot | None:
        """Of the seat's open ballots, the newest that still wants its choice, or else the newest."""
        ballots = self.ballots_of(seat)
        moves = (b for b in ballots if seat not in b.votes and b.question is not Question.SUSPECT)
        return next(moves, ballots[0] if ballots else None)

    def any_ballot(self, ballot_id: str) -> Ballot | None:
        return next((b for b in self.ballots + self.closed_ballots if b.id == ballot_id), None)

    def living(self, role: Role) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if self.roles.get(seat) is role)

    @property
    def living_mafia(self) -> tuple[Seat, ...]:
        roles = self.roles
        return tuple([seat for seat in self.alive if seat in roles and roles[seat].is_mafia])

    @property
    def gang(self) -> tuple[Seat, ...]:
        """The living mafiosi who meet and kill. One under cover does so only when no other is left."""
        mafia = self.living_mafia
        roles, hidden = self.roles, Trait.UNDERCOVER
        return tuple([seat for seat in mafia if hidden not in roles[seat].spec.traits]) or mafia

    def faction(self, seat: Seat) -> Faction:
        return OF_SIDE[self.recruits[seat]] if seat in self.recruits else self.roles[seat].spec.faction

    def side(self, seat: Seat) -> Side:
        return self.faction(seat).side

    def has(self, seat: Seat, trait: Trait) -> bool:
        return trait in self.roles[seat].spec.traits

    def bearers(self, status: Status) -> tuple[Seat, ...]:
        """A seat stands here once for each time that it has the status."""
        return tuple(mark.seat for mark in self.marks if mark.status is status) if self.marks else ()

    def ties(self, seat: Seat, status: Status) -> tuple[Seat, ...]:
        return tuple(m.other for m in self.marks if m.seat == seat and m.status is status and m.other)

    @property
    def lovers(self) -> dict[Seat, Side]:
        """With their sides as they were bound, in seat order."""
        return dict(
            sorted((m.other, m.side) for m in self.marks if m.status is Status.LOVER and m.other and m.side)
        )

    @property
    def voteless(self) -> tuple[Seat, ...]:
        return self.bearers(Status.VOTELESS)

    @property
    def silenced(self) -> tuple[Seat, ...]:
        return self.bearers(Status.SILENCED)

    @property
    def doubled(self) -> tuple[Seat, ...]:
        return self.bearers(Status.DOUBLE_VOTE)

    @property
    def avengers(self) -> tuple[Seat, ...]:
        """Those who have died and not yet fired their last shot, in the order in which they will."""
        return self.bearers(Status.LAST_SHOT)

    @property
    def living_people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.alive if seat not in self.computers)

    @property
    def electorate(self) -> tuple[Seat, ...]:
        voteless = self.voteless
        return tuple(seat for seat in self.alive if seat not in voteless)

    @property
    def lingering(self) -> tuple[Seat, ...]:
        """The dead who still have a shot to fire or last words to say."""
        return self.dying if self.rules.last_words_seconds else self.avengers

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
        """Who is named as the winner. Where no side has won, a player with a goal of their own may have."""
        if self.winner is not Side.NEITHER or not self.winners:
            return self.winner
        jesters = all(self.roles[seat].spec.goal is Goal.BE_EXECUTED for seat in self.winners)
        return Side.JESTER if jesters else Side.ALONE

    @property
    def backers_needed(self) -> int:
        """Computers take no part in proposals, so they are not counted either."""
        return len(self.living_people) // 2 + 1


_PLACES = {name: place for place, name in enumerate(State._fields)}


def _replace(state: State, **changes: object) -> State:
    fields: list[object] = list(state)
    for name, value in changes.items():
        fields[_PLACES[name]] = value
    return tuple.__new__(State, fields)


# A named tuple's own looks every one of the fifty fields up, and every event pays for that.
State._replace = _replace  # type: ignore[method-assign, assignment]
