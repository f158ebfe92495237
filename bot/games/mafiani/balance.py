"""Which side a set-up favours, and the smallest change that makes it even."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from bot.games.mafiani import odds
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.turns import deal

EVEN = "even"
# The town's chance up to which each verdict holds.
LEANINGS = ((0.25, "mafia-much"), (0.42, "mafia"), (0.58, EVEN), (0.75, "town"), (1.0, "town-much"))


def is_exact(rules: Rules) -> bool:
    """Whether the figures here apply. They know only the classic roles."""
    return rules.setup is None and not rules.roles


def towns_chance(players: int, rules: Rules) -> Fraction:
    mafia = deck.mafia_count(players, rules)
    return odds.with_cattani(players, mafia, rules.ending, rules.first_phase, rules.first_night_kill)


def leaning(players: int, rules: Rules) -> str:
    return verdict_on(float(towns_chance(players, rules)))


def verdict_on(chance: float) -> str:
    return next(name for limit, name in LEANINGS if chance <= limit)


def mend(players: int, rules: Rules) -> Rules | None:
    """None if the set-up cannot be dealt, is even already, or cannot be made even."""
    if players < deal.MIN_PLAYERS or deck.obstacle(players, rules) or leaning(players, rules) == EVEN:
        return None
    mafia = deck.mafia_count(players, rules)

    def size_of_change(other: Rules) -> tuple[int, int, Fraction]:
        moved = abs(deck.mafia_count(players, other) - mafia)
        rules_changed = sum(
            getattr(other, k) != getattr(rules, k) for k in ("first_phase", "first_night_kill")
        )
        return bool(moved) + rules_changed, moved, abs(towns_chance(players, other) - odds.EVEN)

    nearest = min(_even_set_ups(players, rules), key=size_of_change, default=None)
    if nearest is None:
        return None
    # A count that is named by a rule goes on following the table as people join.
    named = (nearest.model_copy(update={"mafia": name}) for name in (rules.mafia, "quarter", "balanced"))
    return next((each for each in named if deck.mafia_count(players, each) == nearest.mafia), nearest)


def _even_set_ups(players: int, rules: Rules) -> Iterator[Rules]:
    for first_phase, kill in product(("night", "day"), (True, False)):
        for mafia in odds.legal_counts(players):
            change = {"mafia": mafia, "first_phase": first_phase, "first_night_kill": kill}
            other = rules.model_copy(update=change)
            verdict = leaning(players, other)
            # Another mafioso never helps the town, and the larger counts cost the most to work out.
            if verdict.startswith("mafia"):
                break
            if verdict == EVEN and not deck.obstacle(players, other):
                yield other
