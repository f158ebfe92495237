"""Who knows whom and talks at night: the mafia, the masons and the sect."""

from bot.core.events import Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.state import State


def circle_of(view: State, seat: Seat) -> str | None:
    """A mafioso under cover is in none."""
    if seat not in view.roles:
        return None
    name = view.faction(seat).circle or view.roles[seat].spec.circle
    return None if name == MAFIA.circle and seat not in view.gang else name


def members(view: State, seat: Seat) -> tuple[Seat, ...]:
    """The living members of the seat's circle, itself included."""
    name = circle_of(view, seat)
    if name == MAFIA.circle:
        return view.gang
    return tuple(other for other in view.alive if circle_of(view, other) == name) if name else ()


def introduce_mafia(play: Play) -> None:
    state = play.state
    play.emit(e.MafiaMet(only(*state.gang), {seat: state.roles[seat] for seat in state.gang}))
    _tell_those_under_cover(play)


def _tell_those_under_cover(play: Play) -> None:
    state = play.state
    if under_cover := set(state.living_mafia) - set(state.gang):
        cards = {seat: state.roles[seat] for seat in state.living_mafia}
        play.emit(e.Met(only(*under_cover), "mafia", cards, {}))


def introduce(play: Play, newcomer: Seat) -> None:
    """A circle meets again whenever it gains a member. The mafia hear nothing of one under cover."""
    state = play.state
    if state.roles[newcomer].is_mafia:
        if state.mafia_met:
            (introduce_mafia if newcomer in state.gang else _tell_those_under_cover)(play)
    elif name := circle_of(state, newcomer):
        seats = members(state, newcomer)
        cards = {seat: state.roles[seat].card for seat in seats}
        play.emit(
            e.Met(only(*seats), name, cards, {s: state.recruits[s] for s in seats if s in state.recruits})
        )
