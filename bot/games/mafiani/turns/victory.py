"""Who has won."""

from bot.core.events import Seat
from bot.games.mafiani.roles import PARTS
from bot.games.mafiani.state import Side, State


def winner(state: State) -> Side | None:
    mafia, living = len(state.living_mafia), len(state.alive)
    if living == 0:
        return Side.NEITHER
    if mafia == 0:
        return Side.TOWN
    if mafia == 1 and set(state.alive) == set(state.lovers):
        return Side.LOVERS
    if mafia == living or (state.rules.ending == "parity" and 2 * mafia >= living):
        return Side.MAFIA
    return None


def winners(state: State, side: Side) -> tuple[Seat, ...]:
    return tuple(
        seat
        for seat in state.seats
        if (side is Side.LOVERS and seat in state.lovers) or PARTS[state.roles[seat]].wins(state, seat, side)
    )
