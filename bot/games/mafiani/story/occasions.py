"""The moments of a running game that get a scene, told apart only by what the whole town has seen."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum

from bot.core.events import Event
from bot.games.mafiani import events as e
from bot.games.mafiani.roles.factions import OF_SIDE, Goal
from bot.games.mafiani.state import GUILTY, Ballot, Phase, Question, Side, State

# So few are left in a late night, and so many votes make a verdict worth calling unanimous.
FEW_ALIVE = 4
FEWEST_UNANIMOUS = 3


class Occasion(StrEnum):
    """The values are stored with the evening."""

    NIGHTFALL = "nightfall"
    FIRST_NIGHT = "first-night"
    LATE_NIGHT = "late-night"
    MURDER = "murder"
    SEVERAL_MURDERS = "several-murders"
    QUIET_MORNING = "quiet-morning"
    HURRY = "hurry"
    # With no word of the side, which a house rule may hide.
    EXECUTION = "execution"
    HONEST_EXECUTED = "honest-executed"
    MAFIOSO_EXECUTED = "mafioso-executed"
    THIRD_INNOCENT = "third-innocent"
    UNANIMOUS = "unanimous"
    BY_ONE_VOTE = "by-one-vote"
    BY_LOT = "by-lot"
    NO_VOTES = "no-votes"
    TIE = "tie"
    MERCY = "mercy"
    TOWN_WON = "town-won"
    MAFIA_WON = "mafia-won"
    LOVERS_WON = "lovers-won"
    JESTER_WON = "jester-won"
    NOBODY_WON = "nobody-won"
    # One player has the town to themselves, or the town follows one.
    LONER_WON = "loner-won"
    LEADER_WON = "leader-won"
    DRAW = "draw"
    INTERRUPTED = "interrupted"


def occasions(public: State, events: Iterable[Event]) -> Iterator[Occasion | None]:
    """One answer for each public event, which nothing that happened after it can change."""
    town = _Town(public)
    return (town.witness(event) for event in events if event.audience.public)


def count(public: State, events: Iterable[Event]) -> Counter[str]:
    return Counter(filter(None, occasions(public, events)))


def is_draw(ended: State) -> bool:
    """Whether the game ended with people still in it whom no side could beat."""
    goals = (ended.roles[seat].spec.goal for seat in ended.alive)
    return ended.winner is Side.NEITHER and any(goal is not Goal.STAY_ALIVE for goal in goals)


class _Town:
    """Remembers the little that scenes notice. Replaying the view for every message would cost far more."""

    def __init__(self, public: State) -> None:
        # Only for what never changes: the rules, the seats, and ballots once they have closed.
        self._public = public
        self._ballot: Ballot | None = None
        self._nights = self._dead = self._innocents_running = 0
        self._may_hurry = False

    def witness(self, event: Event) -> Occasion | None:
        match event:
            case e.TurnBegan(phase=phase):
                self._may_hurry = phase is Phase.DAY
                return self._nightfall() if phase is Phase.CATTANI else None
            case e.MorningCame(victims=victims):
                self._dead += len(victims)
                if len(victims) > 1:
                    return Occasion.SEVERAL_MURDERS
                return Occasion.MURDER if victims else Occasion.QUIET_MORNING
            case e.Nudged() | e.LastCalled():
                hurries = self._may_hurry and (isinstance(event, e.Nudged) or event.waiting_for)
                self._may_hurry = False
                return Occasion.HURRY if hurries else None
            case e.BallotClosed():
                self._ballot = self._public.any_ballot(event.ballot)
            case e.Executed():
                return self._execution(event)
            case e.NobodyExecuted():
                return _reprieve(event)
            case e.Died():
                self._dead += 1
            case e.Revived():
                self._dead -= 1
            case e.GameEnded():
                return _ending(self._public)
        return None

    def _nightfall(self) -> Occasion:
        self._nights += 1
        if self._nights == 1 and not self._dead:
            return Occasion.FIRST_NIGHT
        late = self._dead > 1 and len(self._public.seats) - self._dead <= FEW_ALIVE
        return Occasion.LATE_NIGHT if late else Occasion.NIGHTFALL

    def _execution(self, event: e.Executed) -> Occasion:
        self._dead += 1
        self._innocents_running = self._innocents_running + 1 if event.side is Side.TOWN else 0
        if self._innocents_running == 3:
            return Occasion.THIRD_INNOCENT
        if event.basis is e.Basis.LOT:
            return Occasion.BY_LOT
        if event.basis is e.Basis.VOTES and self._ballot and (manner := _manner(self._ballot, event)):
            return manner
        if event.side not in (Side.TOWN, Side.MAFIA):
            return Occasion.EXECUTION
        return Occasion.MAFIOSO_EXECUTED if event.side is Side.MAFIA else Occasion.HONEST_EXECUTED


def _ending(ended: State) -> Occasion:
    outcome = ended.outcome
    if outcome is None:
        return Occasion.INTERRUPTED
    if is_draw(ended):
        return Occasion.DRAW
    if outcome is Side.ALONE:
        return Occasion.LONER_WON if ended.alive else Occasion.NOBODY_WON
    if outcome in OF_SIDE and outcome not in (Side.TOWN, Side.MAFIA):
        return Occasion.LONER_WON if OF_SIDE[outcome].goal is Goal.LAST_ALIVE else Occasion.LEADER_WON
    return Occasion(f"{outcome}-won")


def _manner(ballot: Ballot, event: e.Executed) -> Occasion | None:
    """A unanimous vote leaves out the condemned. A secret one never is, since it shows only totals."""
    against = GUILTY if ballot.question is Question.TRY else event.seat
    others = [ballot.votes.get(voter) for voter in ballot.voters if voter != event.seat]
    if len(others) >= FEWEST_UNANIMOUS and set(others) == {against}:
        return Occasion.UNANIMOUS
    # Two against one is too common to remark on.
    runner_up = max((votes for option, votes in ballot.tally().items() if option != against), default=0)
    return Occasion.BY_ONE_VOTE if runner_up > 1 and event.votes == runner_up + 1 else None


def _reprieve(event: e.NobodyExecuted) -> Occasion | None:
    if event.reason is e.Reprieve.PARDONED:
        return None
    if event.reason is e.Reprieve.NO_VOTES:
        return Occasion.NO_VOTES
    chosen = event.reason in (e.Reprieve.SPARED, e.Reprieve.ACQUITTED) and event.basis is e.Basis.VOTES
    return Occasion.MERCY if chosen else Occasion.TIE
