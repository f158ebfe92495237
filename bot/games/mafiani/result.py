"""A finished game as the statistics count it: who was on whose side, and how well they voted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bot.core.commands import Interruption
from bot.core.events import Entry, Seat
from bot.core.game import Result, Stint
from bot.games.mafiani import events as e
from bot.games.mafiani.achievements import Past, earned
from bot.games.mafiani.history import Step, hunts_mafia, steps
from bot.games.mafiani.roles.factions import Goal
from bot.games.mafiani.state import Question, Side, State

# All the sides together, when the lovers have beaten them.
THE_REST = "rest"


def result(state: State, entries: Iterable[Entry]) -> Result | None:
    """A game that was abandoned still counts for its leavers, or the last of them would escape a loss."""
    if state.winner is None and state.interruption is not Interruption.ABANDONED:
        return None
    history = list(steps(entries))
    events, past = [step.event for step in history], Past(history)
    dealt = {each.seat: each.role for each in _at_the_deal(events)}
    substitutes = Counter(event.seat for event in events if isinstance(event, e.SeatTaken))
    left = set(_leavers(events))
    votes: Counter[tuple[Seat, int]] = Counter()
    hits: Counter[tuple[Seat, int]] = Counter()
    for then, seat, holder, target in _last_day_votes(history):
        # A vote for a third side is no hit, but no mistake either.
        if (
            hunts_mafia(then, state, seat)
            and target in then.roles
            and then.side(target) in (Side.TOWN, Side.MAFIA)
        ):
            votes[seat, holder] += 1
            hits[seat, holder] += then.roles[target].is_mafia
    holders = [(seat, holder) for seat in state.seats for holder in range(substitutes[seat] + 1)]
    stints = (
        Stint(*each, dealt[each[0]], _team(state, each[0]), votes[each], hits[each], left=each in left)
        for each in holders
        if state.winner or each in left
    )
    # What a seat has done is one person's only if they held it throughout.
    shared = {seat for seat, _ in left}
    stints = (s if s.seat in shared else s._replace(achievements=earned(state, past, s.seat)) for s in stints)
    return Result(state.outcome, state.winners, tuple(stints))


def _at_the_deal(events: Iterable[object]) -> Iterator[e.RoleDealt | e.Disguised]:
    for event in events:
        if isinstance(event, e.RoleChanged):
            return
        if isinstance(event, e.RoleDealt | e.Disguised):
            yield event


def _leavers(events: Iterable[object]) -> Iterator[tuple[Seat, int]]:
    """Each seat and holder that parted while it was alive. The dead have played their part, and may go."""
    holders: Counter[Seat] = Counter()
    for event in events:
        # Only a living seat is offered to a substitute.
        if isinstance(event, e.SeatLeft) and event.offer is not None:
            yield event.seat, holders[event.seat]
        elif isinstance(event, e.SeatTaken):
            yield event.seat, holders[event.seat]
            holders[event.seat] += 1


def _team(state: State, seat: Seat) -> str | None:
    """By the side that the seat ended on."""
    faction = state.faction(seat)
    # A goal of one's own, such as the jester's, is won at nobody's cost.
    if state.winner is None or faction.goal is None:
        return None
    if state.winner is Side.LOVERS:
        return Side.LOVERS if seat in state.winners else THE_REST
    return f"{faction.side}-{seat}" if faction.goal is Goal.LAST_ALIVE else faction.side


def _last_day_votes(history: Sequence[Step]) -> Iterator[tuple[State, Seat, int, Seat]]:
    """The votes that stood as each day's ballot or run-off closed: the game then, seat, holder and target.

    Those that a computer cast for a leaver are left out.
    """
    holders: Counter[Seat] = Counter()
    vacated: set[Seat] = set()
    ballots: dict[str, dict[Seat, tuple[int, Seat]]] = {}
    for then, event, _ in history:
        match event:
            case e.SeatLeft():
                vacated.add(event.seat)
            case e.SeatTaken():
                vacated.discard(event.seat)
                holders[event.seat] += 1
            case e.BallotOpened(question=Question.EXECUTE | Question.RUNOFF):
                ballots[event.ballot] = {}
            case e.Voted() if event.ballot in ballots:
                ballots[event.ballot].pop(event.voter, None)
                if event.target is not None and event.voter not in vacated:
                    ballots[event.ballot][event.voter] = holders[event.voter], event.target
            case e.BallotClosed() if ballot := then.open_ballot(event.ballot):
                # A death during the debate strikes the votes of the dead, and those for them.
                cast = ballots.pop(event.ballot, {}).items()
                yield from ((then, seat, *vote) for seat, vote in cast if seat in ballot.votes)
