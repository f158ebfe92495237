"""What the deal tells the town of the set-up, and whom the nights call. Only public facts go in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.games.mafiani.abilities import pool
from bot.games.mafiani.roles.spec import Nights
from bot.games.mafiani.setups import line
from bot.games.mafiani.setups.line import Disclosure, Slot
from bot.games.mafiani.state import Phase, Role, State
from bot.narration.lines import Line
from bot.narration.terms import modifiers, role_name

# A longer roll call would take up much of the turn.
MOST_CALLED = 6


def head_count(view: State) -> Line:
    if view.mafia_sure:
        return Line("deal-set-up", players=len(view.seats), mafia=view.mafia_count)
    return Line("deal-players", players=len(view.seats))


def roles(view: State) -> Line | None:
    if view.rules.setup is None:
        extra = _counted(Slot((role,)) for role in view.rules.roles)
        return Line("extra-roles", roles=extra) if extra else None
    disclosure, slots = line.parse(view.rules.setup)
    if disclosure is Disclosure.CLOSED:
        return Line("deal-closed", roles=[role_name(role) for role in view.pool])
    citizens = [Slot((Role.CITIZEN,))] * (len(view.seats) - len(slots))
    return Line(f"deal-{disclosure}", roles=_counted((*slots, *citizens)))


def _counted(slots: Iterable[Slot]) -> list[Line]:
    return [
        Line("deal-several", count=count, role=_slot(slot)) if count > 1 else _slot(slot)
        for slot, count in Counter(slots).items()
    ]


def _slot(slot: Slot) -> Line:
    names = [role_name(role) for role in slot.roles]
    name = names[0] if len(names) == 1 else Line("deal-one-of", roles=names)
    name = Line(f"set-up-any-{slot.tag}") if slot.tag else name
    limits = modifiers(slot.limits)
    return Line("with-detail", name=name, detail=limits) if limits else name


def calls_cattani(view: State, night: int) -> bool:
    return Role.CATTANI in pool.called(view, Phase.CATTANI, night)


def nightfall(view: State, night: int) -> Iterator[Line]:
    """Every role that may be in play is called, whether or not anyone alive holds it."""
    cattani = calls_cattani(view, night)
    mafia = view.rules.shared_night and _kills(view, night)
    others = [role for role in pool.called(view, Phase.CATTANI, night) if role is not Role.CATTANI]
    # Those whose night it is come before those who wake every night.
    others.sort(key=lambda role: all(a.limits.nights is Nights.ALL for a in role.spec.abilities))
    if cattani:
        yield Line("cattani-wakes")
    if mafia:
        yield Line("mafia-wake-too" if cattani else "mafia-wake-alone")
    if others:
        yield _roll_call(others, first=not (cattani or mafia))
    elif not (cattani or mafia):
        yield Line("nobody-wakes")


def mafias_turn(view: State, night: int) -> Line:
    key = "mafia-wake" if _kills(view, night) else "mafia-meet"
    return Line(key if calls_cattani(view, night) else f"{key}-alone")


def last_turn(view: State, night: int) -> Line:
    called = pool.called(view, Phase.WITCH, night)
    return Line("witch-wakes") if called in ([], [Role.WITCH]) else _roll_call(called, first=True)


def _kills(view: State, night: int) -> bool:
    return view.rules.first_night_kill or night > 1


def _roll_call(called: list[Role], *, first: bool) -> Line:
    if len(called) > MOST_CALLED:
        return Line("many-wake")
    names = [role_name(role) for role in called]
    return Line("roles-wake" if first else "others-wake", roles=names, count=len(names))
