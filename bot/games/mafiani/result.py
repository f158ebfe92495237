"""A finished game as the statistics count it: who was on whose side, and how well they voted."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.core.commands import Interruption
from bot.core.events import Entry, Seat
from bot.core.game import Result, Stint
from bot.games.mafiani import events as e
from bot.games.mafiani.achievements import earned
from bot.games.mafiani.state import Question, Role, Side, State

# Town and mafia together, when the lovers have beaten both.
THE_REST = "rest"


def result(state: State, entries: Iterable[Entry]) -> Result | None:
    """A game that was abandoned still counts for its leavers, or the last of them would escape a loss."""
    if state.winner is None and state.interruption is not Interruption.ABANDONED:
        return None
    events = [entry.event for entry in entries]
    substitutes = Counter(event.seat for event in events if isinstance(event, e.SeatTaken))
    left = set(_leavers(events))
    votes: Counter[tuple[Seat, int]] = Counter()
    hits: Counter[tuple[Seat, int]] = Counter()
    for seat, holder, target in _last_day_votes(events):
        if hunts_mafia(state, seat) and target in state.roles:
            votes[seat, holder] += 1
            hits[seat, holder] += state.roles[target].is_mafia
    holders = [(seat, holder) for seat in state.seats for holder in range(substitutes[seat] + 1)]
    stints = (
        Stint(*each, state.roles[each[0]], _team(state, each[0]), votes[each], hits[each], left=each in left)
        for each in holders
        if state.winner or each in left
    )
    # What a seat has done is one person's only if they held it throughout.
    shared = {seat for seat, _ in left}
    stints = (s if s.seat in shared else s._replace(achievements=earned(state, s.seat)) for s in stints)
    return Result(state.outcome, state.winners, tuple(stints))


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
    # The jester's win is nobody's loss.
    if state.winner is None or state.roles[seat] is Role.JESTER:
        return None
    if state.winner is Side.LOVERS:
        return Side.LOVERS if seat in state.lovers else THE_REST
    return state.roles[seat].side


def hunts_mafia(state: State, seat: Seat) -> bool:
    loves_mafioso = seat in state.lovers and Side.MAFIA in state.lovers.values()
    return not (state.roles[seat].is_mafia or state.roles[seat] is Role.JESTER or loves_mafioso)


def _last_day_votes(events: Iterable[object]) -> Iterator[tuple[Seat, int, Seat]]:
    """The votes that stood as each day's ballot or run-off closed: seat, holder and target.

    Those that a computer cast for a leaver are left out.
    """
    holders: Counter[Seat] = Counter()
    vacated: set[Seat] = set()
    ballots: dict[str, dict[Seat, tuple[int, Seat]]] = {}
    for event in events:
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
            case e.BallotClosed():
                yield from ((seat, *vote) for seat, vote in ballots.pop(event.ballot, {}).items())
