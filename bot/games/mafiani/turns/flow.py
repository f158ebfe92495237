"""The order of turns, when each ends, and when the game does."""

from bot.core.commands import Interruption
from bot.core.events import EVERYONE
from bot.games.mafiani import events as e
from bot.games.mafiani import tutorial
from bot.games.mafiani.abilities import dawn
from bot.games.mafiani.play import Play
from bot.games.mafiani.settings import WEEK
from bot.games.mafiani.state import Ballot, Phase, Question, Side, State
from bot.games.mafiani.table import graveyard, seating
from bot.games.mafiani.turns import day, deaths, hours, night, verdict, victory

SILENT_DAYS_TO_ABANDON = 2
# Excused days are not silent ones, but a deserted game in which nobody dies either must not run for ever.
IDLE_DAYS_TO_ABANDON = 5
# Time to read the verdict, which also keeps it from queueing ahead of the call that starts Cattani's turn.
DUSK_SECONDS = 3
# A forgotten game resumes by itself, and then ends as abandoned.
LONGEST_PAUSE_SECONDS = WEEK
# A narrator who lets a turn overrun by so much has gone. A slow game waits as long as its lobby does.
NARRATORS_PATIENCE_SECONDS = 3 * 3600

_VERDICTS = {Phase.TIEBREAK: verdict.break_tie, Phase.TRIAL: verdict.close_trial}


def turn_ends(state: State) -> float:
    """As far as this state, or view, can tell."""
    if _awaits_narrator(state):
        return state.turn.deadline + max(NARRATORS_PATIENCE_SECONDS, state.rules.lobby_seconds)
    return min([state.turn.deadline, *(b.closes_at for b in state.ballots if b.closes_at is not None)])


def _awaits_narrator(state: State) -> bool:
    return state.led and not state.turn.cut_short


def deadline(state: State) -> float | None:
    if state.over:
        return None
    if state.paused_at is not None:
        return state.paused_at + LONGEST_PAUSE_SECONDS
    if state.led:
        return turn_ends(state)
    reminder = day.next_reminder(state) if state.is_debate else None
    reminder = night.next_reminder(state) if state.is_night else reminder
    return turn_ends(state) if reminder is None else min(reminder, turn_ends(state))


def tick(play: Play) -> None:
    state = play.state
    due = deadline(state)
    if due is None or play.now < due:
        return
    if state.paused_at is not None:
        resume(play)
    elif _awaits_narrator(state):
        play.end(interruption=Interruption.ABANDONED)
    elif play.now < turn_ends(state) and state.is_night:
        play.emit(e.NightReminded(EVERYONE))
    elif play.now < turn_ends(state):
        day.remind(play, state.ballots[0])
    else:
        end_turn(play)


def resume(play: Play) -> None:
    if play.state.paused_at is not None:
        paused = max(0, play.now - play.state.paused_at)
        play.emit(e.Resumed(EVERYONE, hours.to_give_back(play.state, play.now, paused)))


def end_turn(play: Play) -> None:
    state = play.state
    if tutorial.is_deserted(state):
        play.end(interruption=Interruption.ABANDONED)
        return
    if state.turn.phase is Phase.DAY and not state.led:
        seating.excuse_if_unfair(play)
    if state.is_night:
        night.close_turn(play)
        graveyard.show_moves(play)
    else:
        play.close_ballots()
    match state.turn.phase:
        case Phase.DEAL if state.rules.first_phase == "day":
            day.open_debate(play)
        case Phase.DEAL | Phase.DUSK:
            night.call_cattani(play)
        case Phase.CATTANI if not state.rules.shared_night:
            night.call_mafia(play)
        case Phase.CATTANI | Phase.MAFIA | Phase.WITCH:
            _end_night_turn(play, state)
        case Phase.DEFENCE:
            verdict.open_trial(play)
        case Phase.DAY | Phase.RUNOFF | Phase.TIEBREAK | Phase.TRIAL:
            if _VERDICTS.get(state.turn.phase, verdict.count)(play, state.ballots[0]):
                _mourn(play)
        case Phase.HUNTER:
            deaths.avenge(play, state.ballots[0])
            _mourn(play)
        case Phase.LAST_WORDS:
            _move_on(play)


def _end_night_turn(play: Play, ended: State) -> None:
    if ended.turn.phase is not Phase.WITCH:
        for ballot in ended.ballots:
            if ballot.question is Question.KILL:
                night.mark_victim(play, ballot)
        if night.call_witch(play):
            return
    play.close_ballots()
    dawn.resolve(play)
    _mourn(play)


def after_shot(play: Play, before: Ballot) -> None:
    """The debate goes on after a shot by day, unless that has decided the game."""
    if not end_if_decided(play):
        day.watch_votes(play, before, play.state.ballots[0])


def end_if_decided(play: Play) -> bool:
    """After a death in the middle of a turn. A last shot that could undo the win waits for the verdict."""
    if decided := victory.winner(play.state) is not None and not deaths.owes_a_shot(play.state):
        play.close_ballots()
        _mourn(play)
    return decided


def _mourn(play: Play) -> None:
    """After each dawn and each verdict: the hunter's shot, then a victory or the last words."""
    if deaths.call_hunter(play):
        return
    state = play.state
    if side := victory.winner(state):
        play.end(side, victory.winners(state, side))
    elif state.rules.last_words_seconds and not state.computers.issuperset(state.dying):
        play.begin_turn(Phase.LAST_WORDS, state.rules.last_words_seconds)
    else:
        _move_on(play)


def _move_on(play: Play) -> None:
    state = play.state
    if not state.daylight:
        day.open_debate(play)
    elif state.living_people and not state.led and _deserted(state):
        play.end(interruption=Interruption.ABANDONED)
    elif victory.is_stalled(state):
        play.end(Side.NEITHER, victory.winners(state, Side.NEITHER))
    else:
        seating.count_absences(play)
        if not play.state.over:
            play.begin_turn(Phase.DUSK, min(DUSK_SECONDS, state.rules.grace_seconds))


def _deserted(state: State) -> bool:
    return state.silent_days_by_dusk >= SILENT_DAYS_TO_ABANDON or state.idle_days >= IDLE_DAYS_TO_ABANDON
