"""How each event changes the state. No rule is decided here, so an old journal always opens the same."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Ballot, Cause, Death, Phase, State, Turn

E = TypeVar("E", bound=Event)

_EFFECTS: dict[type[Event], Callable[[State, Any], State]] = {}


def apply(state: State, event: Event) -> State:
    return _EFFECTS[type(event)](state, event)


def _on(*kinds: type[E]) -> Callable[[Callable[[State, E], State]], Callable[[State, E], State]]:
    def register(effect: Callable[[State, E], State]) -> Callable[[State, E], State]:
        _EFFECTS.update(dict.fromkeys(kinds, effect))
        return effect

    return register


def _with_ballot(state: State, ballot_id: str, change: Callable[[Ballot], Ballot]) -> State:
    return state._replace(ballots=tuple(change(b) if b.id == ballot_id else b for b in state.ballots))


def _bury(state: State, seats: tuple[Seat, ...], cause: Cause) -> State:
    return state._replace(
        alive=tuple(seat for seat in state.alive if seat not in seats),
        deaths=state.deaths + tuple(Death(seat, cause, state.round) for seat in seats),
    )


@_on(e.LotDrawn, e.NobodyExecuted)
def _for_the_record(state: State, event: Event) -> State:
    return state


@_on(e.GameBegan)
def _game_began(state: State, event: e.GameBegan) -> State:
    seats = tuple(map(Seat, range(1, event.players + 1)))
    return State(event.rules, seats, seats, frozenset(event.computers), event.mafia)


@_on(e.RoleDealt)
def _role_dealt(state: State, event: e.RoleDealt) -> State:
    return state._replace(roles={**state.roles, event.seat: event.role})


@_on(e.RolesShown)
def _roles_shown(state: State, event: e.RolesShown) -> State:
    return state._replace(roles={**state.roles, **event.roles})


@_on(e.TurnBegan)
def _turn_began(state: State, event: e.TurnBegan) -> State:
    return state._replace(
        round=event.round,
        turn=Turn(event.phase, event.began, event.deadline),
        silent_days=state.silent_days + (event.phase is Phase.DAY),
    )


@_on(e.BallotOpened)
def _ballot_opened(state: State, event: e.BallotOpened) -> State:
    ballot = Ballot(
        event.ballot, event.question, state.round, event.audience, event.voters, event.options, {}
    )
    return state._replace(ballots=(*state.ballots, ballot))


@_on(e.Voted)
def _voted(state: State, event: e.Voted) -> State:
    def cast(ballot: Ballot) -> Ballot:
        # Removed first, so that the votes stay in the order in which they were last cast.
        votes = dict(ballot.votes)
        votes.pop(event.voter, None)
        if event.target is not None:
            votes[event.voter] = event.target
        return ballot._replace(votes=votes)

    if state.silent_days and event.audience.public and event.voter not in state.computers:
        state = state._replace(silent_days=0)
    return _with_ballot(state, event.ballot, cast)


@_on(e.CountdownSet)
def _countdown_set(state: State, event: e.CountdownSet) -> State:
    return _with_ballot(state, event.ballot, lambda ballot: ballot._replace(closes_at=event.closes_at))


@_on(e.BallotClosed)
def _ballot_closed(state: State, event: e.BallotClosed) -> State:
    return state._replace(
        ballots=tuple(ballot for ballot in state.ballots if ballot.id != event.ballot),
        closed_ballots=state.closed_ballots + tuple(b for b in state.ballots if b.id == event.ballot),
    )


@_on(e.Answered)
def _answered(state: State, event: e.Answered) -> State:
    return state._replace(findings={**state.findings, event.suspect: event.side})


@_on(e.Nudged)
def _nudged(state: State, event: e.Nudged) -> State:
    return state._replace(turn=state.turn._replace(nudged=True))


@_on(e.LastCalled)
def _last_called(state: State, event: e.LastCalled) -> State:
    return state._replace(turn=state.turn._replace(nudged=True, last_called=True, deadline=event.deadline))


@_on(e.DeadlineExtended)
def _deadline_extended(state: State, event: e.DeadlineExtended) -> State:
    turn = state.turn
    return state._replace(turn=turn._replace(deadline=event.deadline, extensions=turn.extensions + 1))


@_on(e.MorningCame)
def _morning_came(state: State, event: e.MorningCame) -> State:
    return _bury(state, event.victims, Cause.NIGHT)


@_on(e.Executed)
def _executed(state: State, event: e.Executed) -> State:
    return _bury(state, (event.seat,), Cause.EXECUTION)._replace(
        revealed={**state.revealed, event.seat: event.side}
    )


@_on(e.SeatLeft)
def _seat_left(state: State, event: e.SeatLeft) -> State:
    return state._replace(computers=state.computers | {event.seat})


@_on(e.TimeGivenBack)
def _time_given_back(state: State, event: e.TimeGivenBack) -> State:
    turn, later = state.turn, event.seconds
    return state._replace(
        turn=turn._replace(began=turn.began + later, deadline=turn.deadline + later),
        ballots=tuple(
            ballot if ballot.closes_at is None else ballot._replace(closes_at=ballot.closes_at + later)
            for ballot in state.ballots
        ),
    )


@_on(e.GameEnded)
def _game_ended(state: State, event: e.GameEnded) -> State:
    return state._replace(over=True, winner=event.winner, interruption=event.interruption, roles=event.roles)
