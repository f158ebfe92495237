"""Twins of any set-up. All of it follows from the roles' specs, so a new role is covered as it is added."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import zip_longest
from math import inf
from random import Random

from bot.games.mafiani.roles.spec import NO_LIMITS, Trait
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, line
from bot.games.mafiani.setups.line import Disclosure
from bot.games.mafiani.state import Role
from tests.secrecy import entitlements, moves
from tests.secrecy.rehearsal import Rehearsal
from tests.secrecy.repertoire import MOVES, SETTINGS
from tests.secrecy.twins import Dice, Twins

# These fill a table up, so hardly a deck is without them.
FILLING = (Role.CITIZEN, Role.MAFIOSO)
MODIFIERS = ("1-shot", "2-shot", "odd", "even", "no-repeat")
# The table's moves have twins of their own. Here they are rarer, which leaves time for more nights.
CHANCES = {move: chance.odds / 3 for move, chance in MOVES.items()} | {moves.Act: 0.7, moves.Reveal: 0.7}


@dataclass(frozen=True, kw_only=True)
class AnyTwins(Twins):
    decks: tuple[tuple[deck.Card, ...], tuple[deck.Card, ...]]
    #: They are shown the same card in both twins, and do the same with it.
    outsiders: frozenset[int]

    def is_outsider(self, seat):
        return seat in self.outsiders

    def cards(self, twin):
        return list(self.decks[twin])

    def dice(self, twin, now):
        return _Lots(self.seed, now, twin * (self.seed % 2))

    def plots(self):
        return (Rehearsal(self),) * 2

    def horizons(self, journals):
        """Until the first moment at which the viewer has a right to know something of one twin only."""
        first, second = (self._rights(journal) for journal in journals)
        parting = _parting(first[None], second[None])
        return {None: parting} | {
            seat: min(parting, _parting(first[seat], second[seat])) for seat in sorted(self.outsiders)
        }

    def _rights(self, journal):
        rights = defaultdict(lambda: defaultdict(set))
        for at, viewer, fact in entitlements.facts(journal.entries):
            hears_more = fact[0] == entitlements.TALKS_WITH and not self.outsiders.issuperset(fact[1])
            rights[viewer][at].add(object() if hears_more or fact[0] == entitlements.WATCHES else fact)
        return rights


def _parting(first, second):
    """The same news at another moment is no reason to stop comparing."""
    pairs = zip_longest(first.items(), second.items(), fillvalue=(inf, None))
    return next((min(one[0], other[0]) for one, other in pairs if one[1] != other[1]), inf)


class _Lots(Dice):
    """The rules' secret lots, which may fall otherwise in the second twin."""

    def __init__(self, seed, now, twin):
        super().__init__(seed, now)
        self._twin = twin

    def sample(self, population, k):
        return Random(f"{self._seed} {self._twin} {list(population)}").sample(population, k)


def around(role, disclosure, seed, *, outsider):
    """Twins of a random set-up with this role, whose holder is an outsider or else differs between them."""
    dice = Random(f"{role} {disclosure} {seed} {outsider}")
    while True:
        players = dice.randint(7, 11)
        company = [role.spec.believes, role.spec.succeeds, role.spec.circle and role]
        named = [
            role,
            *map(Role, filter(None, company)),
            *dice.choices(list(Role), k=dice.randint(2, players - 4)),
        ]
        items = [_item(each, disclosure, dice) for each in named]
        rules = {key: dice.choice(values) for key, values in SETTINGS.items() if dice.random() < 0.4}
        twins = of_set_up(f"{disclosure}: {', '.join(items)}", players, dice.getrandbits(32), **rules)
        if twins and _features(twins, role, disclosure, outsider):
            return twins


def _item(role, disclosure, dice):
    others = [each for each in Role if each.is_mafia == role.is_mafia or dice.random() < 0.2]
    item = role if disclosure is Disclosure.OPEN or dice.random() < 0.4 else f"{role}/{dice.choice(others)}"
    try:
        line.parse(modified := f"{item} {dice.choice(MODIFIERS)}")
    except line.LineError:
        return item
    return modified if dice.random() < 0.15 else item


def _features(twins, role, disclosure, outsider):
    holders = [seat for seat in twins.seats if twins.roles(seat)[0] is role]
    if outsider or Trait.KNOWN_HONEST in role.spec.traits:
        return any(map(twins.is_outsider, holders))
    if disclosure is Disclosure.CLOSED and role not in FILLING:
        return holders and role not in twins.casts[1]
    return any(twins.roles(seat)[1] is not role for seat in holders)


def of_set_up(setup, players, seed, **rules):
    """None if it cannot be dealt, or leaves nobody who could be an outsider."""
    dice = Random(seed)
    rules = {key: values[0] for key, values in SETTINGS.items()} | rules | {"setup": setup}
    settings = Rules(**rules)
    if deck.obstacle(players, settings):
        return None
    first, other = (deck.draw(players, settings, dice) for _ in range(2))
    disclosure = deck.disclosure(settings)
    if disclosure is Disclosure.OPEN:
        other = dice.sample(first, players)
    elif disclosure is Disclosure.CLOSED:
        # Other slots could have had the same pool, so any honest role may come once more, or not at all.
        honest = [role for role in deck.disclose(settings, first).pool if not role.is_mafia]
        other = [
            card if card.role.is_mafia or dice.random() < 0.8 else deck.Card(dice.choice(honest))
            for card in other
        ]
    second, outsiders = _rearranged(first, other, dice)
    if not outsiders:
        return None
    return AnyTwins(
        casts=tuple(tuple(card.role for card in cards) for cards in (first, second)),
        varied=frozenset(),
        rules=rules,
        seed=seed,
        computers=dice.choice([0, 0, 1, 2]),
        nights=4,
        chances=CHANCES,
        decks=(tuple(first), tuple(second)),
        outsiders=outsiders,
    )


def _rearranged(first, other, dice):
    """The other deck, laid so that some seats are shown what they were in the first. A circle goes as one."""
    groups = defaultdict(list)
    for seat, (role, _) in enumerate(first, 1):
        alone = Trait.UNDERCOVER in role.spec.traits
        groups[(not alone and (role.spec.faction.circle or role.spec.circle)) or seat].append(seat)
    kept, left = {}, list(other)
    for seats in dice.sample(list(groups.values()), len(groups)):
        announced = any(Trait.KNOWN_HONEST in first[seat - 1].role.spec.traits for seat in seats)
        for seat in seats if announced or dice.random() < 0.5 else ():
            if card := next((card for card in left if _as_shown(card) == _as_shown(first[seat - 1])), None):
                left.remove(kept.setdefault(seat, card))
    return [kept.get(seat) or left.pop() for seat in range(1, len(first) + 1)], frozenset(kept)


def _as_shown(card):
    return card.role.card, NO_LIMITS if card.role.spec.succeeds else card.limits
