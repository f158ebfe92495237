"""Ratings by openskill, with each side as one averaged player.

openskill adds a team's skill up, so on raw teams it takes seven against two for a certain win.
The tests' simulated games let mean skill decide, which suits this method; it is unchecked on real players.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.core.performances import Performance

_MODEL = PlackettLuce()
# So that a newcomer is shown 1000.
POINTS_PER_MU = 40


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


def points(mu: float) -> int:
    return round(mu * POINTS_PER_MU)


def rate(performances: Sequence[Performance], skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """The new skill of each person who was on a team. Whoever is not in `skills` is a newcomer."""
    teams: defaultdict[str, dict[int, Skill]] = defaultdict(dict)
    winners = set()
    for each in performances:
        if each.team is not None:
            teams[each.team][each.user] = skills.get(each.user, Skill())
            if each.seat_won:
                winners.add(each.team)
    if len(teams) < 2:
        return {}
    sides = [[_averaged(list(members.values()))] for members in teams.values()]
    moved = _MODEL.rate(sides, ranks=[0 if team in winners else 1 for team in teams])
    rated = {
        user: skill
        for members, (side,) in zip(teams.values(), moved, strict=True)
        for user, skill in _shared_out(members, side).items()
    }
    # A leaver shares the side's loss, and not its gain.
    for each in performances:
        before = skills.get(each.user, Skill())
        if each.left and each.user in rated and rated[each.user].mu > before.mu:
            rated[each.user] = before
    return rated


def _averaged(members: Sequence[Skill]) -> PlackettLuceRating:
    return _MODEL.rating(fmean(each.mu for each in members), sqrt(fmean(each.sigma**2 for each in members)))


def _shared_out(members: Mapping[int, Skill], after: PlackettLuceRating) -> dict[int, Skill]:
    """The shares add up to one, so a set-up that favours a side moves nobody on average.

    The less is known of a member, the larger their share.
    """
    before = _averaged(list(members.values()))
    gained, learnt = after.mu - before.mu, 1 - (after.sigma / before.sigma) ** 2
    doubt = sum(skill.sigma**2 for skill in members.values())
    shared = {}
    for user, skill in members.items():
        share = skill.sigma**2 / doubt
        shared[user] = Skill(skill.mu + share * gained, skill.sigma * sqrt(1 - share * learnt))
    return shared
