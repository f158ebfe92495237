"""The debate: its clock and its reminders."""

from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani import tutorial
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import NOBODY, Ballot, Phase, Question, State
from bot.games.mafiani.table import inquiries
from bot.games.mafiani.turns import hours
from bot.games.mafiani.turns.deaths import standoff

MAX_EXTENSIONS = 2
REMINDERS_APART_SECONDS = 3


def open_debate(play: Play) -> None:
    state = play.state
    seconds = state.rules.day_seconds
    if _is_cut_short(state, Phase.DAY):
        seconds = min(seconds, state.rules.standoff_seconds)
    seconds = hours.length(state, Phase.DAY, play.now, seconds)
    play.begin_turn(Phase.DAY, seconds, new_round=state.rules.first_phase == "day")
    suspects = tutorial.candidates(play.state, state.alive)
    play.open_ballot(
        EVERYONE, Question.EXECUTE, state.electorate, suspects + (NOBODY,) * state.rules.may_spare
    )


def _is_cut_short(state: State, phase: Phase) -> bool:
    return standoff(state) and hours.fixed_hour(state, phase) is None


def next_reminder(state: State) -> float | None:
    turn = state.turn
    if turn.last_called:
        return None
    if state.tutorial and not turn.nudged:
        return turn.began + tutorial.DISCUSSION_SECONDS
    return (
        turn.deadline - state.rules.last_call_seconds
        if turn.nudged
        else turn.began + (turn.deadline - turn.began) * 2 / 3
    )


def remind(play: Play, ballot: Ballot) -> None:
    """In a turn too short for both reminders, the last call takes the nudge's place."""
    turn = play.state.turn
    if turn.nudged or turn.deadline - play.now < play.state.rules.last_call_seconds + REMINDERS_APART_SECONDS:
        play.emit(e.LastCalled(EVERYONE, ballot.id, turn.deadline, ballot.waiting_for))
    else:
        play.emit(e.Nudged(EVERYONE, ballot.id))


def watch_votes(play: Play, before: Ballot, ballot: Ballot) -> None:
    """Move the day's clocks after one vote has turned `before` into `ballot`."""
    state, now = play.state, play.now
    rules, turn = state.rules, state.turn
    if turn.cut_short or state.led:
        return

    debated = turn.began + (rules.debate_seconds if turn.phase is Phase.DAY else 0)
    if state.inquiries:
        debated = max(debated, inquiries.time_for_answers(state, now))
    sooner = max(now + rules.last_call_seconds, debated)
    # A table that has asked for more time wants it for talk, whether or not everyone has voted.
    may_drop = turn.deadline > sooner and not turn.last_called and not turn.time_added
    # People plan their day around a fixed hour, so no vote brings it nearer.
    may_end_early = hours.fixed_hour(state, turn.phase) is None

    if may_end_early and may_drop and not ballot.waiting_for:
        play.emit(e.LastCalled(EVERYONE, ballot.id, sooner, ()))
    elif (
        not rules.secret_votes
        and turn.deadline - now < rules.grace_seconds
        and turn.extensions < MAX_EXTENSIONS
        and ballot.leaders() != before.leaders()
    ):
        deadline = turn.deadline + rules.grace_seconds
        if _is_cut_short(state, turn.phase):
            deadline = min(deadline, turn.began + rules.standoff_seconds)
        if deadline > turn.deadline:
            play.emit(e.DeadlineExtended(EVERYONE, deadline))

    # Any clock that followed a secret tally would give it away.
    chosen = None if rules.secret_votes or not may_end_early else majority(ballot)
    if chosen is None:
        play.set_countdown(ballot, None)
    elif chosen != majority(before) or ballot.closes_at is None:
        play.set_countdown(ballot, max(now + rules.grace_seconds, debated))


def majority(ballot: Ballot) -> Seat | None:
    needed = ballot.majority
    if ballot.totals is None and len(ballot.votes) + len(ballot.doubled) < needed:
        return None
    return next((seat for seat, votes in ballot.tally().items() if votes >= needed), None)
