"""From odds on single players and pairs to each one's chance, given how many mafiosi there are."""

from collections.abc import Mapping
from itertools import combinations
from math import comb

from bot.core.events import Seat

# Enough to weigh every possible gang at a table of 16.
MOST_GANGS = 1400


def chances(
    odds: Mapping[Seat, float], ties: Mapping[tuple[Seat, Seat], float], size: int
) -> tuple[float, dict[Seat, float]]:
    """The total weight of all gangs of this size, and the part of it that each player is in."""
    if size > 1 and ties and comb(len(odds), size) <= MOST_GANGS:
        return _one_by_one(odds, ties, size)
    return _without_ties(odds, size)


def _one_by_one(
    odds: Mapping[Seat, float], ties: Mapping[tuple[Seat, Seat], float], size: int
) -> tuple[float, dict[Seat, float]]:
    total, parts = 0.0, dict.fromkeys(odds, 0.0)
    for gang in combinations(odds, size):
        weight = 1.0
        for seat in gang:
            weight *= odds[seat]
        for pair in combinations(gang, 2):
            weight *= ties.get(pair, 1.0)
        total += weight
        for seat in gang:
            parts[seat] += weight
    return total, parts


def _without_ties(odds: Mapping[Seat, float], size: int) -> tuple[float, dict[Seat, float]]:
    """Exact for independent odds, in players × size steps, by elementary symmetric polynomials."""
    weights = list(odds.values())
    before, after = _running_sums(weights, size), _running_sums(weights[::-1], size)[::-1]
    parts = {
        seat: odds[seat] * sum([before[n][k] * after[n + 1][size - 1 - k] for k in range(size)])
        for n, seat in enumerate(odds)
    }
    return before[-1][size], parts


def _running_sums(weights: list[float], size: int) -> list[list[float]]:
    """Row n, column k: the weight of all gangs of k among the first n players."""
    rows = [[1.0] + [0.0] * size]
    for weight in weights:
        last = rows[-1]
        rows.append([1.0] + [last[k + 1] + weight * last[k] for k in range(size)])
    return rows
