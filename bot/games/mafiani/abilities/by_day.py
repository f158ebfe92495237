"""Abilities that are used during a debate, in everyone's sight."""

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import aftermath, held
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import Ability, Effect, When
from bot.games.mafiani.state import Cause, Phase, Question, State


def _ready(view: State, seat: Seat, effect: Effect) -> Ability | None:
    if view.over or seat not in view.alive or seat not in view.roles:
        return None
    by_day = (a for a in view.roles[seat].spec.abilities if a.when is When.DAY and effect in a.effects)
    return next((ability for ability in by_day if held.is_ready(view, seat, ability)), None)


def may_reveal(view: State, seat: Seat) -> bool:
    return view.is_debate and _ready(view, seat, Effect.DOUBLE_VOTE) is not None


def reveal(play: Play, seat: Seat) -> Refusal | None:
    if not may_reveal(play.state, seat):
        return Refusal("cannot-reveal")
    play.emit(e.MayorRevealed(EVERYONE, seat, play.state.roles[seat]))
    return None


def shot(view: State, seat: Seat) -> Ability | None:
    """What the seat may fire now. Not in a run-off or a trial, whose candidates are fixed."""
    running = view.turn.phase is Phase.DAY and view.paused_at is None
    return _ready(view, seat, Effect.KILL) if running else None


def shoot(play: Play, seat: Seat, target: Seat) -> Refusal | None:
    state = play.state
    if not (ability := shot(state, seat)):
        return Refusal("cannot-act")
    if target == seat or target not in state.alive:
        return Refusal("not-an-option")
    play.emit(e.ActedByDay(EVERYONE, seat, state.roles[seat], Question(ability.name), target))
    play.emit(e.Died(EVERYONE, target, Cause.DUEL, play.shown_role(target)))
    aftermath.follow(play, [target])
    return None
