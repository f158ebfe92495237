"""Who has won."""

from bot.core.events import Seat
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.roles.factions import Faction, Goal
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
    factions = {state.faction(seat) for seat in living}
    if any(faction.stands_in_the_way for faction in factions) and len(living) > 1:
        return None
    for goal in _PRECEDENCE:
        for faction in factions:
            if (faction.goal or Goal.NO_ENEMIES) is goal and _has_won(state, faction, living):
                return faction.side
    return None


def is_stalled(state: State) -> bool:
    """At dusk."""
    last_death = max((death.round for death in state.deaths + state.undone), default=0)
    return state.round - last_death >= QUIET_ROUNDS_TO_DRAW and pool.can_stall(state)


def winners(state: State, side: Side) -> tuple[Seat, ...]:
    couple = _last_couple(state) if side is Side.LOVERS else ()
    return tuple(seat for seat in state.seats if seat in couple or _wins(state, seat, side))


def _contenders(state: State) -> list[Seat]:
    """Whoever only wants to live stands in nobody's way."""
    return [seat for seat in state.alive if state.roles[seat].spec.goal is not Goal.STAY_ALIVE]


def _last_couple(state: State) -> tuple[Seat, ...]:
    for last in (state.alive, tuple(_contenders(state))) if state.marks else ():
        in_love = len(last) == 2 and last[1] in state.ties(last[0], Status.LOVER)
        if in_love and (
            state.side(last[0]) is not state.side(last[1]) or state.faction(last[0]).stands_in_the_way
        ):
            return last
    return ()


def _has_won(state: State, faction: Faction, living: list[Seat]) -> bool:
    others = [seat for seat in living if state.side(seat) is not faction.side]
    own = len(living) - len(others)
    match faction.goal:
        case Goal.LAST_ALIVE:
            return len(living) == 1
        case Goal.ALL_CHARMED:
            return set(others) <= set(state.bearers(Status.CHARMED))
        case Goal.MAJORITY:
            return own > len(others)
        case Goal.TAKE_OVER:
            return not others or (state.rules.ending == "parity" and own >= len(others))
    return not state.living_mafia


def _wins(state: State, seat: Seat, side: Side) -> bool:
    faction = state.faction(seat)
    executed = {death.seat for death in state.deaths + state.undone if death.cause is Cause.EXECUTION}
    match faction.goal or state.roles[seat].spec.goal:
        case None:
            return False
        case Goal.BE_EXECUTED:
            return seat in executed
        case Goal.GRUDGE_EXECUTED:
            return not executed.isdisjoint(state.ties(seat, Status.GRUDGE))
        case Goal.STAY_ALIVE:
            return seat in state.alive
        case Goal.LAST_ALIVE:
            return side is faction.side and seat in state.alive
    return side is faction.side
