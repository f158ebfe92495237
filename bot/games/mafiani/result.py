"""A finished game as the statistics count it: who was on whose side, and how well they voted."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.core.events import Entry, Seat
from bot.core.game import Result, Stint
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Question, Role, Side, State

# Town and mafia together, when the lovers have beaten both.
THE_REST = "rest"


def result(state: State, entries: Iterable[Entry]) -> Result | None:
    if state.winner is None:
        return None
    events = [entry.event for entry in entries]
    substitutes = Counter(event.seat for event in events if isinstance(event, e.SeatTaken))
    votes: Counter[tuple[Seat, int]] = Counter()
    hits: Counter[tuple[Seat, int]] = Counter()
    for seat, holder, target in _last_day_votes(events):
        if hunts_mafia(state, seat) and target in state.roles:
            votes[seat, holder] += 1
            hits[seat, holder] += state.roles[target].is_mafia
    stints = (
        Stint(seat, holder, state.roles[seat], _team(state, seat), votes[seat, holder], hits[seat, holder])
        for seat in state.seats
        for holder in range(substitutes[seat] + 1)
    )
    return Result(state.winner, state.winners, tuple(stints))


def _team(state: State, seat: Seat) -> str | None:
    if state.roles[seat] is Role.JESTER:
        # The jester's win is nobody's loss.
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
