"""Plays twins around one role until they have compared all that it can do."""

import os
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import cycle, product

from bot.games.mafiani import events as e
from bot.games.mafiani.roles.spec import Trait, When
from bot.games.mafiani.setups.line import Disclosure
from tests.secrecy import any_roles, on_rules

FEWEST_PAIRS, MOST_PAIRS = int(os.environ.get("TWINS_PER_ROLE", 6)), 120
DAWNS = 3


def wanted(role):
    """How often each thing must come up while the twins are still held to be alike."""
    goals = Counter({("as an outsider", role): DAWNS})
    # Whoever is announced at the deal is no secret.
    if Trait.KNOWN_HONEST not in role.spec.traits:
        goals["in other hands", role] = DAWNS
        goals["in one deck only", role] = int(role not in any_roles.FILLING)
    for ability in role.spec.abilities:
        goals["used", role, ability.name] = 1
        goals["used otherwise", role, ability.name] = int(ability.when in (When.NIGHT, When.AFTER_MAFIA))
    return goals + Counter(Disclosure)


@cache
def reached(role):
    """Raises `LeakError`, or counts what was compared."""
    seen = Counter()
    kinds = cycle(product(Disclosure, (False, True)))
    for seed, (disclosure, outsider) in zip(range(max(FEWEST_PAIRS, MOST_PAIRS)), kinds, strict=False):
        if seed >= FEWEST_PAIRS and seen >= wanted(role):
            break
        twins = any_roles.around(role, disclosure, seed, outsider=outsider)
        try:
            journals = [game.journal for game in on_rules.check(twins)]
        except Exception as error:
            error.add_note(f"around({role!r}, {disclosure!r}, {seed}, outsider={outsider}): {twins!r}")
            raise
        seen.update(compared(twins, journals, disclosure))
    return seen


def lasting(setup, card):
    """Short twins for Discord, which an outsider with this card cannot tell apart at the first dawn."""
    for seed in range(MOST_PAIRS):
        twins = any_roles.of_set_up(setup, 8, seed, ballot="menu")
        twins = twins and replace(twins, nights=2)
        if twins and _holders(twins, card) and lasts(twins, [g.journal for g in on_rules.check(twins)], card):
            return twins
    raise AssertionError("no twins of this set-up stay alike for long enough")


def lasts(twins, journals, card):
    horizons = twins.horizons(journals)
    dawn = next(at for at, event in journals[0].entries if isinstance(event, e.MorningCame))
    return any(dawn < horizons[seat] for seat in _holders(twins, card))


def _holders(twins, card):
    """If the card can be a disguise, it is one in just one twin. If the decks can differ, they do."""
    disguises = any(role.card is card is not role for role in twins.casts[0])
    hidden = ":" in twins.rules["setup"]
    if hidden and sorted(twins.casts[0]) == sorted(twins.casts[1]):
        return []
    seats = (seat for seat in twins.outsiders if twins.roles(seat)[0].card is card)
    return [seat for seat in seats if len(set(twins.roles(seat))) == 1 + disguises]


def compared(twins, journals, disclosure):
    horizons = twins.horizons(journals)
    first, second = ([entry for entry in each.entries if entry.at < horizons[None]] for each in journals)
    yield from (type(event) for _, event in first + second)
    for at, event in first:
        if isinstance(event, e.MorningCame):
            yield disclosure
            yield from (("in one deck only", role) for role in set(twins.casts[0]) ^ set(twins.casts[1]))
            yield from {("in other hands", a) for a, b in zip(*twins.casts, strict=True) if a is not b}
            yield from {("as an outsider", twins.roles(s)[0]) for s in twins.outsiders if at < horizons[s]}
    uses = [set(_uses(entries, cast)) for entries, cast in zip((first, second), twins.casts, strict=True)]
    yield from (("used", *use[:2]) for use in uses[0] | uses[1])
    yield from (("used otherwise", *use[:2]) for use in uses[0] ^ uses[1])


def _uses(entries, cast):
    for _, event in entries:
        match event:
            case e.Resolved():
                yield from ((cast[d.actor - 1], d.question, event.round, d) for d in event.deeds)
            case e.ActedByDay() | e.MayorRevealed():
                yield from ((event.role, a.name) for a in event.role.spec.abilities if a.when is When.DAY)
            case e.HunterDone(shot=True):
                role = cast[event.seat - 1]
                yield from ((role, a.name) for a in role.spec.abilities if a.when is When.DEATH)
