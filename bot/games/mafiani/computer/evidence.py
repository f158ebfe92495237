"""How well each gang explains the public record, over every kind of mafiosi and every number of them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import comb, exp, log, prod
from statistics import fmean
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.computer import gangs, signs
from bot.games.mafiani.computer.gangs import Gangs, Listed, Unlisted
from bot.games.mafiani.computer.history import History
from bot.games.mafiani.computer.opponents import EXPERTS_OPPONENTS
from bot.games.mafiani.computer.signs import Sign, Signs
from bot.games.mafiani.remarks import Ground, Reason

# The one kind of mafiosi that a beginner expects. Each figure is the logarithm of a factor on the odds.
BEGINNERS_OPPONENT = {
    Sign.VOTED_HONEST: log(1.25),
    Sign.VICTIMS_SUSPECT: log(1.2),
    Sign.SPARED_MAFIOSO: log(1.3),
    Sign.BETRAYED_LATE: log(0.7),
    **dict.fromkeys(signs.BETRAYALS - {Sign.BETRAYED_LATE}, log(0.3)),
}
# The word of somebody who does not claim to be Cattani, and what being wrong costs them.
HEARSAY = 1.3
CAUGHT_OUT = 1.6
# The same, where the pool has other roles that can find a mafioso.
TIP = 6
# The most that the record can say for or against one player, so that a product over a gang fits a float.
STRONGEST = 15


class Clue(NamedTuple):
    factor: float
    reason: Reason


class Reading(NamedTuple):
    """The record as one kind of mafiosi would explain it, in logarithms of odds."""

    # What the table and the exposed mafiosi say for this kind.
    fit: float
    # By seat, with their ties to exposed mafiosi. Seat 0 is unused.
    players: list[float]
    # A square table of the players whose side is not public.
    pairs: list[float]


def unknown(facts: History) -> tuple[Seat, ...]:
    return tuple([seat for seat in facts.seats if seat not in facts.honest and seat not in facts.mafia])


@lru_cache(maxsize=32)
def seen(facts: History) -> Signs:
    return signs.read(facts, all_pairs=_can_list(facts) and facts.expert)


@lru_cache(maxsize=32)
def weigh(facts: History) -> Gangs:
    seats = unknown(facts)
    opponents = EXPERTS_OPPONENTS.values() if facts.expert else [BEGINNERS_OPPONENT]
    readings = [explain(facts, seats, opponent) for opponent in opponents]
    build = _listed if _can_list(facts) else _unlisted
    return Gangs(seats, tuple(build(facts, seats, readings, *each) for each in _sizes(facts).items()))


def _can_list(facts: History) -> bool:
    return sum(comb(len(unknown(facts)), size) for size in _sizes(facts)) <= gangs.MOST_GANGS


def _sizes(facts: History) -> dict[int, float]:
    """The chance of each number of mafiosi who are not exposed, given the sides that have come to light."""
    hidden, exposed = len(unknown(facts)), len(facts.mafia)
    # The mafia choose an honest victim however many they are, so a murder is no sample of the table.
    drawn_from = len(facts.seats) - sum(d.seat in facts.honest and not d.by_day for d in facts.deaths)
    sizes = {
        count - exposed: prior * comb(hidden, count - exposed) / comb(drawn_from, count)
        for count, prior in facts.mafia_counts
        if 0 <= count - exposed <= hidden and count <= drawn_from
    }
    if facts.mafia_at_large and not any(map(facts.is_alive, facts.mafia)):
        sizes.pop(0, None)
    return sizes or {min(max(facts.mafia_count - exposed, facts.mafia_at_large), hidden): 1.0}


def explain(facts: History, seats: Sequence[Seat], opponent: Mapping[Sign, float]) -> Reading:
    record, mafia, place = seen(facts), facts.mafia, {seat: n for n, seat in enumerate(seats)}
    fit = sum([opponent.get(sign, 0) * amount for sign, amount in record.table.items()])
    players, pairs = [0.0] * (len(facts.seats) + 1), [0.0] * len(seats) ** 2
    for (sign, seat, _), amount in record.players.items():
        players[seat] += opponent.get(sign, 0) * amount
    for seat, clue in hearsay(facts):
        players[seat] += log(clue.factor)
    for (sign, one, other), amount in record.pairs.items():
        weight = opponent.get(sign, 0) * amount
        if one in mafia:
            players[other] += weight
        elif other in mafia:
            players[one] += weight
        else:
            pairs[place[min(one, other)] * len(seats) + place[max(one, other)]] += weight
    return Reading(fit + sum([players[seat] for seat in mafia]), players, pairs)


def _listed(
    facts: History, seats: Sequence[Seat], readings: list[Reading], size: int, chance: float
) -> Listed:
    listing = gangs.listing(len(seats), size)
    scores = [list(listing.scores([each.players[seat] for seat in seats], each.pairs)) for each in readings]
    best = max(each.fit + max(own) for each, own in zip(readings, scores, strict=True))
    kinds = [
        map(exp, map((each.fit - best).__add__, own)) for each, own in zip(readings, scores, strict=True)
    ]
    weights: list[float] = list(map(sum, zip(*kinds, strict=True)))
    dead = {n for n, seat in enumerate(seats) if not facts.is_alive(seat)}
    if (
        facts.mafia_at_large
        and 0 < size <= len(dead) < len(seats)
        and not any(map(facts.is_alive, facts.mafia))
    ):
        alive = [not dead.issuperset(gang) for gang in listing.gangs]
        chance *= fmean(alive)
        weights = [weight * possible for weight, possible in zip(weights, alive, strict=True)]
    # No record is proof, and a claim may yet point at the gang that the votes made least likely.
    floor, scale = chance * exp(-STRONGEST) / len(weights), chance / (sum(weights) or 1)
    return Listed(listing, [floor + scale * weight for weight in weights])


def _unlisted(
    facts: History, seats: Sequence[Seat], readings: list[Reading], size: int, chance: float
) -> Unlisted:
    """Each kind counts by how well it would have picked the exposed mafiosi out from the rest."""
    merits = [_hindsight(facts, seats, reading) for reading in readings]
    blend = [sum(m * r.players[seat] for m, r in zip(merits, readings, strict=True)) for seat in seats]
    weights = _odds([score / sum(merits) for score in blend])
    return Unlisted(size, weights, chance / gangs.total_weight(weights, size))


def _hindsight(facts: History, seats: Sequence[Seat], reading: Reading) -> float:
    odds = _odds([reading.players[seat] for seat in (*sorted(facts.mafia), *seats)])
    return prod(odds[: len(facts.mafia)]) / gangs.total_weight(odds, len(facts.mafia))


def _odds(scores: Sequence[float]) -> list[float]:
    middle = fmean(scores)
    return [exp(max(-STRONGEST, min(STRONGEST, score - middle))) for score in scores]


@lru_cache(maxsize=32)
def hearsay(facts: History) -> tuple[tuple[Seat, Clue], ...]:
    return tuple(_hearsay(facts))


def _hearsay(facts: History) -> Iterator[tuple[Seat, Clue]]:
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
