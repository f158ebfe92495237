"""What a person who narrates may do. The caller has checked who asks."""

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import aftermath
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Cause, Phase, State
from bot.games.mafiani.turns import flow


def lead(play: Play, *, leads: bool) -> None:
    paused_at = play.state.paused_at
    play.emit(e.LeadChanged(EVERYONE, leads, play.now if paused_at is None else paused_at))


def end_turn(play: Play) -> Refusal | None:
    if not play.state.led:
        return Refusal("no-narrator")
    if play.state.paused_at is not None:
        return Refusal("paused")
    if not play.state.turn.cut_short:
        play.emit(e.TurnCalledOff(EVERYONE, play.now))
    return None


def may_remove(view: State) -> bool:
    """Not while a secret ballot, a run-off or a trial hangs on who is alive."""
    return view.led and not view.over and view.turn.phase in (Phase.DEAL, Phase.DAY, Phase.DUSK)


def remove(play: Play, seat: Seat) -> Refusal | None:
    """It breaks no heart and earns no last shot, but an heir or a deputy steps in."""
    if not may_remove(play.state):
        return Refusal("remove-by-day")
    if seat not in play.state.alive:
        return Refusal("not-an-option")
    play.emit(e.Died(EVERYONE, seat, Cause.REMOVED, play.shown_role(seat)))
    aftermath.succeed(play, seat)
    flow.end_if_decided(play)
    return None
