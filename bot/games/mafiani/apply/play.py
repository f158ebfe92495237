"""The events of play: turns, ballots, deaths and the ending."""

from collections.abc import Callable

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.apply.registry import on
from bot.games.mafiani.state import Ballot, Cause, Death, Motion, Phase, State, Turn


def _with_ballot(state: State, ballot_id: str, change: Callable[[Ballot], Ballot]) -> State:
    return state._replace(ballots=tuple(change(b) if b.id == ballot_id else b for b in state.ballots))


def _bury(state: State, seats: tuple[Seat, ...], cause: Cause) -> State:
    return state._replace(
        alive=tuple(seat for seat in state.alive if seat not in seats),
        deaths=state.deaths + tuple(Death(seat, cause, state.round) for seat in seats),
        offers={seat: offer for seat, offer in state.offers.items() if seat not in seats},
        # A proposal was made to the town as it stood.
        proposals=(),
    )


@on(e.LotDrawn, e.NobodyExecuted, e.MovesSeen)
def _for_the_record(state: State, event: Event) -> State:
    return state


@on(e.GameBegan)
def _game_began(state: State, event: e.GameBegan) -> State:
    seats = tuple(map(Seat, range(1, event.players + 1)))
    return State(event.rules, seats, seats, frozenset(event.computers), event.mafia)


@on(e.RoleDealt)
def _role_dealt(state: State, event: e.RoleDealt) -> State:
    return state._replace(roles={**state.roles, event.seat: event.role})


@on(e.RolesShown)
def _roles_shown(state: State, event: e.RolesShown) -> State:
    return state._replace(roles={**state.roles, **event.roles})


@on(e.TurnBegan)
def _turn_began(state: State, event: e.TurnBegan) -> State:
    if event.phase is Phase.DAY:
        state = state._replace(
            silent_days=state.silent_days + 1, voted_today=frozenset(), excused_today=False
        )
    return state._replace(
        round=event.round,
        turn=Turn(event.phase, event.began, event.deadline),
        proposals=tuple(p for p in state.proposals if p.motion in (Motion.STOP, Motion.UNSEAT)),
    )


@on(e.BallotOpened)
def _ballot_opened(state: State, event: e.BallotOpened) -> State:
    ballot = Ballot(
        event.ballot, event.question, state.round, event.audience, event.voters, event.options, {}
    )
    return state._replace(ballots=(*state.ballots, ballot))


@on(e.Voted)
def _voted(state: State, event: e.Voted) -> State:
    def cast(ballot: Ballot) -> Ballot:
        # Removed first, so that the votes stay in the order in which they were last cast.
        votes = dict(ballot.votes)
        votes.pop(event.voter, None)
        if event.target is not None:
            votes[event.voter] = event.target
        return ballot._replace(votes=votes)

    voter = event.voter
    if event.audience.public and voter not in state.computers:
        state = state._replace(
            silent_days=0,
            voted_today=state.voted_today | {voter},
            missed_days={seat: days for seat, days in state.missed_days.items() if seat != voter},
            offers={seat: offer for seat, offer in state.offers.items() if seat != voter},
        )
    return _with_ballot(state, event.ballot, cast)


@on(e.CountdownSet)
def _countdown_set(state: State, event: e.CountdownSet) -> State:
    return _with_ballot(state, event.ballot, lambda ballot: ballot._replace(closes_at=event.closes_at))


@on(e.BallotClosed)
def _ballot_closed(state: State, event: e.BallotClosed) -> State:
    return state._replace(
        ballots=tuple(ballot for ballot in state.ballots if ballot.id != event.ballot),
        closed_ballots=state.closed_ballots + tuple(b for b in state.ballots if b.id == event.ballot),
    )


@on(e.Answered)
def _answered(state: State, event: e.Answered) -> State:
    return state._replace(findings={**state.findings, event.suspect: event.side})


@on(e.Nudged)
def _nudged(state: State, event: e.Nudged) -> State:
    return state._replace(turn=state.turn._replace(nudged=True))


@on(e.LastCalled)
def _last_called(state: State, event: e.LastCalled) -> State:
    return state._replace(turn=state.turn._replace(nudged=True, last_called=True, deadline=event.deadline))


@on(e.DeadlineExtended)
def _deadline_extended(state: State, event: e.DeadlineExtended) -> State:
    turn = state.turn
    return state._replace(turn=turn._replace(deadline=event.deadline, extensions=turn.extensions + 1))


@on(e.MorningCame)
def _morning_came(state: State, event: e.MorningCame) -> State:
    return _bury(state, event.victims, Cause.NIGHT)


@on(e.Executed)
def _executed(state: State, event: e.Executed) -> State:
    return _bury(state, (event.seat,), Cause.EXECUTION)._replace(
        revealed={**state.revealed, event.seat: event.side}
    )


@on(e.GameEnded)
def _game_ended(state: State, event: e.GameEnded) -> State:
    return state._replace(over=True, winner=event.winner, interruption=event.interruption, roles=event.roles)
