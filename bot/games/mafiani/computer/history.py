"""The public facts that a computer reasons from, in a form that a cache can be keyed on."""

from functools import lru_cache
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.computer.temperament import is_expert
from bot.games.mafiani.roles.factions import Goal
from bot.games.mafiani.roles.spec import Effect, Trait
from bot.games.mafiani.state import Assertion, Cause, Claim, Death, Question, Role, Side, State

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
    mafia_count: int
    counted: bool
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

    def is_alive(self, seat: Seat) -> bool:
        return all(death.seat != seat for death in self.deaths)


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
        pool.mafia_are_counted(view),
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
