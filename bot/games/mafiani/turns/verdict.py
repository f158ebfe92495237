"""From a closed ballot to an execution or none. Each function returns False if it opened a further turn."""

from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import aftermath
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import Trait
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Ballot, Phase, Question, Status
from bot.games.mafiani.turns import deaths


def count(play: Play, ballot: Ballot) -> bool:
    leaders, tie = ballot.leaders(), play.state.rules.tie
    if len(leaders) == 1:
        return _condemn(play, leaders[0], ballot.tally()[leaders[0]], e.Basis.VOTES)
    if ballot.question is Question.RUNOFF:
        return _by_lot(play, leaders or ballot.options)
    if not leaders:
        return _spare(play, e.Reprieve.NO_VOTES)
    if tie == "nobody":
        return _spare(play, e.Reprieve.TIE)
    if tie == "runoff" and deaths.standoff(play.state):
        return _spare(play, e.Reprieve.STANDOFF)
    if tie == "runoff":
        play.begin_turn(Phase.RUNOFF, play.state.rules.runoff_seconds)
        play.open_ballot(EVERYONE, Question.RUNOFF, ballot.voters, leaders)
        return False
    if (judge := play.state.tie_breaker) is not None:
        play.begin_turn(Phase.TIEBREAK, play.state.rules.runoff_seconds)
        play.open_ballot(only(judge), Question.BREAK_TIE, (judge,), leaders)
        return False
    return _by_lot(play, leaders)


def break_tie(play: Play, ballot: Ballot) -> bool:
    if not ballot.votes:
        return _by_lot(play, ballot.options)
    return _condemn(play, ballot.leaders()[0], 0, e.Basis.LAST_VICTIM)


def open_trial(play: Play) -> None:
    state = play.state
    jury = tuple(seat for seat in state.electorate if seat != state.accused)
    play.begin_turn(Phase.TRIAL, state.rules.runoff_seconds)
    play.open_ballot(EVERYONE, Question.TRY, jury, (GUILTY, INNOCENT))


def close_trial(play: Play, ballot: Ballot) -> bool:
    assert play.state.accused is not None
    if ballot.leaders() != (GUILTY,):
        return _spare(play, e.Reprieve.ACQUITTED)
    return _execute(play, play.state.accused, ballot.tally()[GUILTY], e.Basis.VOTES)


def _by_lot(play: Play, among: tuple[Seat, ...]) -> bool:
    return _condemn(play, play.draw_lot(EVERYONE, among), 0, e.Basis.LOT)


def _condemn(play: Play, seat: Seat, votes: int, basis: e.Basis) -> bool:
    if seat == NOBODY:
        return _spare(play, e.Reprieve.SPARED, basis)
    if not play.state.rules.trial:
        return _execute(play, seat, votes, basis)
    play.begin_turn(Phase.DEFENCE, play.state.rules.runoff_seconds)
    play.emit(e.Accused(EVERYONE, seat, basis))
    return False


def _spare(play: Play, reason: e.Reprieve, basis: e.Basis = e.Basis.VOTES) -> bool:
    play.emit(e.NobodyExecuted(EVERYONE, reason, basis))
    return True


def _execute(play: Play, seat: Seat, votes: int, basis: e.Basis) -> bool:
    state = play.state
    if state.has(seat, Trait.PARDONED_ONCE) and seat not in state.bearers(Status.PARDONED):
        play.emit(e.NobodyExecuted(EVERYONE, e.Reprieve.PARDONED, basis, seat))
        play.emit(e.RoleShown(EVERYONE, seat, state.roles[seat]))
        return True
    play.emit(e.Executed(EVERYONE, seat, play.shown_side(seat), play.shown_role(seat), votes, basis))
    aftermath.follow(play, [seat])
    return True
