"""How far a measured rate of wins can be trusted."""

from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval, which stays sound for few games and for rates near 0 or 1."""
    centre = wins + Z**2 / 2
    reach = Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    return max(0.0, (centre - reach) / (games + Z**2)), min(1.0, (centre + reach) / (games + Z**2))


def margin(wins: int, games: int) -> float:
    """How far the further end of the interval is from the measured rate."""
    return max(abs(bound - wins / games) for bound in interval(wins, games))
