"""The arithmetic that both models share."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import lcm

WON = Fraction(1)
LOST = Fraction(0)

# Room for every position of up to 60 players, so a filling lobby pays only for those its newcomer adds.
remembered = lru_cache(maxsize=2**14)


def draw(*outcomes: tuple[int, Callable[[], Fraction]]) -> Fraction:
    """The chance after a fair draw, given how many lots lead to each outcome.

    An outcome with no lots is not evaluated, because its position does not exist.
    """
    # Summing Fractions would reduce at every step, which takes most of the time at a large table.
    numerator, denominator, all_lots = 0, 1, 0
    for lots, outcome in outcomes:
        if lots:
            wins, games = outcome().as_integer_ratio()
            common = lcm(denominator, games)
            numerator = numerator * (common // denominator) + lots * wins * (common // games)
            denominator = common
            all_lots += lots
    return Fraction(numerator, denominator * all_lots)
