"""From a table's settings to its slots, from those to a deck, and what the town is told of it."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.core.commands import Refusal
from bot.games.mafiani import odds, roles
from bot.games.mafiani.roles import Role
from bot.games.mafiani.roles.spec import NO_LIMITS, Effect, Limits
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import line, shipped
from bot.games.mafiani.setups.line import Disclosure, SetUp, Slot

CLASSIC = Rules()


class Card(NamedTuple):
    role: Role
    limits: Limits = NO_LIMITS


class Disclosed(NamedTuple):
    """All that the town knows of a deck."""

    rules: Rules
    pool: tuple[Role, ...]
    mafia: int
    mafia_sure: bool
    repeats: bool


def mafia_count(players: int, rules: Rules = CLASSIC) -> int:
    """What the setting `mafia` asks for. A set-up that names its mafiosi overrides it."""
    if rules.mafia == "quarter":
        return max(1, (players + 1) // 4)
    if rules.mafia == "balanced":
        return odds.balanced(players, rules.ending, rules.first_phase, rules.first_night_kill)
    return rules.mafia


def disclosure(rules: Rules) -> Disclosure:
    return (
        Disclosure.OPEN if rules.setup in (None, shipped.SURPRISE) else shipped.named(rules.setup).disclosure
    )


def slots(players: int, rules: Rules) -> list[Slot]:
    """All but the citizens who fill the table up. A surprise must have been drawn."""
    named = [Slot((Role.CATTANI,))] if rules.setup is None else shipped.named(rules.setup).at(players)
    named = [slot._replace(fewest=0, most=line.LARGEST_TABLE) for slot in named]
    added = [Slot((role,)) for role in rules.roles]
    if any(slot.roles == (Role.MAFIOSO,) for slot in named):
        return named + added
    missing = mafia_count(players, rules) - mafia_range(named + added)[0]
    return named + [Slot((Role.MAFIOSO,))] * missing + added


def mafia_range(among: Sequence[Slot]) -> tuple[int, int]:
    sides = [[role.is_mafia for role in slot.roles] for slot in among]
    return sum(map(all, sides)), sum(map(any, sides))


def obstacle(players: int, rules: Rules) -> Refusal | None:
    """Why this set-up cannot be dealt to so many. A surprise is refused if anything that it may draw is."""
    if rules.setup == shipped.SURPRISE:
        if not shipped.made_for(players):
            return Refusal("no-surprise", {"fewest": shipped.SIZES[0], "most": shipped.SIZES[-1]})
        refused = any(obstacle(players, each) for each in candidates(players, rules))
        return Refusal("surprise-too-full") if refused else None
    refusal = _obstacle(players, rules)
    # The reason would count a closed set-up's slots.
    return Refusal("closed-set-up-misfit") if refusal and disclosure(rules) is Disclosure.CLOSED else refusal


def candidates(players: int, rules: Rules) -> list[Rules]:
    """What a surprise may turn out to be. Any other set-up is its own only candidate."""
    if rules.setup != shipped.SURPRISE:
        return [rules]
    return [rules.model_copy(update={"setup": name}) for name in shipped.made_for(players)]


def pool(players: int, rules: Rules) -> tuple[Role, ...]:
    """The roles that may be dealt. It is all that a closed set-up makes public."""
    dealt = (slot for each in candidates(players, rules) for slot in slots(players, each))
    possible = {role for slot in dealt for role in slot.roles} | {Role.CITIZEN, Role.MAFIOSO}
    return tuple(sorted(possible, key=roles.in_order))


def _obstacle(players: int, rules: Rules) -> Refusal | None:
    dealt = slots(players, rules)
    fewest, most = mafia_range(dealt)
    if most not in odds.legal_counts(players):
        return Refusal("too-many-mafiosi", {"mafia": most, "needed": 2 * most + 1})
    if len(dealt) > players:
        return Refusal("too-many-roles", {"roles": len(dealt) - fewest, "honest": players - fewest})
    if rules.setup and _longest_told(dealt, disclosure(rules)) > line.MAX_LENGTH:
        return Refusal("set-up-too-long")
    return None


def _longest_told(dealt: Sequence[Slot], kind: Disclosure) -> int:
    """The line that `disclose` writes is stored with the game, and must be one that can be read again."""
    if kind is Disclosure.CLOSED:
        return 0
    if kind is Disclosure.SEMI_OPEN:
        return len(line.write(SetUp(kind, tuple(dealt))))
    longest = (Slot((max(slot.roles, key=len),), slot.limits) for slot in dealt)
    return sum(len(line.write(SetUp(kind, (slot,)))) + len(", ") for slot in longest)


def draw(players: int, rules: Rules, rng: Random) -> list[Card]:
    """Shuffled. A draw gives a role that is in the deck already only if it can give no other."""
    dealt = slots(players, rules)
    taken = {slot.roles[0] for slot in dealt if len(slot.roles) == 1} - {Role.CITIZEN, Role.MAFIOSO}
    cards = []
    for slot in dealt:
        role = slot.roles[0]
        if len(slot.roles) > 1:
            role = rng.choice([each for each in slot.roles if each not in taken] or slot.roles)
            taken |= {role} - {Role.CITIZEN, Role.MAFIOSO}
        cards.append(Card(role, slot.limits if line.takes(role, slot.limits) else NO_LIMITS))
    cards += [Card(Role.CITIZEN)] * (players - len(cards))
    rng.shuffle(cards)
    return cards


def disclose(rules: Rules, cards: Sequence[Card]) -> Disclosed:
    """Only an open set-up looks at the cards. The rules that it returns describe just what is public."""
    kind, players = disclosure(rules), len(cards)
    if kind is Disclosure.OPEN:
        in_order = sorted(cards, key=lambda card: (roles.in_order(card.role), str(card.limits)))
        known = [Slot((card.role,), card.limits) for card in in_order if card.role is not Role.CITIZEN]
    else:
        known = slots(players, rules)
    possible = {role for slot in known for role in slot.roles} | {Role.CITIZEN}
    fewest, most = mafia_range(known)
    if rules.setup is None and all(card.limits == NO_LIMITS for card in cards):
        possible |= set(map(Role, roles.CLASSIC))
        update: dict[str, object] = {"roles": tuple(s.roles[0] for s in known if s.roles[0].is_extra)}
    elif kind is Disclosure.CLOSED:
        possible.add(Role.MAFIOSO)
        update = {"roles": (), "setup": line.write(SetUp(kind, (Slot(pool(players, rules)),)))}
    else:
        update = {"roles": (), "setup": line.write(SetUp(kind, tuple(known)))}
    public, told = tuple(sorted(possible, key=roles.in_order)), rules.model_copy(update=update)
    if kind is Disclosure.CLOSED:
        return Disclosed(told, public, mafia_count(players, rules), mafia_sure=False, repeats=True)
    return Disclosed(told, public, (fewest + most + 1) // 2, fewest == most, _repeats(known))


def _repeats(known: Sequence[Slot]) -> bool:
    """Whether two seats could be asked the same question in one round."""
    held = [{ability for role in slot.roles for ability in role.spec.abilities} for slot in known]
    asked = Counter(name for abilities in held for name in {ability.name for ability in abilities})
    passed_on = any({Effect.GIVE, Effect.INHERIT} & set(a.effects) for abilities in held for a in abilities)
    return passed_on or max(asked.values(), default=0) > 1
