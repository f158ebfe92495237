"""A set-up in words, as far as its disclosure allows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.games.mafiani.roles import Role
from bot.games.mafiani.roles.spec import Nights
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, shipped
from bot.games.mafiani.setups.line import Disclosure, Slot
from bot.text.catalogue import Translator
from bot.text.lists import shortened
from bot.text.plain import length

# Enough for the name of every role.
ROLES_ROOM = 1200
LONGEST_LINE_SHOWN = 300


def roles(say: Translator, players: int, rules: Rules) -> str:
    kind = deck.disclosure(rules)
    if rules.setup == shipped.SURPRISE:
        return say("set-up-surprise", names=say.listing(name(say, n) for n in shipped.made_for(players)))
    if kind is Disclosure.CLOSED:
        return say("set-up-pool", roles=_listed(say, (Slot((role,)) for role in deck.pool(players, rules))))
    slots = deck.slots(players, rules)
    citizens = players - len(slots)
    if rules.setup is None:
        return say(
            "lobby-set-up", mafia=deck.mafia_range(slots)[0], citizens=citizens, extra=len(rules.roles)
        )
    listed = say("set-up-slots", roles=_listed(say, slots + [Slot((Role.CITIZEN,))] * citizens))
    return f"{listed} {say(f'set-up-draws-{kind}')}" if any(len(s.roles) > 1 for s in slots) else listed


def misfit(say: Translator, players: int, rules: Rules) -> str | None:
    made = shipped.SET_UPS.get(rules.setup or "")
    if made is None or players in made.sizes:
        return None
    return f"⚠️ {say('set-up-misfit', fewest=made.fewest, most=made.most)}"


def differences(say: Translator, rules: Rules) -> Iterator[str]:
    closed = deck.disclosure(rules) is Disclosure.CLOSED
    if rules.setup in (shipped.SURPRISE, *shipped.SET_UPS):
        yield f"{label(say, str(rules.setup))}: {say(f'setting-set-up-{rules.setup}-about')}"
    elif closed:
        yield say("set-up-own-closed")
    elif rules.setup:
        cut = rules.setup[:LONGEST_LINE_SHOWN] + "…" * (len(rules.setup) > LONGEST_LINE_SHOWN)
        yield say("set-up-own", line=f"`{cut}`")
    if rules.roles and not closed:
        yield say("extra-roles", roles=say.listing(_counted(say, (Slot((role,)) for role in rules.roles))))


def name(say: Translator, setup: str) -> str:
    return say(f"setting-set-up-{setup}")


def label(say: Translator, setup: str) -> str:
    made = shipped.SET_UPS.get(setup)
    if made is None:
        return name(say, setup)
    return say("set-up-with-sizes", name=name(say, setup), fewest=made.fewest, most=made.most)


def _listed(say: Translator, slots: Iterable[Slot]) -> str:
    items = _counted(say, slots)
    shorter = (shortened(say, items, most) for most in range(len(items), 0, -1))
    return next(text for text in shorter if length(text) <= ROLES_ROOM)


def _counted(say: Translator, slots: Iterable[Slot]) -> list[str]:
    counts = Counter(_slot(say, slot) for slot in slots)
    return [f"{count}× {words}" if count > 1 else words for words, count in counts.items()]


def _slot(say: Translator, slot: Slot) -> str:
    if slot.tag is None:
        words = " / ".join(say(f"role-{role}") for role in slot.roles)
    else:
        # A role from outside may bring a tag that has no words.
        words = say(key) if (key := f"set-up-any-{slot.tag}") in say.keys else f"any {slot.tag}"
    limits = slot.limits
    modifiers = [say("modifier-uses", count=limits.uses)] if limits.uses else []
    modifiers += [say(f"modifier-{limits.nights}")] if limits.nights is not Nights.ALL else []
    modifiers += [say("modifier-no-repeat")] if limits.no_repeat else []
    return f"{words} ({', '.join(modifiers)})" if modifiers else words
