"""Giving a seat its card, at the deal or later, and what comes with one."""

from bot.core.events import EVERYONE, UNTOLD, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import circles
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.factions import TOWN, Goal
from bot.games.mafiani.roles.spec import NO_LIMITS, Limits, Trait
from bot.games.mafiani.state import Role, Status


def deal(play: Play, seat: Seat, role: Role, modifiers: Limits) -> None:
    play.emit(e.RoleDealt(only(seat), seat, role.card, NO_LIMITS if role.spec.succeeds else modifiers))
    if role.card is not role:
        play.emit(e.Disguised(UNTOLD, seat, role, modifiers))


def begin(play: Play) -> None:
    """Once every seat has its card."""
    state, met = play.state, set[str | None]()
    for seat in state.seats:
        if state.has(seat, Trait.KNOWN_HONEST):
            play.emit(e.RoleShown(EVERYONE, seat, state.roles[seat]))
    for seat in state.seats:
        _give_grudge(play, seat)
        if not state.roles[seat].is_mafia and (circle := circles.circle_of(state, seat)) not in met:
            met.add(circle)
            circles.introduce(play, seat)


def change(play: Play, seat: Seat, role: Role, why: e.Change, modifiers: Limits = NO_LIMITS) -> None:
    promoted = why is e.Change.PROMOTED or seat in play.state.bearers(Status.PROMOTED)
    card = role if promoted and role.spec.succeeds else role.card
    asleep = role.spec.succeeds and not promoted
    play.emit(e.RoleChanged(only(seat), seat, card, why, NO_LIMITS if asleep else modifiers))
    if card is not role:
        play.emit(e.Disguised(UNTOLD, seat, role, modifiers))
    _give_grudge(play, seat)


def _give_grudge(play: Play, seat: Seat) -> None:
    state = play.state
    if state.roles[seat].spec.goal is not Goal.GRUDGE_EXECUTED:
        return
    honest = [other for other in state.alive if state.faction(other) is TOWN]
    # The town would hardly execute somebody whom it knows to be honest.
    if among := [other for other in honest if other not in state.revealed] or honest:
        play.emit(e.StatusSet(only(seat), seat, Status.GRUDGE, Seat(play.pick(among))))
