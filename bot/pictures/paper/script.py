"""What the night sheet says. The calls follow from the public pool; the card numbers, from the deal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities import circles, pool
from bot.games.mafiani.roles import Role, in_order
from bot.games.mafiani.roles.factions import MAFIA, TOWN, Goal, Side
from bot.games.mafiani.roles.shared import MAFIAS_KILL
from bot.games.mafiani.roles.spec import NO_LIMITS, Ability, Effect, Targets, Trait, When
from bot.games.mafiani.setups import deck, line
from bot.games.mafiani.state import Phase, State, Status
from bot.pictures.paper import words
from bot.text.catalogue import Translator

# The first night, and one of each kind after it.
NIGHTS = {"first": 1, "even": 2, "odd": 3}
# In the order in which `attacks` tries them.
_DEFENCES = (Effect.HIDE, Effect.PROTECT, Effect.ANTIDOTE, Effect.GUARD, Trait.TURNS, Trait.SPARE_LIFE)
_ALSO_DEFEND: dict[Effect | Trait, Effect] = {Effect.PROTECT: Effect.AMBUSH, Trait.SPARE_LIFE: Effect.GIVE}
_GO_BY_LOOKS = (Effect.LEARN_SIDE, Effect.COMPARE, Effect.COUNT_NEIGHBOURS)


class Row(NamedTuple):
    name: str
    # The numbers of the cards that it concerns.
    holders: str
    notes: list[str]
    # The rest is for a call.
    question: str = ""
    nights: tuple[int, ...] = ()


def announcement(state: State, say: Translator) -> str:
    """No more than the set-up discloses. The list can be longer than Fluent lets a variable be."""
    kind = deck.disclosure(state.rules)
    if kind is line.Disclosure.CLOSED:
        return say("paper-deck-closed") + " " + ", ".join(say(f"role-{role}") for role in state.pool) + "."
    if kind is line.Disclosure.OPEN:
        slots = [line.Slot((r,), state.modifiers.get(seat, NO_LIMITS)) for seat, r in state.roles.items()]
    else:
        slots = deck.slots(len(state.seats), state.rules)
        slots += [line.Slot((Role.CITIZEN,))] * (len(state.seats) - len(slots))
    counted = Counter(sorted(slots, key=lambda slot: in_order(slot.roles[0])))
    items = (f"{count}×\xa0{_slot(slot, say)}" for slot, count in counted.items())
    return say(f"paper-deck-{kind}") + " " + "; ".join(items) + "."


def _slot(slot: line.Slot, say: Translator) -> str:
    limits = words.modifiers(slot.limits, say)
    return " / ".join(say(f"role-{role}") for role in slot.roles) + (f" ({limits})" if limits else "")


def preparation(state: State, say: Translator) -> Iterator[str]:
    """A circle is called if it may be in the deck, as a role is."""
    if pool.mafia_meet_at_the_deal(state) or Trait.UNDERCOVER in pool.powers(state.pool):
        yield say("paper-meet", role=say("paper-mafia"), cards=_cards(state.gang, say))
    for role in state.pool:
        holders = [seat for seat in state.seats if state.roles[seat] is role]
        named = {"role": words.name(role, say), "cards": _cards(holders, say)}
        if role.spec.circle:
            yield say("paper-meet", **named)
        if Trait.UNDERCOVER in role.spec.traits:
            yield say("paper-under-cover", **named)
        if Trait.KNOWN_HONEST in role.spec.traits and holders:
            yield say("paper-known-honest", **named)
        if role.spec.goal is Goal.GRUDGE_EXECUTED and not holders:
            yield say("paper-feint", **named)
        for seat in holders:
            for target in state.ties(seat, Status.GRUDGE):
                yield say("paper-grudge", role=named["role"], cards=_cards([seat], say), number=target)


def calls(state: State, say: Translator) -> list[Row]:
    rows = list(_called(state, Phase.CATTANI, say))
    every = tuple(NIGHTS.values())
    if Effect.GIVE in pool.powers(state.pool):
        rows.append(Row(say("paper-gifts"), "", [say("paper-gifts-about")], nights=every[1:]))
    gang = [seat for seat in state.seats if circles.circle_of(state, seat) == MAFIA.circle]
    question = _question(MAFIAS_KILL, say)
    rows.append(Row(say("paper-mafia"), _cards(gang, say), [say("paper-mafia-about")], question, every))
    return rows + list(_called(state, Phase.WITCH, say))


def _called(state: State, phase: Phase, say: Translator) -> Iterator[Row]:
    awake = {night: pool.called(state, phase, night) for night in NIGHTS.values()}
    for role in Role:
        if not (nights := tuple(night for night, roles in awake.items() if role in roles)):
            continue
        holders = [
            s for s in state.seats if Role(state.roles[s].spec.succeeds or state.roles[s].card) is role
        ]
        abilities = [each for each in role.spec.abilities if pool.turn_of(state, each) is phase]
        power, *goal = words.card_text(role, say)
        notes = [power, *goal * (role.spec.faction not in (TOWN, MAFIA)), *_signals(state, abilities, say)]
        notes += (f"{_cards([seat], say)}: {note}" for seat in holders for note in _quirks(state, seat, say))
        asked = " ".join(_question(each, say) for each in abilities if each.targets is not Targets.NONE)
        yield Row(words.name(role, say), _cards(holders, say), notes, asked, nights)


def uncalled(state: State, say: Translator) -> Iterator[Row]:
    """The roles in the deck that have no call under their own name."""
    turns = ((phase, night) for phase in (Phase.CATTANI, Phase.WITCH) for night in NIGHTS.values())
    called = {role for phase, night in turns for role in pool.called(state, phase, night)}
    for role in sorted(set(state.roles.values()) - called, key=in_order):
        holders = [seat for seat in state.seats if state.roles[seat] is role]
        unasked = [each for each in role.spec.abilities if each.targets is Targets.NONE]
        notes = [" ".join(words.card_text(role, say)), *_signals(state, unasked, say)]
        notes += _said("trait", role.spec.traits, say)
        yield Row(words.name(role, say), _cards(holders, say), notes)


def resolution(state: State, say: Translator) -> Iterator[str]:
    """Only the steps that a role in the pool can bring about."""
    present = pool.powers(state.pool)
    abilities = [ability for role in state.pool for ability in role.spec.abilities]
    yield from _said("order", (each for each in (Effect.SWAP, Effect.BLOCK) if each in present), say)
    yield say("paper-order-attacks")
    if defences := [each for each in _DEFENCES if {each, _ALSO_DEFEND.get(each)} & present]:
        yield say("paper-order-defences", defences="; ".join(_said("defence", defences, say)))
    late = [each for each in abilities if pool.turn_of(state, each) and not pool.acts_at_once(state, each)]
    traits = [trait for trait in Trait if trait in present]
    if _said("signal", (e for each in late for e in each.effects), say) or _said("trait", traits, say):
        yield say("paper-order-walk")
    yield say("paper-order-morning")
    if Effect.BIND in present or any(each.when is When.DEATH for each in abilities):
        yield say("paper-order-aftermath")
    if Effect.INHERIT in present or any(role.spec.succeeds for role in state.pool):
        yield say("paper-order-succession")
    yield say("paper-order-end")


def true_role(state: State, seat: Seat, say: Translator) -> tuple[str, str]:
    """Its name, and what else the narrator must remember of this card."""
    role = state.roles[seat]
    believed = say("paper-believes", role=say(f"role-{role.card}")) if role.card is not role else ""
    limits = words.modifiers(state.modifiers.get(seat, NO_LIMITS), say)
    return words.name(role, say), "; ".join(filter(None, (believed, limits)))


def _signals(state: State, abilities: Iterable[Ability], say: Translator) -> Iterator[str]:
    for ability in abilities:
        if ability.targets is Targets.VICTIM:
            yield say("paper-show-victim")
        when = "now" if pool.acts_at_once(state, ability) else "later"
        yield from (say(f"paper-{when}", signal=each) for each in _said("signal", ability.effects, say))
        yield from _said("note", ability.effects, say)
        if any(effect in _GO_BY_LOOKS for effect in ability.effects):
            looks = {seat: state.roles[seat].spec.looks_like or state.side(seat) for seat in state.seats}
            suspects = [seat for seat, side in looks.items() if side is Side.MAFIA]
            yield say("paper-look-like-mafia", cards=_cards(suspects, say))


def _quirks(state: State, seat: Seat, say: Translator) -> Iterator[str]:
    spec = state.roles[seat].spec
    if spec.succeeds:
        yield say("paper-asleep")
    if Trait.CONFUSED in spec.traits:
        yield say("paper-confused")
    if limits := words.modifiers(state.modifiers.get(seat, NO_LIMITS), say):
        yield f"{limits}."


def _said(kind: str, powers: Iterable[Effect | Trait], say: Translator) -> list[str]:
    """A power that asks nothing of the narrator has no message."""
    keys = (f"paper-{kind}-{power.name.lower().replace('_', '-')}" for power in powers)
    return [say(key) for key in keys if key in say.keys]


def _question(ability: Ability, say: Translator) -> str:
    """A ballot's title without the sentence before it, which numbers the night."""
    names = filter(None, (ability.name, ability.second))
    return " ".join(say(f"ballot-{name}", round=1).rpartition(". ")[2] for name in names)


def _cards(seats: Iterable[Seat], say: Translator) -> str:
    numbers = ", ".join(map(str, seats))
    return say("paper-number", number=numbers) if numbers else say("paper-nobody")
