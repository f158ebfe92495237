"""What the public record shows of each player and each pair. `opponents` says what a sign is worth."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.computer.history import History, PastBallot
from bot.games.mafiani.state import NOBODY, Assertion, Cause

# With somebody about who can save him, a Cattani who lives on is that much less of a surprise.
SAVED = 0.3


class Sign(Enum):
    # Of the table, which tell only what kind of mafiosi sit at it.
    TABLE = auto()
    ANY_LONE_VOTE = auto()
    ANY_CLAIMANT = auto()
    ANY_UNHARMED = auto()
    ANY_SILENCED = auto()
    # Of one player.
    VOTED = auto()
    VOTED_SELF = auto()
    VOTED_ALONE = auto()
    VOTED_WITH_MOST = auto()
    LED_THE_VOTE = auto()
    VOTED_HONEST = auto()
    SPARED_MAFIOSO = auto()
    VICTIMS_SUSPECT = auto()
    # Voted against the word of the only player who claimed to be Cattani.
    DEFIED = auto()
    CLAIMED = auto()
    CLAIMED_SECOND = auto()
    CLAIMED_CORNERED = auto()
    # Lived through a night after claiming to be Cattani, or was murdered.
    UNHARMED = auto()
    SILENCED = auto()
    # Of two players. A betrayal is a vote against the other: while it counts, once it no longer does, or when
    # a claimant has named them.
    BETRAYED = auto()
    BETRAYED_LATE = auto()
    BETRAYED_NAMED = auto()
    ALIKE_WITH_MOST = auto()
    ALIKE_AGAINST_MOST = auto()
    APART = auto()
    # The same on a day that could hand the mafia the game.
    BETRAYED_AT_THE_END = auto()
    ALIKE_AT_THE_END = auto()
    APART_AT_THE_END = auto()

    # The default works out a hash of the name at every look-up.
    __hash__ = object.__hash__


BETRAYALS = frozenset({Sign.BETRAYED, Sign.BETRAYED_LATE, Sign.BETRAYED_NAMED, Sign.BETRAYED_AT_THE_END})
ALIKE = frozenset({Sign.ALIKE_WITH_MOST, Sign.ALIKE_AGAINST_MOST, Sign.ALIKE_AT_THE_END})


class Signs(NamedTuple):
    """How often each sign was seen. Those of players who are known to be honest are left out."""

    table: dict[Sign, float]
    # With the player whom the sign concerns, where it can be put into words.
    players: dict[tuple[Sign, Seat, Seat | None], float]
    # In a betrayal, the voter comes first.
    pairs: dict[tuple[Sign, Seat, Seat], float]


def read(facts: History, *, all_pairs: bool) -> Signs:
    """Without `all_pairs`, a pair counts only if it has an exposed mafioso in it."""
    table: dict[Sign, float] = {Sign.TABLE: 1}
    players: dict[tuple[Sign, Seat, Seat | None], float] = {}
    for sign, seat, other in (*_of_votes(facts), *_of_deaths(facts), *_of_claims(facts)):
        amount = SAVED if facts.savers and sign in (Sign.UNHARMED, Sign.SILENCED) else 1
        if shared := _OF_THE_TABLE.get(sign):
            table[shared] = table.get(shared, 0) + amount
        if seat not in facts.honest:
            players[sign, seat, other] = players.get((sign, seat, other), 0) + amount
    # What a mafioso has in common with his partners is spread over all of them.
    spread = 2 / max(2, facts.mafia_count - 1)
    seen = Counter(pair for ballot in facts.ballots for pair in _of_pairs(facts, ballot, all_pairs))
    return Signs(
        table, players, {pair: n * (1 if pair[0] in BETRAYALS else spread) for pair, n in seen.items()}
    )


_OF_THE_TABLE = {
    Sign.VOTED_ALONE: Sign.ANY_LONE_VOTE,
    Sign.CLAIMED: Sign.ANY_CLAIMANT,
    Sign.UNHARMED: Sign.ANY_UNHARMED,
    Sign.SILENCED: Sign.ANY_SILENCED,
}


def _of_votes(facts: History) -> Iterator[tuple[Sign, Seat, Seat | None]]:
    for ballot in facts.ballots:
        tally = Counter(target for _, target in ballot.votes)
        most, word, led = max(tally.values(), default=0), facts.word_by(ballot), False
        named = [about for about, mafia in word.items() if mafia]
        for voter, target in ballot.votes:
            yield Sign.VOTED, voter, None
            if voter == target:
                yield Sign.VOTED_SELF, voter, None
            elif tally[target] == most > 1:
                yield Sign.VOTED_WITH_MOST if led or named else Sign.LED_THE_VOTE, voter, None
                led = True
            elif tally[target] == 1 and voter not in named:
                yield Sign.VOTED_ALONE, voter, None
            if voter not in named and (target not in named if named else word.get(target) is False):
                yield Sign.DEFIED, voter, None
    wronged = dict.fromkeys(v for ballot in facts.ballots for v in ballot.votes if v[1] in facts.honest)
    yield from ((Sign.VOTED_HONEST, voter, target) for voter, target in wronged)


def _of_deaths(facts: History) -> Iterator[tuple[Sign, Seat, Seat | None]]:
    last_ballots = {ballot.round: ballot.votes for ballot in facts.ballots}
    last_votes = dict(vote for ballot in facts.ballots for vote in ballot.votes)
    for death in facts.deaths:
        if death.cause is Cause.EXECUTION and death.seat in facts.mafia:
            for voter, target in last_ballots.get(death.round, ()):
                if target not in (death.seat, NOBODY) and voter != death.seat:
                    yield Sign.SPARED_MAFIOSO, voter, death.seat
        elif (
            death.cause is Cause.NIGHT
            and death.seat in facts.honest
            and last_votes.get(death.seat, NOBODY) != NOBODY
        ):
            yield Sign.VICTIMS_SUSPECT, last_votes[death.seat], death.seat


def _of_claims(facts: History) -> Iterator[tuple[Sign, Seat, Seat | None]]:
    deaths = {death.seat: death for death in facts.deaths}
    claimants: list[Seat] = []
    named: set[Seat] = set()
    for day, by, assertion, about in facts.claims:
        if assertion is Assertion.MAFIA and by in claimants:
            named.add(about)
        elif assertion is Assertion.CATTANI and by not in claimants:
            yield Sign.CLAIMED, by, None
            if claimants:
                yield Sign.CLAIMED_CORNERED if by in named else Sign.CLAIMED_SECOND, by, None
            claimants.append(by)
            death = deaths.get(by)
            murdered = death is not None and death.cause is Cause.NIGHT
            last_day = facts.day if death is None else death.round - (murdered and facts.day == facts.nights)
            yield from [(Sign.UNHARMED, by, None)] * (last_day - day)
            if murdered:
                yield Sign.SILENCED, by, None


def _of_pairs(facts: History, ballot: PastBallot, all_pairs: bool) -> Iterator[tuple[Sign, Seat, Seat]]:
    tally = Counter(target for _, target in ballot.votes)
    most, word, at_the_end = (
        max(tally.values(), default=0),
        facts.word_by(ballot),
        facts.is_last_chance(ballot),
    )
    so_far: Counter[Seat] = Counter()
    votes = []
    for voter, target in ballot.votes:
        late = 2 * so_far[target] >= len(ballot.votes)
        so_far[target] += 1
        if voter in facts.honest:
            continue
        votes.append((voter, target))
        if target not in (voter, NOBODY) and target not in facts.honest:
            early = Sign.BETRAYED_AT_THE_END if at_the_end else Sign.BETRAYED
            yield (
                Sign.BETRAYED_NAMED if word.get(target) else Sign.BETRAYED_LATE if late else early,
                voter,
                target,
            )
    for (one, first), (other, second) in combinations(votes, 2):
        if not (all_pairs or one in facts.mafia or other in facts.mafia):
            continue
        if first == second:
            alike = Sign.ALIKE_WITH_MOST if tally[first] == most else Sign.ALIKE_AGAINST_MOST
            yield Sign.ALIKE_AT_THE_END if at_the_end else alike, one, other
        elif first != other and second != one:
            yield Sign.APART_AT_THE_END if at_the_end else Sign.APART, one, other
