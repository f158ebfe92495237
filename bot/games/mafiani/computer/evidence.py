"""What votes, kills and plain claims say about who is mafia. Each factor multiplies the odds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.computer.history import History, PastBallot
from bot.games.mafiani.remarks import Ground, Reason
from bot.games.mafiani.state import NOBODY, Cause

VOTED_HONEST = 1.25
VICTIMS_SUSPECT = 1.2
SPARED_MAFIOSO = 1.3
# That two players are both mafiosi, when one votes against the other: early, or once it no longer matters.
BETRAYAL = 0.3
LATE_BETRAYAL = 0.7
# That they are, when they vote alike or apart. It is spread over all the partners that a mafioso has.
ALIKE = 1.4
APART = 0.4
# The word of somebody who does not claim to be Cattani, and what being wrong costs them.
HEARSAY = 1.3
CAUGHT_OUT = 1.6
# The same, where the pool has other roles that can find a mafioso.
TIP = 6

_OPPOSED = Ground.VOTED_MAFIOSO, Ground.MAFIAS_TARGET
_TOGETHER = Ground.VOTED_ALIKE, Ground.VOTED_ALIKE
_UNSPOKEN = Ground.NONE, Ground.NONE


class Clue(NamedTuple):
    factor: float
    reason: Reason


class Evidence(NamedTuple):
    # About players whose side is not public. A tie is a factor on both being mafiosi, keyed both ways.
    odds: Mapping[Seat, float]
    ties: Mapping[tuple[Seat, Seat], float]
    # Those parts of `odds` that can be put into words.
    clues: Mapping[Seat, list[Clue]]


@lru_cache(maxsize=32)
def weigh(facts: History) -> Evidence:
    odds = {seat: 1.0 for seat in facts.seats if seat not in facts.honest and seat not in facts.mafia}
    clues: dict[Seat, list[Clue]] = {seat: [] for seat in facts.seats}
    ties: defaultdict[tuple[Seat, Seat], float] = defaultdict(lambda: 1.0)
    for seat, clue in (*_from_deaths(facts), *_from_hearsay(facts)):
        if seat in odds:
            odds[seat] *= clue.factor
            clues[seat].append(clue)

    alike: Counter[tuple[Seat, Seat]] = Counter()
    spread = 2 / max(2, facts.mafia_count)
    for ballot in facts.ballots:
        for one, other, factor, grounds in _pairs(facts, ballot, spread):
            if one in odds and other in odds:
                ties[one, other] = ties[other, one] = ties[one, other] * factor
            for seat, mafioso, ground in ((one, other, grounds[0]), (other, one, grounds[1])):
                if seat in odds and mafioso in facts.mafia:
                    odds[seat] *= factor
                    if ground is Ground.VOTED_ALIKE:
                        alike[seat, mafioso] += 1
                    elif ground is not Ground.NONE:
                        clues[seat].append(Clue(factor, Reason(ground, mafioso)))
    for (seat, mafioso), times in alike.items():
        clues[seat].append(Clue(ALIKE ** (spread * times), Reason(Ground.VOTED_ALIKE, mafioso, times)))
    return Evidence(odds, dict(ties), clues)


def _pairs(
    facts: History, ballot: PastBallot, spread: float
) -> Iterator[tuple[Seat, Seat, float, tuple[Ground, Ground]]]:
    """Each with what it would say of the one if the other proved a mafioso, and the other way round."""
    so_far: Counter[Seat] = Counter()
    for voter, target in ballot.votes:
        if voter != target:
            late = 2 * so_far[target] >= len(ballot.votes)
            yield voter, target, LATE_BETRAYAL if late else BETRAYAL, _OPPOSED
        so_far[target] += 1
    if facts.expert:
        alike, apart = ALIKE**spread, APART**spread
        votes = [vote for vote in ballot.votes if vote[0] not in facts.honest]
        for (one, first), (other, second) in combinations(votes, 2):
            if first == second:
                yield one, other, alike, _TOGETHER
            elif first != other and second != one:
                yield one, other, apart, _UNSPOKEN


def _from_deaths(facts: History) -> Iterator[tuple[Seat, Clue]]:
    wronged = {vote for ballot in facts.ballots for vote in ballot.votes if vote[1] in facts.honest}
    for voter, times in sorted(Counter(voter for voter, _ in wronged).items()):
        yield voter, Clue(VOTED_HONEST**times, Reason(Ground.VOTED_HONEST, times=times))
    last_ballots = {ballot.round: dict(ballot.votes) for ballot in facts.ballots}
    for death in facts.deaths:
        if death.cause is Cause.EXECUTION and death.seat in facts.mafia:
            for voter, target in last_ballots.get(death.round, {}).items():
                if target not in (death.seat, NOBODY):
                    yield voter, Clue(SPARED_MAFIOSO, Reason(Ground.SPARED_MAFIOSO, death.seat))
        elif death.cause is Cause.NIGHT and death.seat in facts.honest:
            votes = [
                target for ballot in facts.ballots for voter, target in ballot.votes if voter == death.seat
            ]
            if votes:
                yield votes[-1], Clue(VICTIMS_SUSPECT, Reason(Ground.VICTIMS_SUSPECT, death.seat))


def _from_hearsay(facts: History) -> Iterator[tuple[Seat, Clue]]:
    claimants = facts.claimants()
    for speaker in sorted({claim.by for claim in facts.claims} - claimants.keys() - facts.mafia):
        word = facts.word_of(speaker)
        wrong = disproved(facts, word)
        yield from (
            (speaker, Clue(TIP if facts.informers else CAUGHT_OUT, Reason(Ground.CAUGHT_OUT, about)))
            for about in wrong
        )
        if not wrong:
            # Calling everybody mafia weighs no more than calling one.
            weight = (TIP if facts.informers else HEARSAY) ** (1 / max(1, len(word)))
            for about, mafia in word.items():
                ground = Ground.NAMED if mafia else Ground.CLEARED
                yield about, Clue(weight if mafia else 1 / weight, Reason(ground, speaker))


def disproved(facts: History, word: Mapping[Seat, bool]) -> list[Seat]:
    return [about for about, mafia in word.items() if about in (facts.honest if mafia else facts.mafia)]
