"""What kind of town the mafia face, going by how its honest players have voted."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import exp, lgamma
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.computer.history import PastBallot, history
from bot.games.mafiani.computer.memo import for_the_last_view
from bot.games.mafiani.state import Question, State


class Town(NamedTuple):
    chance: float
    # How widely its votes scatter: the weight of an option that has none, beside one for each that it has.
    scatter: float


# A town that weighs its votes sees who spares whom, even if it cannot agree. An aimless one can be outvoted.
UNITED = Town(0.45, 0.1)
DIVIDED = Town(0.35, 0.35)
AIMLESS = Town(0.2, 20)


@for_the_last_view
def aimless(view: State) -> float:
    """The chance that the town is. The votes so far on an open ballot count too."""
    fits = dict.fromkeys((UNITED, DIVIDED, AIMLESS), 0.0)
    for tally, options in _free_votes(view):
        for town in fits:
            fits[town] += _fit(tally, options, town.scatter)
    best = max(fits.values())
    weights = {town: town.chance * exp(fit - best) for town, fit in fits.items()}
    return weights[AIMLESS] / sum(weights.values())


def _free_votes(view: State) -> Iterator[tuple[Iterable[int], int]]:
    """Any town agrees on somebody whom Cattani has named, so such a day shows nothing."""
    facts = history(view)
    gang = {seat for seat, role in view.roles.items() if role.is_mafia}
    for ballot in () if view.rules.secret_votes else view.closed_ballots + view.ballots:
        if ballot.question is Question.EXECUTE and len(ballot.options) > 2 * len(gang):
            word = facts.word_by(PastBallot(ballot.round, ()))
            if not any(word.values()):
                honest: Counter[Seat] = Counter(t for voter, t in ballot.votes.items() if voter not in gang)
                yield honest.values(), max(2, len(ballot.options) - len(word) - 1)


def _fit(tally: Iterable[int], options: int, scatter: float) -> float:
    """The logarithm of the tally's chance in a Pólya urn."""
    drawn = sum(lgamma(scatter + votes) - lgamma(scatter) for votes in tally)
    return drawn + lgamma(options * scatter) - lgamma(options * scatter + sum(tally))
