"""The debate: its clock, its reminders and its verdict."""

from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Ballot, Phase, Question, Side, State

MAX_EXTENSIONS = 2
REMINDERS_APART_SECONDS = 3


def open_debate(play: Play) -> None:
    state = play.state
    seconds = state.rules.day_seconds
    play.begin_turn(Phase.DAY, min(seconds, state.rules.standoff_seconds) if state.standoff else seconds)
    play.open_ballot(EVERYONE, Question.EXECUTE, state.alive, state.alive)


def next_reminder(state: State) -> float | None:
    turn = state.turn
    if turn.last_called:
        return None
    return (
        turn.deadline - state.rules.last_call_seconds
        if turn.nudged
        else turn.began + (turn.deadline - turn.began) * 2 / 3
    )


def remind(play: Play, ballot: Ballot) -> None:
    """In a turn too short for both reminders, the last call takes the nudge's place."""
    turn = play.state.turn
    if turn.nudged or turn.deadline - play.now < play.state.rules.last_call_seconds + REMINDERS_APART_SECONDS:
        waiting_for = tuple(seat for seat in ballot.voters if seat not in ballot.votes)
        play.emit(e.LastCalled(EVERYONE, ballot.id, turn.deadline, waiting_for))
    else:
        play.emit(e.Nudged(EVERYONE, ballot.id))


def watch_votes(play: Play, before: Ballot, ballot: Ballot) -> None:
    """Move the day's clocks after one vote has turned `before` into `ballot`."""
    state, now = play.state, play.now
    rules, turn = state.rules, state.turn

    debated = turn.began + (rules.debate_seconds if turn.phase is Phase.DAY else 0)
    sooner = max(now + rules.last_call_seconds, debated)

    if len(ballot.votes) == len(ballot.voters) and turn.deadline > sooner and not turn.last_called:
        play.emit(e.LastCalled(EVERYONE, ballot.id, sooner, ()))
    elif (
        turn.deadline - now < rules.grace_seconds
        and turn.extensions < MAX_EXTENSIONS
        and ballot.leaders() != before.leaders()
    ):
        deadline = turn.deadline + rules.grace_seconds
        if state.standoff:
            deadline = min(deadline, turn.began + rules.standoff_seconds)
        if deadline > turn.deadline:
            play.emit(e.DeadlineExtended(EVERYONE, deadline))

    chosen = majority(ballot)
    if chosen is None:
        play.set_countdown(ballot, None)
    elif chosen != majority(before):
        play.set_countdown(ballot, max(now + rules.grace_seconds, debated))


def majority(ballot: Ballot) -> Seat | None:
    return next((seat for seat, votes in ballot.tally().items() if votes >= ballot.majority), None)


def judge(play: Play, ballot: Ballot) -> bool:
    """Give the verdict on a closed ballot. False means that a run-off has opened instead."""
    leaders = ballot.leaders()
    if len(leaders) == 1:
        _execute(play, ballot, leaders[0], by_lot=False)
    elif ballot.question is Question.RUNOFF:
        _execute(play, ballot, play.draw_lot(EVERYONE, leaders or ballot.options), by_lot=True)
    elif not leaders:
        play.emit(e.NobodyExecuted(EVERYONE, e.Reprieve.NO_VOTES))
    elif play.state.standoff:
        play.emit(e.NobodyExecuted(EVERYONE, e.Reprieve.STANDOFF))
    else:
        play.begin_turn(Phase.RUNOFF, play.state.rules.runoff_seconds)
        play.open_ballot(EVERYONE, Question.RUNOFF, ballot.voters, leaders)
        return False
    return True


def _execute(play: Play, ballot: Ballot, seat: Seat, *, by_lot: bool) -> None:
    side = Side.MAFIA if play.state.roles[seat].is_mafia else Side.TOWN
    play.emit(e.Executed(EVERYONE, seat, side, ballot.tally()[seat], by_lot))
