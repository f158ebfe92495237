"""A journal read again from its start, for whatever looks back on a game."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.core.events import Entry, Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import dawn
from bot.games.mafiani.apply import apply
from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Trait
from bot.games.mafiani.state import Role, State, Status


class Step(NamedTuple):
    before: State
    event: Event
    after: State


def steps(entries: Iterable[Entry]) -> Iterator[Step]:
    """Every dawn begins with `Resolved`, though releases up to 0.2 stored none."""
    state, resolved = State(), False
    for _, event in entries:
        if not resolved and isinstance(event, e.PotionUsed | e.Survived | e.MorningCame):
            # Their roles neither swap nor block, so no lot is ever drawn.
            yield Step(state, dawn.outcome(state, min)[1], state)
            resolved = True
        if isinstance(event, e.Resolved | e.TurnBegan):
            resolved = isinstance(event, e.Resolved)
        before, state = state, apply(state, event)
        yield Step(before, event, state)


def hunts_mafia(then: State, end: State, seat: Seat) -> bool:
    """Whoever ends up in love with a mafioso is excused for the whole game."""
    loves_mafioso = any(then.roles[lover].is_mafia for lover in end.ties(seat, Status.LOVER))
    return then.faction(seat) is TOWN and not loves_mafioso


def is_cattani(state: State, seat: Seat) -> bool:
    """A successor is, once promoted."""
    role = state.roles[seat]
    promoted = seat in state.bearers(Status.PROMOTED)
    return role is Role.CATTANI or (promoted and role.spec.succeeds == Role.CATTANI)


def knows_as_partner(state: State, seat: Seat, other: Seat) -> bool:
    """Both are mafia, and the other is not under cover from this one."""
    if not (state.roles[seat].is_mafia and state.roles[other].is_mafia):
        return False
    return other in state.gang or state.has(seat, Trait.UNDERCOVER) or not state.has(other, Trait.UNDERCOVER)
