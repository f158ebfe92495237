"""The order of turns, when each ends, and when the game does."""

from bot.core.commands import Interruption
from bot.core.events import EVERYONE
from bot.games.mafiani import day, graveyard, night, seating
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.settings import WEEK
from bot.games.mafiani.state import Phase, Side, State

SILENT_DAYS_TO_ABANDON = 2
# Time to read the verdict, which also keeps it from queueing ahead of the call that starts Cattani's turn.
DUSK_SECONDS = 3
# A forgotten game resumes by itself, and then ends as abandoned.
LONGEST_PAUSE_SECONDS = WEEK


def turn_ends(state: State) -> float:
    """As far as this state, or view, can tell."""
    return min([state.turn.deadline, *(b.closes_at for b in state.ballots if b.closes_at is not None)])


def deadline(state: State) -> float | None:
    if state.over:
        return None
    if state.paused_at is not None:
        return state.paused_at + LONGEST_PAUSE_SECONDS
    reminder = day.next_reminder(state) if state.is_debate else None
    return turn_ends(state) if reminder is None else min(reminder, turn_ends(state))


def tick(play: Play) -> None:
    state = play.state
    due = deadline(state)
    if due is None or play.now < due:
        return
    if state.paused_at is not None:
        resume(play)
    elif play.now < turn_ends(state):
        day.remind(play, state.ballots[0])
    else:
        end_turn(play)


def resume(play: Play) -> None:
    if play.state.paused_at is not None:
        play.emit(e.Resumed(EVERYONE, max(0, play.now - play.state.paused_at)))


def end_turn(play: Play) -> None:
    state = play.state
    if state.turn.phase is Phase.DAY:
        seating.excuse_if_unfair(play)
    play.close_ballots()
    if state.is_night:
        graveyard.show_moves(play)
    match state.turn.phase:
        case Phase.DEAL | Phase.DUSK:
            night.call_cattani(play)
        case Phase.CATTANI:
            night.call_mafia(play)
        case Phase.MAFIA:
            night.dawn(play, state.ballots[0])
            if not _won(play):
                day.open_debate(play)
        case Phase.DAY | Phase.RUNOFF:
            if day.judge(play, state.ballots[0]) and not _won(play) and not _abandoned(play):
                seating.count_absences(play)
                play.begin_turn(Phase.DUSK, min(DUSK_SECONDS, state.rules.grace_seconds))


def winner(state: State) -> Side | None:
    mafia = len(state.living_mafia)
    if mafia == 0:
        return Side.TOWN
    return Side.MAFIA if mafia == len(state.alive) else None


def _won(play: Play) -> bool:
    if side := winner(play.state):
        play.end(side)
    return play.state.over


def _abandoned(play: Play) -> bool:
    if play.state.living_people and play.state.silent_days >= SILENT_DAYS_TO_ABANDON:
        play.end(interruption=Interruption.ABANDONED)
    return play.state.over
