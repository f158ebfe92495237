"""The events of play: turns, ballots, deaths and the ending."""

from collections.abc import Callable, Mapping

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.apply.registry import on
from bot.games.mafiani.state import Ballot, Cause, Death, Motion, Phase, Role, State, Status, Turn

_UNTIL_NIGHTFALL = (Status.VOTELESS, Status.SILENCED, Status.CLEANED)


def _ballots(state: State, ballot_id: str, change: Callable[[Ballot], Ballot]) -> tuple[Ballot, ...]:
    return tuple([change(b) if b.id == ballot_id else b for b in state.ballots])


def _with_ballot(state: State, ballot_id: str, change: Callable[[Ballot], Ballot]) -> State:
    return state._replace(ballots=_ballots(state, ballot_id, change))


def _present(state: State, voter: Seat, ballots: tuple[Ballot, ...]) -> State:
    """A person who votes by day, even if they take it back, is at the table."""
    if voter in state.computers:
        return state._replace(ballots=ballots)
    state = state._replace(
        ballots=ballots,
        silent_days=0,
        silent_today=False,
        idle_days=0,
        voted_today=state.voted_today | {voter},
    )
    if voter not in state.missed_days and voter not in state.offers:
        return state
    return state._replace(
        missed_days={seat: days for seat, days in state.missed_days.items() if seat != voter},
        offers={seat: offer for seat, offer in state.offers.items() if seat != voter},
    )


def _struck_off(ballot: Ballot, dead: tuple[Seat, ...]) -> Ballot:
    """Somebody has died while the town votes. Those who voted for them have their vote to cast again."""
    return ballot._replace(
        voters=tuple(seat for seat in ballot.voters if seat not in dead),
        options=tuple(seat for seat in ballot.options if seat not in dead),
        opened_with=ballot.opened_with or ballot.options,
        votes={voter: target for voter, target in ballot.votes.items() if not {voter, target} & set(dead)},
        turnout=ballot.turnout - set(dead),
    )


def _bury(state: State, seats: tuple[Seat, ...], cause: Cause, shown: Mapping[Seat, Role]) -> State:
    return state._replace(
        roles={**state.roles, **shown},
        revealed={**state.revealed, **{seat: role.side for seat, role in shown.items()}},
        alive=tuple(seat for seat in state.alive if seat not in seats),
        deaths=state.deaths + tuple(Death(seat, cause, state.round, state.daylight) for seat in seats),
        dying=state.dying + seats,
        ballots=tuple(_struck_off(b, seats) if b.audience.public else b for b in state.ballots),
        idle_days=0 if seats else state.idle_days,
        offers={seat: offer for seat, offer in state.offers.items() if seat not in seats},
        # A proposal was made to the town as it stood.
        proposals=(),
    )


@on(e.LotDrawn, e.Drawn, e.Resolved, e.Suspected, e.MovesSeen, e.Briefed, e.ComputersLeftAlone)
def _unchanged(state: State, event: Event) -> State:
    return state


@on(e.GameBegan)
def _game_began(state: State, event: e.GameBegan) -> State:
    seats = tuple(map(Seat, range(1, event.players + 1)))
    computers = frozenset(event.computers)
    return State(
        rules=event.rules,
        seats=seats,
        alive=seats,
        computers=computers,
        pool=event.pool or (*State().pool, *event.rules.roles),
        repeats=event.repeats,
        mafia_count=event.mafia,
        mafia_sure=event.mafia_sure,
        tutorial=event.tutorial,
    )


@on(e.MafiaMet)
def _mafia_met(state: State, event: e.MafiaMet) -> State:
    return state._replace(roles={**state.roles, **event.roles}, mafia_met=True)


@on(e.TurnBegan)
def _turn_began(state: State, event: e.TurnBegan) -> State:
    if event.phase is Phase.DAY:
        # Whoever has no vote today cannot be blamed for not casting it.
        expected = not state.computers.issuperset(state.electorate)
        state = state._replace(
            daylight=True,
            dying=(),
            silent_today=expected,
            idle_days=state.idle_days + expected,
            voted_today=frozenset(state.voteless),
            excused_today=False,
            whispers=(),
        )
    elif event.phase is Phase.DUSK:
        state = state._replace(dying=(), silent_days=state.silent_days_by_dusk, silent_today=False)
    elif event.phase is Phase.CATTANI:
        marks = tuple(mark for mark in state.marks if mark.status not in _UNTIL_NIGHTFALL)
        state = state._replace(daylight=False, marked=(), marks=marks, accused=None)
    return state._replace(
        round=event.round,
        turn=Turn(event.phase, event.began, event.deadline),
        inquiries=(),
        proposals=tuple(p for p in state.proposals if p.motion in (Motion.STOP, Motion.UNSEAT)),
    )


@on(e.BallotOpened)
def _ballot_opened(state: State, event: e.BallotOpened) -> State:
    ballot = Ballot(
        event.ballot,
        event.question,
        state.round,
        state.turn.phase,
        event.audience,
        event.voters,
        event.options,
        {},
        doubled=state.doubled if event.audience.public else (),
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

    ballots = _ballots(state, event.ballot, cast)
    return _present(state, event.voter, ballots) if event.audience.public else state._replace(ballots=ballots)


@on(e.TookPart)
def _took_part(state: State, event: e.TookPart) -> State:
    def note(ballot: Ballot) -> Ballot:
        voter = {event.voter}
        return ballot._replace(turnout=ballot.turnout | voter if event.voted else ballot.turnout - voter)

    return _present(state, event.voter, _ballots(state, event.ballot, note))


@on(e.Counted)
def _counted(state: State, event: e.Counted) -> State:
    return _with_ballot(state, event.ballot, lambda ballot: ballot._replace(totals=event.totals))


@on(e.CountdownSet)
def _countdown_set(state: State, event: e.CountdownSet) -> State:
    return _with_ballot(state, event.ballot, lambda ballot: ballot._replace(closes_at=event.closes_at))


@on(e.BallotClosed)
def _ballot_closed(state: State, event: e.BallotClosed) -> State:
    return state._replace(
        ballots=tuple(ballot for ballot in state.ballots if ballot.id != event.ballot),
        closed_ballots=state.closed_ballots + tuple(b for b in state.ballots if b.id == event.ballot),
    )


@on(e.Nudged)
def _nudged(state: State, event: e.Nudged) -> State:
    return state._replace(turn=state.turn._replace(nudged=True))


@on(e.LastCalled)
def _last_called(state: State, event: e.LastCalled) -> State:
    return state._replace(turn=state.turn._replace(nudged=True, last_called=True, deadline=event.deadline))


@on(e.NightReminded)
def _night_reminded(state: State, event: e.NightReminded) -> State:
    return state._replace(turn=state.turn._replace(last_called=True))


@on(e.DeadlineExtended)
def _deadline_extended(state: State, event: e.DeadlineExtended) -> State:
    turn = state.turn
    return state._replace(turn=turn._replace(deadline=event.deadline, extensions=turn.extensions + 1))


@on(e.MorningCame)
def _morning_came(state: State, event: e.MorningCame) -> State:
    return _bury(state, event.victims, Cause.NIGHT, event.roles)


@on(e.Accused)
def _accused(state: State, event: e.Accused) -> State:
    return state._replace(accused=event.seat)


@on(e.Executed)
def _executed(state: State, event: e.Executed) -> State:
    state = _bury(state, (event.seat,), Cause.EXECUTION, {event.seat: event.role} if event.role else {})
    return state._replace(revealed={**state.revealed, event.seat: event.side}) if event.side else state


@on(e.Died)
def _died(state: State, event: e.Died) -> State:
    return _bury(state, (event.seat,), event.cause, {event.seat: event.role} if event.role else {})


@on(e.GameEnded)
def _game_ended(state: State, event: e.GameEnded) -> State:
    return state._replace(
        over=True,
        winner=event.winner,
        winners=event.winners,
        interruption=event.interruption,
        roles=event.roles,
        recruits=event.recruits,
    )
