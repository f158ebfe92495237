"""Who has won."""

from bot.core.events import Seat
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.roles.factions import OF_SIDE, Faction, Goal
from bot.games.mafiani.state import Cause, Side, State, Status

# Rounds in a row without a death, after which a game that can stall is drawn.
QUIET_ROUNDS_TO_DRAW = 5
# Where two goals are met at once, the earlier wins.
_PRECEDENCE = (Goal.LAST_ALIVE, Goal.ALL_CHARMED, Goal.MAJORITY, Goal.TAKE_OVER, Goal.NO_ENEMIES)


def winner(state: State) -> Side | None:
    living = _contenders(state)
    if not living:
        return Side.NEITHER
    if _last_couple(state):
        return Side.LOVERS
    factions = [state.faction(seat) for seat in living]
    # Those who only count as honest stand for the town too.
    present = {faction.side: OF_SIDE[faction.side] for faction in factions}.values()
    if len(living) > 1 and any(faction.stands_in_the_way for faction in present):
        return None
    for faction in sorted(present, key=lambda faction: _PRECEDENCE.index(faction.goal)):
        others = [seat for seat, own in zip(living, factions, strict=True) if own.side is not faction.side]
        if _has_won(state, faction, len(living) - len(others), others):
            return faction.side
    return None


def is_stalled(state: State) -> bool:
    """At dusk."""
    recent = any(state.round - death.round < QUIET_ROUNDS_TO_DRAW for death in state.deaths + state.undone)
    return state.round >= QUIET_ROUNDS_TO_DRAW and not recent and pool.can_stall(state)


def winners(state: State, side: Side) -> tuple[Seat, ...]:
    couple = _last_couple(state) if side is Side.LOVERS else ()
    return tuple(seat for seat in state.seats if seat in couple or _wins(state, seat, side))


def _contenders(state: State) -> list[Seat]:
    """Whoever only wants to live stands in nobody's way."""
    roles, harmless = state.roles, Goal.STAY_ALIVE
    return [seat for seat in state.alive if roles[seat].spec.goal is not harmless]


def _last_couple(state: State) -> tuple[Seat, ...]:
    for last in (state.alive, tuple(_contenders(state))) if state.marks else ():
        in_love = len(last) == 2 and last[1] in state.ties(last[0], Status.LOVER)
        if in_love and (
            state.side(last[0]) is not state.side(last[1]) or state.faction(last[0]).stands_in_the_way
        ):
            return last
    return ()


def _has_won(state: State, faction: Faction, own: int, others: list[Seat]) -> bool:
    match faction.goal:
        case Goal.LAST_ALIVE:
            return own == 1 and not others
        case Goal.ALL_CHARMED:
            return set(others) <= set(state.bearers(Status.CHARMED))
        case Goal.MAJORITY:
            return own > len(others)
        case Goal.TAKE_OVER:
            return not others or (state.rules.ending == "parity" and own >= len(others))
    return not state.living_mafia


def _wins(state: State, seat: Seat, side: Side) -> bool:
    faction = state.faction(seat)
    if faction.goal and faction.goal is not Goal.LAST_ALIVE:
        return side is faction.side
    executed = {death.seat for death in state.deaths + state.undone if death.cause is Cause.EXECUTION}
    match faction.goal or state.roles[seat].spec.goal:
        case Goal.BE_EXECUTED:
            return seat in executed
        case Goal.GRUDGE_EXECUTED:
            return not executed.isdisjoint(state.ties(seat, Status.GRUDGE))
        case Goal.STAY_ALIVE:
            return seat in state.alive
        case Goal.LAST_ALIVE:
            return side is faction.side and seat in state.alive
    return False
