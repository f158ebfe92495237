"""What the help says of a table's roles. It reads the settings alone, so it cannot know a secret."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.discord_ui.games.mafiani.roles import heading
from bot.discord_ui.views.cards import FIELD_LIMIT
from bot.games.mafiani.roles import in_order
from bot.games.mafiani.roles.factions import ALONE, MAFIA, TOWN
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, shipped
from bot.games.mafiani.setups.line import LARGEST_TABLE, Disclosure, Slot
from bot.games.mafiani.state import Role, State
from bot.narration import role_names
from bot.narration.private import card
from bot.narration.terms import modifiers
from bot.text import lists
from bot.text.catalogue import Translator
from bot.text.plain import length

Fields = tuple[tuple[str, str], ...]

MOST_FIELDS = 25
# With these, no slot and no group outgrows a field.
MOST_ALTERNATIVES = 12
MOST_NAMES = 50


def slots(rules: Rules) -> list[Slot]:
    """For every size of table, without the citizens and mafiosi who fill it up. A surprise has none yet."""
    added = [Slot((role,)) for role in rules.roles]
    if rules.setup == shipped.SURPRISE:
        return added
    return [*(shipped.named(rules.setup).slots if rules.setup else [Slot((Role.CATTANI,))]), *added]


def public_view(rules: Rules) -> State:
    """As much of a game's public view as the settings tell."""
    listed = [role for slot in slots(rules) for role in slot.roles]
    twice = any(role.spec.abilities and count > 1 for role, count in Counter(listed).items())
    pool = tuple(sorted({Role.CITIZEN, *listed}, key=in_order))
    return State(rules, pool=pool, repeats=twice or is_closed(rules))


def is_closed(rules: Rules) -> bool:
    return deck.disclosure(rules) is Disclosure.CLOSED


def surely_has_cattani(rules: Rules) -> bool:
    return not is_closed(rules) and any(s.roles == (Role.CATTANI,) and not s.fewest for s in slots(rules))


def sentences(say: Translator, rules: Rules) -> list[str]:
    if _is_classic_with_extras(rules):
        return [_mafia_count(say, rules), say("rules-town"), *[say("rules-extra-roles")] * bool(rules.roles)]
    if rules.setup == shipped.SURPRISE:
        return [say("rules-some-mafia"), say("rules-surprise")]
    kind = deck.disclosure(rules)
    if kind is Disclosure.CLOSED:
        return [say("rules-some-mafia"), say("rules-closed")]
    always_named = any(slot.roles == (Role.MAFIOSO,) and not slot.fewest for slot in slots(rules))
    return [
        _mafia_count(say, rules) if _count_holds(rules) else say("rules-some-mafia"),
        say(f"rules-{kind}"),
        say("rules-citizens-fill-up" if always_named else "rules-both-fill-up"),
    ]


def fields(say: Translator, rules: Rules, room: int) -> Fields:
    """The list of roles, and then their cards if all of them fit into so many characters."""
    view = public_view(rules)
    if _is_classic_with_extras(rules):
        shown = Counter(rules.roles)
        cards = tuple((_times(n, heading(say, role)), say(card(role, view).key)) for role, n in shown.items())
        if _fit(cards, room):
            return cards
    listed = _pool(say, view.pool) if is_closed(rules) else _slots(say, slots(rules), room)
    cards = tuple((heading(say, role), say(card(role, view).key)) for role in view.pool if role.is_extra)
    return listed + cards if _fit(listed + cards, room) else listed


def _is_classic_with_extras(rules: Rules) -> bool:
    honest_or_mafia = all(role.spec.faction in (TOWN, MAFIA, ALONE) for role in rules.roles)
    return rules.setup is None and honest_or_mafia and _count_holds(rules)


def _count_holds(rules: Rules) -> bool:
    """Whether the setting `mafia` is the number of mafiosi at every size of table."""
    listed = slots(rules)
    fewest, most = deck.mafia_range(listed)
    overridden = any(Role.MAFIOSO in slot.roles for slot in listed)
    return not overridden and fewest == most <= (rules.mafia if isinstance(rules.mafia, int) else 1)


def _mafia_count(say: Translator, rules: Rules) -> str:
    if isinstance(rules.mafia, int):
        return say("rules-mafia-number", count=rules.mafia)
    return say(f"rules-mafia-{rules.mafia}")


def _pool(say: Translator, pool: Sequence[Role]) -> Fields:
    groups = role_names.by_group({*pool, Role.MAFIOSO})
    names = {group: [role_names.title(say, role) for role in roles] for group, roles in groups.items()}
    return tuple((say(f"group-{g}"), lists.shortened(say, own, MOST_NAMES)) for g, own in names.items())


def _slots(say: Translator, listed: Sequence[Slot], room: int) -> Fields:
    every = [_times(count, _slot(say, slot)) for slot, count in Counter(listed).items()]
    for most in range(len(every), 0, -1):
        shown, rest = lists.capped(say, every, most)
        texts = lists.pages([*shown, rest] if rest else shown, FIELD_LIMIT)
        if _fit(found := tuple((say("rules-deck"), text) for text in texts), room):
            return found
    return ()


def _slot(say: Translator, slot: Slot) -> str:
    if len(slot.roles) == 1:
        words = heading(say, slot.roles[0])
    elif (tagged := f"set-up-any-{slot.tag}") in say.keys:
        words = f"🎲 {say(tagged)}"
    else:
        names = [role_names.title(say, role) for role in slot.roles]
        words = f"🎲 {say('rules-one-of', roles=lists.shortened(say, names, MOST_ALTERNATIVES))}"
    notes = ", ".join(_notes(say, slot))
    return f"{words} ({notes})" if notes else words


def _notes(say: Translator, slot: Slot) -> Iterator[str]:
    yield from (limit.worded(say, str) for limit in modifiers(slot.limits))
    if slot.fewest:
        upper = "+" if slot.most == LARGEST_TABLE else f"–{slot.most}" * (slot.most > slot.fewest)
        yield say("rules-at-sizes", sizes=f"{slot.fewest}{upper}")


def _times(count: int, words: str) -> str:
    return f"{count}× {words}" if count > 1 else words


def _fit(found: Fields, room: int) -> bool:
    return len(found) <= MOST_FIELDS and sum(length(name + text) for name, text in found) <= room
