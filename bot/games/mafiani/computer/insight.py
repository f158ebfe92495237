"""What a seat's own secrets say about the others: its circle, its lovers and its inspections."""

from collections import defaultdict
from math import prod
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities import circles, held
from bot.games.mafiani.computer.memo import for_the_last_view
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Cause, Report, Side, State

# Each multiplies the odds that a player is mafia.
AT_THE_SCENE = 8
STAYED_HOME = 0.7
ONE_OF_THREE = 1.8
BY_NEIGHBOURS = (0.1, 2.0, 30)
ON_ONE_SIDE, ON_TWO_SIDES = 0.35, 2.5
SURELY = 30


class Insight(NamedTuple):
    honest: frozenset[Seat] = frozenset()
    mafia: frozenset[Seat] = frozenset()
    # Of a third side. They are among the honest too, which only means that they are not mafia.
    menaces: frozenset[Seat] = frozenset()
    # Known to be neither.
    friends: frozenset[Seat] = frozenset()
    hints: tuple[tuple[Seat, float], ...] = ()


def asks_as_cattani(view: State, seat: Seat) -> bool:
    return any(
        Effect.LEARN_SIDE in a.effects and a not in held.GIFTS.values() for a in held.abilities(view, seat)
    )


@for_the_last_view
def insight(view: State, seat: Seat) -> Insight:
    sides = {seat: view.side(seat), **view.lovers}
    sides |= {member: view.side(member) for member in circles.members(view, seat)}
    sides |= {report.about[0]: report.role.side for report in view.reports if report.role}
    factors: defaultdict[Seat, list[float]] = defaultdict(list)
    for report in () if asks_as_cattani(view, seat) and not view.marks else view.reports:
        for other, factor in _hints(view, seat, report).items():
            factors[other].append(factor)
    mafia = frozenset(other for other, side in sides.items() if side is Side.MAFIA)
    honest, friends = frozenset(sides) - mafia, frozenset(o for o, side in sides.items() if side is Side.TOWN)
    return Insight(
        honest, mafia, honest - friends, friends, tuple((o, prod(f)) for o, f in sorted(factors.items()))
    )


def _hints(view: State, seat: Seat, report: Report) -> dict[Seat, float]:
    ability = report.question.ability
    if report.blocked or ability is None:
        return {}
    murdered = {d.seat for d in view.deaths if d.cause is Cause.NIGHT and d.round == report.round}
    if report.side and not asks_as_cattani(view, seat):
        return {report.about[0]: SURELY if report.side is Side.MAFIA else 1 / SURELY}
    if Effect.TRACK in ability.effects:
        factor = AT_THE_SCENE**2 if murdered & set(report.seats) else 1 if report.seats else STAYED_HOME
        return {report.about[0]: factor}
    if Effect.WATCH in ability.effects and murdered & set(report.about):
        return dict.fromkeys(report.seats, AT_THE_SCENE ** (2 / max(1, len(report.seats))))
    if Effect.PEEK in ability.effects:
        return dict.fromkeys(report.seats, ONE_OF_THREE)
    if Effect.COUNT_NEIGHBOURS in ability.effects and report.number is not None:
        return dict.fromkeys(report.about, BY_NEIGHBOURS[report.number])
    if Effect.COMPARE in ability.effects:
        return _compared(view, report)
    return {}


def _compared(view: State, report: Report) -> dict[Seat, float]:
    """Once the town has seen the side of one, the answer gives the other's."""
    for one, other in (report.about, report.about[::-1]):
        if one in view.revealed:
            is_mafia = (view.revealed[one] is Side.MAFIA) == bool(report.number)
            return {other: SURELY if is_mafia else 1 / SURELY}
    return dict.fromkeys(report.about, ON_ONE_SIDE if report.number else ON_TWO_SIDES)
