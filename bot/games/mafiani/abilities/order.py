"""Swaps and blocks, by Natural Action Resolution: an action that can change another is applied before it."""

from collections.abc import Callable, Sequence

from bot.core.events import Seat
from bot.games.mafiani.abilities.actions import Action
from bot.games.mafiani.roles.spec import Effect

# Draws one of several numbers.
Lot = Callable[[Sequence[int]], int]


def untangle(actions: Sequence[Action], lot: Lot) -> list[Action]:
    """The same actions, each with whom it reaches and whether it is blocked."""
    settled, applied = list(actions), set[int]()
    while pending := {
        at: action
        for at, action in enumerate(settled)
        if at not in applied and (action.does(Effect.SWAP) or action.does(Effect.BLOCK))
    }:
        first = _next(pending, lot)
        applied.add(first)
        settled = [
            each if at in applied else _changed(each, pending[first]) for at, each in enumerate(settled)
        ]
    return settled


def _changed(action: Action, by: Action) -> Action:
    if by.does(Effect.SWAP):
        one, other = by.targets
        return action._replace(
            targets=tuple({one: other, other: one}.get(seat, seat) for seat in action.targets)
        )
    return action._replace(blocked=True) if action.actor in by.targets else action


def _next(pending: dict[int, Action], lot: Lot) -> int:
    """One that nothing left can change. Failing that, the first of a loop that nothing else can change."""
    before = {at: {other for other in pending if _can_change(pending, other, at)} for at in pending}
    if free := [at for at in pending if not before[at]]:
        return free[0]
    for through in pending:
        for earlier in before.values():
            if through in earlier:
                earlier |= before[through]
    looped = [at for at in pending if all(at in before[other] for other in before[at])]
    equals = [at for at in looped if pending[at].does(Effect.SWAP)] or looped
    actors = sorted({pending[at].actor for at in equals})
    actor = lot(actors) if len(actors) > 1 else actors[0]
    return next(at for at in equals if pending[at].actor == actor)


def _can_change(pending: dict[int, Action], changer: int, changed: int) -> bool:
    """Also by way of a third action, a swap, that may yet send the changer elsewhere."""
    if changer == changed:
        return False
    reach: set[Seat] = set(pending[changer].targets)
    swaps = [
        set(a.targets) for at, a in pending.items() if at not in (changer, changed) and a.does(Effect.SWAP)
    ]
    while further := {seat for pair in swaps if pair & reach for seat in pair} - reach:
        reach |= further
    if pending[changer].does(Effect.SWAP):
        return not reach.isdisjoint(pending[changed].targets)
    return pending[changed].actor in reach
