"""Pausing, more time, and what takes a majority. No motion shortens a night turn."""

from bot.core.commands import Interruption, Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Motion, Phase, State
from bot.games.mafiani.table import seating
from bot.games.mafiani.turns import flow

# A host who plays may be a mafioso, so these are all that a host may order.
HOSTS_MOTIONS = (Motion.PAUSE, Motion.RESUME, Motion.MORE_TIME)
TOWNS_MOTIONS = (Motion.RESUME, Motion.MORE_TIME, Motion.END_DEBATE, Motion.STOP, Motion.UNSEAT)

DELAYS_A_TURN = 20
PROPOSALS_A_TURN = 3
LEAST_EXTRA_SECONDS = 60

MAJORITY_STANDS = Refusal("majority-stands")


def obstacle(view: State, motion: Motion, target: Seat | None = None) -> Refusal | None:
    """Why the motion cannot be carried out now. It depends on public facts alone."""
    paused = view.paused_at is not None
    if view.led and motion in (Motion.PAUSE, Motion.MORE_TIME, Motion.END_DEBATE):
        return Refusal("narrator-keeps-time")
    if motion is Motion.RESUME and not paused:
        return Refusal("not-paused")
    if motion in (Motion.PAUSE, Motion.END_DEBATE) and paused:
        return Refusal("paused")
    if motion in (Motion.PAUSE, Motion.MORE_TIME) and view.turn.delays >= DELAYS_A_TURN:
        return Refusal("too-often")
    if motion is Motion.PAUSE and view.turn.resumed_by_majority:
        return Refusal("too-often")
    # The town's ballot only: the mafia's countdown is a secret.
    if motion is Motion.MORE_TIME and view.is_debate and view.ballots[0].closes_at is not None:
        return MAJORITY_STANDS
    if motion is Motion.END_DEBATE and not view.is_debate:
        return Refusal("no-debate")
    if motion in (Motion.PAUSE, Motion.MORE_TIME, Motion.END_DEBATE) and view.turn.cut_short:
        return Refusal("no-debate")
    if (target in view.living_people) != (motion is Motion.UNSEAT):
        return Refusal("not-an-option")
    return None


def awaits_computers(view: State, motion: Motion) -> bool:
    """Computers have no say in proposals, so one that ended the debate before they voted would rob them."""
    return (
        motion is Motion.END_DEBATE
        and view.is_debate
        and not view.computers.isdisjoint(view.ballots[0].waiting_for)
    )


def order(play: Play, motion: Motion, target: Seat | None) -> Refusal | None:
    state = play.state
    if refusal := obstacle(state, motion, target):
        return refusal
    match motion:
        case Motion.PAUSE:
            play.emit(e.Paused(EVERYONE, play.now))
        case Motion.RESUME:
            flow.resume(play)
        case Motion.MORE_TIME:
            usual = state.rules.day_seconds if state.turn.phase is Phase.DAY else state.rules.cattani_seconds
            play.emit(e.TimeAdded(EVERYONE, max(LEAST_EXTRA_SECONDS, usual / 5)))
        case Motion.END_DEBATE:
            # Through its deadline, like any turn, so that the votes on their way still count.
            play.emit(e.DebateEnded(EVERYONE, play.now))
        case Motion.UNSEAT:
            assert target is not None
            return seating.leave(play, target, e.Departure.UNSEATED)
        case Motion.STOP:
            play.end(interruption=Interruption.STOPPED)
    return None


def propose(play: Play, seat: Seat, motion: Motion, target: Seat | None) -> Refusal | None:
    state = play.state
    if seat not in state.living_people:
        return Refusal("living-only")
    if motion not in TOWNS_MOTIONS:
        return Refusal("host-only")
    if same := next((p for p in state.proposals if (p.motion, p.target) == (motion, target)), None):
        return back(play, seat, same.number)
    if refusal := obstacle(state, motion, target):
        return refusal
    if state.turn.proposers.count(seat) >= PROPOSALS_A_TURN and motion is not Motion.RESUME:
        return Refusal("too-often")
    play.emit(e.Proposed(EVERYONE, state.proposals_made + 1, motion, target, seat))
    return _carry_if_backed(play, state.proposals_made + 1)


def back(play: Play, seat: Seat, number: int) -> Refusal | None:
    state = play.state
    proposal = next((proposal for proposal in state.proposals if proposal.number == number), None)
    if proposal is None:
        return Refusal("proposal-closed")
    if seat not in state.living_people:
        return Refusal("living-only")
    if seat not in proposal.backers:
        play.emit(e.Backed(EVERYONE, number, seat))
    return _carry_if_backed(play, number)


def carry_backed(play: Play) -> None:
    """A proposal can come due without a new backer: somebody has left, or its obstacle has gone."""
    # Oldest first, and afresh after each, since an unseating lowers the threshold again.
    while play.state.proposals and not play.state.over:
        told = len(play.events)
        for proposal in play.state.proposals:
            if not obstacle(play.state, proposal.motion, proposal.target):
                _carry_if_backed(play, proposal.number)
            if len(play.events) > told:
                break
        else:
            return


def _carry_if_backed(play: Play, number: int) -> Refusal | None:
    proposal = next(proposal for proposal in play.state.proposals if proposal.number == number)
    if len(proposal.backers) < play.state.backers_needed:
        return None
    if awaits_computers(play.state, proposal.motion):
        # Until the nudge they take their time, which in a slow game is hours.
        if not play.state.turn.nudged:
            play.emit(e.Nudged(EVERYONE, play.state.ballots[0].id))
        return None
    play.emit(e.Carried(EVERYONE, number))
    return order(play, proposal.motion, proposal.target)
