"""The public facts that a computer reasons from, in a form that a cache can be keyed on."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.computer.memo import for_the_last_view
from bot.games.mafiani.computer.temperament import is_expert
from bot.games.mafiani.roles.factions import Goal
from bot.games.mafiani.roles.spec import Effect, Trait
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.setups.line import Disclosure
from bot.games.mafiani.state import Assertion, Cause, Claim, Death, Question, Role, Side, State

# The odds that somebody who can go over to the mafia has done so.
TURNED = 0.3
_INFORM = (
    Effect.LEARN_ROLE,
    Effect.TRACK,
    Effect.WATCH,
    Effect.COMPARE,
    Effect.COUNT_NEIGHBOURS,
    Effect.GIVE,
)


class PastBallot(NamedTuple):
    round: int
    # Voter and target, in the order cast.
    votes: tuple[tuple[Seat, Seat], ...]


class History(NamedTuple):
    """The same from every seat's view."""

    seats: tuple[Seat, ...]
    # The likeliest number of mafiosi, and the chance of each that is possible.
    mafia_count: int
    mafia_counts: tuple[tuple[int, float], ...]
    # Whether the game would be over if they were all dead.
    mafia_at_large: bool
    # From the pool: how many roles ask as Cattani does, and whether others learn things too.
    askers: int
    informers: bool
    # Whether anyone can save a victim, look honest, make an answer wrong, or want to be executed.
    savers: bool
    disguises: bool
    false_answers: bool
    jesters: bool
    expert: bool
    # The last day that has begun, and how many nights came before it.
    day: int
    nights: int
    honest: frozenset[Seat]
    mafia: frozenset[Seat]
    # Only where a death shows the role.
    dead_cattani: Seat | None
    deaths: tuple[Death, ...]
    ballots: tuple[PastBallot, ...]
    claims: tuple[Claim, ...]

    def claimants(self) -> dict[Seat, int]:
        """Who has claimed to be Cattani, with the day on which they first did, the earliest first."""
        days: dict[Seat, int] = {}
        for claim in self.claims:
            if claim.assertion is Assertion.CATTANI:
                days.setdefault(claim.by, claim.round)
        return days

    def word_of(self, seat: Seat) -> dict[Seat, bool]:
        """Whether the seat last called each other player mafia."""
        return {
            claim.about: claim.assertion is Assertion.MAFIA
            for claim in self.claims
            if claim.by == seat != claim.about
        }

    def word_by(self, ballot: PastBallot) -> dict[Seat, bool]:
        """What a lone, unrefuted claimant had said by then of the living, who is taken for honest too."""
        made = [claim for claim in self.claims if claim.round <= ballot.round]
        claimants = {claim.by for claim in made if claim.assertion is Assertion.CATTANI}
        if len(claimants) != 1:
            return {}
        word = {c.about: c.assertion is Assertion.MAFIA for c in made if c.by in claimants}
        gone = self._gone_by(ballot)
        if any(
            (seat in self.mafia) != word[seat] for seat in gone & word.keys() & (self.mafia | self.honest)
        ):
            return {}
        return {about: mafia for about, mafia in word.items() if about not in gone}

    def is_last_chance(self, ballot: PastBallot) -> bool:
        gone = self._gone_by(ballot)
        return is_last_chance(len(self.seats) - len(gone), self.mafia_count - len(gone & self.mafia))

    def _gone_by(self, ballot: PastBallot) -> set[Seat]:
        night_first = self.day == self.nights
        return {d.seat for d in self.deaths if d.round - (night_first and not d.by_day) < ballot.round}

    def is_alive(self, seat: Seat) -> bool:
        return all(death.seat != seat for death in self.deaths)


def is_last_chance(alive: int, mafia: int) -> bool:
    """One honest player executed and one murdered, and the mafia can no longer be outvoted."""
    return alive <= 2 * mafia + 2


@for_the_last_view
def history(view: State) -> History:
    rules = view.rules
    day_first = rules.first_phase == "day"
    day = view.round - (not view.daylight and not day_first)
    mafia = frozenset(seat for seat, side in view.revealed.items() if side is Side.MAFIA)
    murdered = [
        death.seat
        for death in view.deaths
        if death.cause is Cause.NIGHT and not pool.may_kill_mafia_unseen(view, death.round)
    ]
    shown = view.deaths if rules.reveal == "role" and _of_pool(view.pool)[0] == 1 and not view.repeats else ()
    ballots = [
        PastBallot(ballot.round, tuple(ballot.votes.items()))
        for ballot in (() if rules.secret_votes else view.closed_ballots)
        if ballot.question is Question.EXECUTE or ballot.question is Question.RUNOFF
    ]
    return History(
        view.seats,
        view.mafia_count,
        _mafia_counts(view),
        not pool.has_third_sides(view),
        *_of_pool(view.pool),
        is_expert(view),
        day,
        day - day_first,
        frozenset((*view.revealed, *murdered)) - mafia,
        mafia,
        next((death.seat for death in shown if view.roles.get(death.seat) is Role.CATTANI), None),
        view.deaths,
        tuple(ballots),
        view.claims,
    )


def _mafia_counts(view: State) -> tuple[tuple[int, float], ...]:
    if pool.mafia_are_counted(view):
        return ((view.mafia_count, 1.0),)
    grows = not pool.powers(view.pool).isdisjoint((Trait.TURNS, Effect.INHERIT))
    return _possible_counts(len(view.seats), view.rules, view.mafia_count, view.mafia_sure, grows)


@lru_cache(maxsize=64)
def _possible_counts(
    players: int, rules: Rules, usual: int, sure: bool, grows: bool
) -> tuple[tuple[int, float], ...]:
    if sure:
        fewest = most = usual
    elif deck.disclosure(rules) is Disclosure.CLOSED:
        fewest, most = max(1, usual - 1), usual + 1
    else:
        fewest, most = deck.mafia_range(deck.slots(players, rules))
    chances = {count: float(comb(most - fewest, count - fewest)) for count in range(fewest, most + 1)}
    if grows:
        chances = {n: chances.get(n, 0) + TURNED * chances.get(n - 1, 0) for n in range(fewest, most + 2)}
    return tuple(chances.items())


@lru_cache(maxsize=64)
def _of_pool(roles: tuple[Role, ...]) -> tuple[int, bool, bool, bool, bool, bool]:
    powers, specs = pool.powers(roles), [role.spec for role in roles]
    return (
        sum(Effect.LEARN_SIDE in ability.effects for spec in specs for ability in spec.abilities),
        not powers.isdisjoint(_INFORM),
        not powers.isdisjoint((Effect.PROTECT, Effect.ANTIDOTE, Effect.GUARD)),
        any(role.is_mafia and role.spec.looks_like is Side.TOWN for role in roles),
        not powers.isdisjoint((Effect.FRAME, Effect.SWAP, Trait.CONFUSED))
        or any(spec.looks_like is Side.MAFIA for spec in specs),
        any(spec.goal is Goal.BE_EXECUTED for spec in specs),
    )
