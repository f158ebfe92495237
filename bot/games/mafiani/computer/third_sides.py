"""Who may be playing for neither the town nor the mafia."""

from collections import Counter
from functools import lru_cache

from bot.core.events import Seat
from bot.games.mafiani.abilities import circles, pool
from bot.games.mafiani.computer import belief
from bot.games.mafiani.computer.evidence import seen
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.computer.insight import insight
from bot.games.mafiani.computer.signs import Sign
from bot.games.mafiani.roles.factions import ALONE
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.setups.line import Disclosure
from bot.games.mafiani.state import Cause, Role, Side, State

# That a role is in the deck, when a closed set-up says only that it may be.
IN_A_CLOSED_DECK = 0.4
# That a night has two victims or more: with a second killer about, and without.
TWO_VICTIMS = 0.75
TWO_BY_OTHER_MEANS = 0.1
# What a killer's chance gains for each victim who had voted against them.
VICTIMS_SUSPECT = 1.5
# How many a preacher wins over in a night, on average.
CONVERTS = 0.3


def chances(view: State, seat: Seat) -> dict[Seat, float]:
    """The chance that each other living player is of a third side, which is not the seat's own."""
    if not pool.has_third_sides(view):
        return {}
    known, (mafia, cattani) = insight(view, seat), belief.own(view, seat)
    placed = {*view.revealed, *known.honest, *known.mafia, *circles.members(view, seat)}
    motives = Counter(by for sign, by, _ in seen(history(view)).players if sign is Sign.VICTIMS_SUSPECT)
    # Being no mafioso makes it likelier: Cattani clears a serial killer too.
    weights = {
        other: max(0.0, 1 - mafia[other] - cattani.get(other, 0)) * VICTIMS_SUSPECT ** motives[other]
        for other in view.seats
        if other not in placed
    }
    living = sum(weight for other, weight in weights.items() if other in view.alive)
    found = {other: 1.0 for other in known.menaces if other in view.alive and other != seat}
    found = {other: 1.0 for other in found if other not in circles.members(view, seat)}
    if not living:
        return found
    at_large = sum(
        _at_large(view, seat, role, dealt, living / sum(weights.values())) for role, dealt in _dealt(view)
    )
    if not found and view.faction(seat).side is Side.TOWN:
        # With the mafia gone, only a third side can be what keeps the game going.
        at_large = max(at_large, 1 - sum(mafia[other] for other in view.alive))
    shares = {other: weight / living for other, weight in weights.items() if other in view.alive}
    return {other: min(1.0, at_large * share) for other, share in shares.items()} | found


def _at_large(view: State, seat: Seat, role: Role, dealt: float, alive: float) -> float:
    """How many of the role's side are alive and unknown to the seat, on average."""
    if role.side is view.side(seat):
        return 0
    effects = {effect for ability in role.spec.abilities for effect in ability.effects}
    found = {other for other, side in view.revealed.items() if side is role.side}
    found |= {report.about[0] for report in view.reports if report.role is role}
    members = 1 + (CONVERTS * history(view).nights if Effect.CONVERT in effects else 0)
    chance = (1 if found else dealt) * alive
    if Effect.KILL in effects and chance < 1:
        victims = Counter(death.round for death in view.deaths if death.cause is Cause.NIGHT)
        odds = chance / (1 - chance)
        # He may have died since the earlier nights, so the last two decide.
        for night in range(max(1, history(view).nights - 1), history(view).nights + 1):
            many = victims[night] > 1
            odds *= TWO_VICTIMS / TWO_BY_OTHER_MEANS if many else (1 - TWO_VICTIMS) / (1 - TWO_BY_OTHER_MEANS)
        chance = odds / (1 + odds)
    return chance * max(0, members - len(found))


def _dealt(view: State) -> tuple[tuple[Role, float], ...]:
    return _in_the_deck(len(view.seats), view.rules, view.pool)


@lru_cache(maxsize=64)
def _in_the_deck(players: int, rules: Rules, roles: tuple[Role, ...]) -> tuple[tuple[Role, float], ...]:
    """Each role of a third side, with the chance that it was dealt."""
    third = [r for r in roles if r.spec.faction is not ALONE and r.side not in (Side.TOWN, Side.MAFIA)]
    if deck.disclosure(rules) is Disclosure.CLOSED:
        return tuple((role, IN_A_CLOSED_DECK) for role in third)
    slots = deck.slots(players, rules)
    return tuple((r, min(1, sum(1 / len(slot.roles) for slot in slots if r in slot.roles))) for r in third)
