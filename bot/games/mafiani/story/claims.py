"""Whether a claim was true, and whether its maker knew how things stood."""

from collections.abc import Iterator

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import circles
from bot.games.mafiani.history import is_cattani, knows_as_partner
from bot.games.mafiani.roles.spec import Trait
from bot.games.mafiani.state import Assertion, Role, Side, State, Status
from bot.games.mafiani.story.facts import Claimed


def judged(state: State, claim: e.Claimed) -> Claimed:
    if claim.assertion is Assertion.CATTANI:
        true = is_cattani(state, claim.about)
        knowing = claim.by == claim.about and (true or state.roles[claim.by].card is not Role.CATTANI)
    else:
        claimed = Side.MAFIA if claim.assertion is Assertion.MAFIA else Side.TOWN
        true = state.side(claim.about) is claimed
        knowing = any((side is claimed) == true for side in _sides_told(state, claim.by, claim.about))
    return Claimed(claim.by, claim.assertion, claim.about, true, knowing)


def _sides_told(state: State, seat: Seat, other: Seat) -> Iterator[Side]:
    """What the game has given the seat to believe of the other, rightly or not."""
    if state.roles[seat].is_mafia and seat != other:
        if state.mafia_met or state.mafia_count == 1:
            yield Side.MAFIA if knows_as_partner(state, seat, other) else Side.TOWN
    elif seat == other or other in circles.members(state, seat):
        yield state.side(other)
    if other in state.revealed:
        yield state.revealed[other]
    for mark in state.marks:
        if (mark.seat, mark.status, mark.other) == (seat, Status.LOVER, other) and mark.side:
            yield mark.side
    for report in state.reports:
        side = report.role.side if report.role else report.side
        if side and (report.seat, report.about) == (seat, (other,)) and not state.has(seat, Trait.CONFUSED):
            yield side
