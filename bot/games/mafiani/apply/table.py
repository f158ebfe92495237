"""The events around the play: seats changing hands, proposals, and the clock."""

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.apply.registry import on
from bot.games.mafiani.state import Motion, Phase, Proposal, State


def _changed_hands(state: State, seat: Seat) -> State:
    """What the last person did or failed to do is not held against the next."""
    proposals = (
        proposal._replace(backers=tuple(backer for backer in proposal.backers if backer != seat))
        for proposal in state.proposals
        if seat not in (proposal.target, proposal.backers[0])
    )
    return state._replace(
        proposals=tuple(proposals),
        voted_today=state.voted_today | {seat},
        missed_days={other: days for other, days in state.missed_days.items() if other != seat},
        offers={other: offer for other, offer in state.offers.items() if other != seat},
        watchers=tuple(watcher for watcher in state.watchers if watcher != seat),
    )


def _offer(state: State, seat: Seat, offer: int) -> State:
    return state._replace(offers={**state.offers, seat: offer}, offers_made=offer)


def _shift(state: State, seconds: float) -> State:
    """As if the turn had begun so much later."""
    turn = state.turn
    return state._replace(
        turn=turn._replace(began=turn.began + seconds, deadline=turn.deadline + seconds),
        ballots=tuple(
            ballot if ballot.closes_at is None else ballot._replace(closes_at=ballot.closes_at + seconds)
            for ballot in state.ballots
        ),
    )


def _without(state: State, motion: Motion) -> State:
    return state._replace(proposals=tuple(p for p in state.proposals if p.motion is not motion))


@on(e.DebateEnded)
def _debate_ended(state: State, event: e.DebateEnded) -> State:
    if event.deadline is None:
        return state
    turn = state.turn._replace(deadline=event.deadline, nudged=True, last_called=True, cut_short=True)
    return state._replace(turn=turn, excused_today=state.excused_today or turn.phase is Phase.DAY)


@on(e.LeadChanged)
def _lead_changed(state: State, event: e.LeadChanged) -> State:
    late = 0 if state.turn.cut_short else max(0, event.at - state.turn.began)
    return _shift(state, late)._replace(led=event.led, silent_days=0, idle_days=0, excused_today=True)


@on(e.TurnCalledOff)
def _turn_called_off(state: State, event: e.TurnCalledOff) -> State:
    return state._replace(
        turn=state.turn._replace(deadline=event.deadline, nudged=True, last_called=True, cut_short=True)
    )


@on(e.SeatLeft)
def _seat_left(state: State, event: e.SeatLeft) -> State:
    state = _changed_hands(state, event.seat)._replace(computers=state.computers | {event.seat})
    if len(state.living_people) == 1:
        # A majority of one could take the others' win away.
        state = _without(state, Motion.STOP)
    return state if event.offer is None else _offer(state, event.seat, event.offer)


@on(e.SeatTaken)
def _seat_taken(state: State, event: e.SeatTaken) -> State:
    return _changed_hands(state, event.seat)._replace(
        computers=state.computers - {event.seat}, silent_days=0, silent_today=False, idle_days=0
    )


@on(e.SeatOffered)
def _seat_offered(state: State, event: e.SeatOffered) -> State:
    return _offer(state, event.seat, event.offer)


@on(e.VoteMissed)
def _vote_missed(state: State, event: e.VoteMissed) -> State:
    return state._replace(missed_days={**state.missed_days, event.seat: event.days})


@on(e.DayExcused)
def _day_excused(state: State, event: e.DayExcused) -> State:
    return state._replace(excused_today=True)


@on(e.WatchBegan)
def _watch_began(state: State, event: e.WatchBegan) -> State:
    return state._replace(watchers=(*state.watchers, event.seat), roles=event.roles, recruits=event.recruits)


@on(e.Proposed)
def _proposed(state: State, event: e.Proposed) -> State:
    return state._replace(
        proposals=(*state.proposals, Proposal(event.number, event.motion, event.target, (event.by,))),
        proposals_made=event.number,
        turn=state.turn._replace(proposers=(*state.turn.proposers, event.by)),
    )


@on(e.Backed)
def _backed(state: State, event: e.Backed) -> State:
    proposals = (
        p._replace(backers=(*p.backers, event.by)) if p.number == event.number else p for p in state.proposals
    )
    return state._replace(proposals=tuple(proposals))


@on(e.Carried)
def _carried(state: State, event: e.Carried) -> State:
    proposals = tuple(proposal for proposal in state.proposals if proposal.number != event.number)
    if any(p.number == event.number and p.motion is Motion.RESUME for p in state.proposals):
        state = state._replace(turn=state.turn._replace(resumed_by_majority=True))
    return state._replace(proposals=proposals, carried=state.carried | {event.number})


@on(e.Paused)
def _paused(state: State, event: e.Paused) -> State:
    return state._replace(paused_at=event.at, turn=state.turn._replace(delays=state.turn.delays + 1))


@on(e.Resumed)
def _resumed(state: State, event: e.Resumed) -> State:
    return _shift(_without(state, Motion.RESUME), event.seconds)._replace(paused_at=None)


@on(e.TimeAdded)
def _time_added(state: State, event: e.TimeAdded) -> State:
    """A majority's countdown runs on, or a condemned host could put the verdict off."""
    turn = state.turn
    turn = turn._replace(deadline=turn.deadline + event.seconds, delays=turn.delays + 1, time_added=True)
    if any(ballot.audience.public and ballot.waiting_for for ballot in state.ballots):
        # Those yet to vote are called again. Once everyone has voted, the time is for talk.
        turn = turn._replace(last_called=False)
    return _without(state, Motion.MORE_TIME)._replace(turn=turn)


@on(e.TimeGivenBack)
def _time_given_back(state: State, event: e.TimeGivenBack) -> State:
    return _shift(state, event.seconds)._replace(excused_today=state.excused_today or event.outage)


@on(e.CharactersCast)
def _characters_cast(state: State, event: e.CharactersCast) -> State:
    return state._replace(characters=dict(event.characters))


@on(e.ClocksSet)
def _clocks_set(state: State, event: e.ClocksSet) -> State:
    return state._replace(utc_offsets=event.utc_offsets)
