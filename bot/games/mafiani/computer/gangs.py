"""The gangs that could sit at a table, and each player's chance of being in one."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import add, mul
from typing import NamedTuple, TypeAlias

from bot.core.events import Seat

# Enough to weigh every possible gang at a table of 18.
MOST_GANGS = 2400

# The weight of all gangs, and the part of it that each player is in.
Chances: TypeAlias = tuple[float, list[float]]


class Listing(NamedTuple):
    """Every gang of one size, by columns, so that a sum over them runs no Python code for each."""

    gangs: list[tuple[int, ...]]
    members: list[tuple[int, ...]]
    # Places in a square table of the players, row by row.
    pairs: list[tuple[int, ...]]
    # For each player, the gangs that have them.
    having: list[list[int]]

    def scores(self, players: Sequence[float], pairs: Sequence[float]) -> Iterable[float]:
        """Each gang's sum over its members and its pairs."""
        terms = [map(players.__getitem__, column) for column in self.members]
        terms += [map(pairs.__getitem__, column) for column in self.pairs]
        return reduce(lambda one, other: map(add, one, other), terms) if terms else [0.0]


@lru_cache(maxsize=128)
def listing(players: int, size: int) -> Listing:
    gangs = list(combinations(range(players), size))
    members = list(zip(*gangs, strict=True))
    pairs = [
        tuple(one * players + other for one, other in zip(*columns, strict=True))
        for columns in combinations(members, 2)
    ]
    having: list[list[int]] = [[] for _ in range(players)]
    for number, gang in enumerate(gangs):
        for player in gang:
            having[player].append(number)
    return Listing(gangs, members, pairs, having)


class Listed(NamedTuple):
    """Gangs of one size, each with a weight of its own."""

    listing: Listing
    weights: Sequence[float]

    def weighed(self, odds: Sequence[float]) -> list[float]:
        weights: Iterable[float] = self.weights
        for column in self.listing.members:
            weights = map(mul, weights, map(odds.__getitem__, column))
        return list(weights)

    def chances(self, odds: Sequence[float]) -> Chances:
        weights = self.weighed(odds)
        return sum(weights), [sum(map(weights.__getitem__, gangs)) for gangs in self.listing.having]


class Unlisted(NamedTuple):
    """Too many gangs to list. A gang's weight is the product of its members', with nothing for a pair."""

    size: int
    weights: Sequence[float]
    scale: float

    def chances(self, odds: Sequence[float]) -> Chances:
        """Exact, in players × size steps, by elementary symmetric polynomials."""
        weights, size = list(map(mul, self.weights, odds)), self.size
        before, after = _running_sums(weights, size), _running_sums(weights[::-1], size)[::-1]
        parts = [
            self.scale * weight * sum(map(mul, before[n][:size], after[n + 1][:size][::-1]))
            for n, weight in enumerate(weights)
        ]
        return self.scale * before[-1][size], parts


class Gangs(NamedTuple):
    # The players whose side is not public, and their gangs for each number of mafiosi that may be among them.
    seats: tuple[Seat, ...]
    sizes: tuple[Listed | Unlisted, ...]

    def chances(self, factors: Mapping[Seat, float]) -> Chances:
        """With the odds that some of the players are mafia multiplied by these."""
        odds = [factors.get(seat, 1.0) for seat in self.seats]
        total, parts = self.sizes[0].chances(odds)
        for gangs in self.sizes[1:]:
            weight, shares = gangs.chances(odds)
            total, parts = total + weight, list(map(add, parts, shares))
        return total, parts


def total_weight(weights: Sequence[float], size: int) -> float:
    return _running_sums(weights, size)[-1][size]


def _running_sums(weights: Sequence[float], size: int) -> list[list[float]]:
    """Row n, column k: the weight of all gangs of k among the first n players."""
    rows = [[1.0] + [0.0] * size]
    for weight in weights:
        last = rows[-1]
        rows.append([1.0, *[kept + weight * fewer for kept, fewer in zip(last[1:], last, strict=False)]])
    return rows
