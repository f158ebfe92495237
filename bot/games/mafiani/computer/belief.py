"""How likely each player is to be mafia: one hypothesis for each possible Cattani, weighed by Bayes' rule."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.computer.evidence import disproved, weigh
from bot.games.mafiani.computer.history import History, history
from bot.games.mafiani.computer.insight import asks_as_cattani, insight
from bot.games.mafiani.computer.memo import for_the_last_view
from bot.games.mafiani.state import Side, State

# The chance of claiming to be Cattani: as himself, as a mafioso, and as anybody else.
COMES_OUT = 0.6
MAFIA_BLUFF = 0.05
HONEST_BLUFF = 0.003
# That Cattani says something untrue, and that a bluffer picks just the words that were said.
SLIP = 0.003
INVENTED = 0.6
# That his answer is wrong, where the pool has roles that can make it so.
MISLED = 0.15
# A factor on the odds that outweighs any evidence.
KNOWN = 1e20
MOST_CLAIMANTS = 4


class Belief(NamedTuple):
    mafia: Mapping[Seat, float]
    # For those who claim to be him.
    cattani: Mapping[Seat, float]


class Knowledge(NamedTuple):
    """What one player adds to the public facts. With findings, even none yet, that player is Cattani."""

    honest: frozenset[Seat] = frozenset()
    mafia: frozenset[Seat] = frozenset()
    seat: Seat | None = None
    findings: tuple[tuple[Seat, bool], ...] | None = None
    # Factors on the odds that a player is mafia.
    hints: tuple[tuple[Seat, float], ...] = ()


class Hypothesis(NamedTuple):
    cattani: Seat | None
    prior: float
    findings: Mapping[Seat, bool]


def public(view: State) -> Belief:
    return _believe(history(view), Knowledge())


@for_the_last_view
def outward(view: State, seat: Seat) -> Belief:
    """What the seat would believe if it were just what it has let on. No secret goes in."""
    facts = history(view)
    findings = tuple(facts.word_of(seat).items()) if seat in facts.claimants() else None
    return _believe(facts, Knowledge(frozenset({seat}), frozenset(), seat, findings))


@for_the_last_view
def own(view: State, seat: Seat) -> Belief:
    """A mafioso has nothing to work out, and thinks as the honest player that he pretends to be."""
    if view.roles[seat].is_mafia:
        return outward(view, seat)
    known, facts = insight(view, seat), history(view)
    found = tuple((suspect, side is Side.MAFIA) for suspect, side in view.findings.items())
    findings = found if asks_as_cattani(view, seat) else None
    return _believe(facts, Knowledge(known.honest, known.mafia - facts.honest, seat, findings, known.hints))


@lru_cache(maxsize=256)
def _believe(facts: History, known: Knowledge) -> Belief:
    possible = weigh(facts)
    total, parts, claimants = 0.0, [0.0] * len(possible.seats), dict.fromkeys(facts.claimants(), 0.0)
    for cattani, prior, factors in stories(facts, known):
        weight, shares = possible.chances(factors)
        total += prior * weight
        parts = [part + prior * share for part, share in zip(parts, shares, strict=True)]
        if cattani is not None:
            claimants[cattani] = prior * weight
    # Enough lies on record leave no story that a float can hold.
    total = total or 1.0
    mafia = dict.fromkeys(facts.seats, 0.0)
    mafia.update(zip(possible.seats, [part / total for part in parts], strict=True))
    mafia |= dict.fromkeys(known.honest, 0.0) | dict.fromkeys(facts.mafia | known.mafia, 1.0)
    return Belief(mafia, {seat: weight / total for seat, weight in claimants.items()})


def stories(facts: History, known: Knowledge) -> Iterator[tuple[Seat | None, float, dict[Seat, float]]]:
    """For each possible Cattani, how likely the claims are, and what they do to the odds on each player."""
    claimants = facts.claimants()
    given = dict(known.hints) | dict.fromkeys(known.honest, 1 / KNOWN) | dict.fromkeys(known.mafia, KNOWN)
    for hypothesis in _hypotheses(facts, known):
        prior, factors = hypothesis.prior, dict(given)
        for seat, if_mafia, if_honest in _likelihoods(facts, hypothesis, claimants):
            prior *= if_mafia if seat in facts.mafia else if_honest
            factors[seat] = factors.get(seat, 1.0) * if_mafia / if_honest
        yield hypothesis.cattani, prior, factors


def _hypotheses(facts: History, known: Knowledge) -> Iterator[Hypothesis]:
    if known.findings is not None:
        yield Hypothesis(known.seat, 1.0, dict(known.findings))
        return
    claimants = facts.claimants()
    if not facts.askers:
        yield Hypothesis(None, 1.0, {})
        return
    if facts.dead_cattani is not None:
        word = facts.word_of(facts.dead_cattani) if facts.dead_cattani in claimants else {}
        yield Hypothesis(facts.dead_cattani, 1.0, word)
        return
    honest = len(facts.seats) - facts.mafia_count
    dead = sum(death.seat not in facts.mafia and death.seat not in claimants for death in facts.deaths)
    yield Hypothesis(None, (dead + (1 - COMES_OUT) * max(0, honest - dead - len(claimants))) or SLIP, {})

    credible = [seat for seat in claimants if seat not in facts.mafia and seat != known.seat]
    for seat in sorted(credible, key=lambda seat: len(disproved(facts, facts.word_of(seat))))[
        :MOST_CLAIMANTS
    ]:
        word = facts.word_of(seat)
        too_many = max(0, len(word) - facts.nights)
        yield Hypothesis(seat, COMES_OUT * (INVENTED / 3) ** too_many / INVENTED ** len(word), word)


def _likelihoods(
    facts: History, hypothesis: Hypothesis, claimants: Mapping[Seat, int]
) -> Iterator[tuple[Seat, float, float]]:
    """How well the hypothesis fits if a player is mafia, and if not."""
    if hypothesis.cattani is not None:
        yield hypothesis.cattani, SLIP**3, 1.0
    disguised = 1 / facts.mafia_count if facts.disguises else MISLED if facts.false_answers else SLIP
    for seat, is_mafia in hypothesis.findings.items():
        yield (seat, 1.0, MISLED if facts.false_answers else SLIP) if is_mafia else (seat, disguised, 1.0)
    # The jester has every reason to be caught lying.
    bluff = MAFIA_BLUFF * 4 if facts.askers > 1 else HONEST_BLUFF * (5 if facts.jesters else 1)
    for seat in claimants:
        if seat != hypothesis.cattani:
            yield seat, MAFIA_BLUFF, bluff
