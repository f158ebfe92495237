"""Whole games between strategies, through the real rules, with each seat on its own view."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.core.commands import Command, Refusal, Tick
from bot.core.events import Event, Seat
from bot.core.journal import Journal
from bot.games.mafiani import computer
from bot.games.mafiani.commands import MakeClaim
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.factions import ALONE
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.simulation import baselines
from bot.games.mafiani.state import Question, Role, Side, State

Strategy: TypeAlias = Callable[[State, Seat, float, Random], Command | None]


def beginner(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
    """A table has one level for all of its computers, so this one is told another."""
    return computer.move(view._replace(rules=_for_beginners(view.rules)), seat, now, rng)


@lru_cache(maxsize=8)
def _for_beginners(rules: Rules) -> Rules:
    return rules.model_copy(update={"computer_skill": "beginner"})


STRATEGIES: dict[str, Strategy] = {
    "random": baselines.at_random,
    "simple": baselines.simple,
    "beginner": beginner,
    "computer": computer.move,
}


class Match(NamedTuple):
    players: int
    # Everyone who is not mafia plays by this one.
    town: Strategy
    mafiosi: Strategy
    rules: Mapping[str, Any] = {}


def wins(match: Match, seed: int, games: range) -> Counter[Side]:
    """Each game has one winning side. `ALONE` counts those that a lone player has won beside it."""
    won: Counter[Side] = Counter()
    for game in games:
        state = play(match, seed, game).state
        won[state.winner or Side.NEITHER] += 1
        if any(state.faction(seat) is ALONE for seat in state.winners):
            won[Side.ALONE] += 1
    return won


def sides(pool: Iterable[Role], won: Counter[Side]) -> list[Side]:
    """Those worth reporting: each that could be dealt, and any other that has won."""
    dealt = {Side.ALONE if role.spec.faction is ALONE else role.side for role in pool}
    return [side for side in Side if side in dealt or won[side]]


def play(match: Match, seed: int, game: int) -> Journal[State]:
    """Each game has dice of its own, so the outcome does not depend on how the games are shared out."""
    rng, now = Random(f"{seed}/{game}"), 0.0
    journal = Journal(MAFIANI)

    def enter(outcome: list[Event] | Refusal) -> None:
        if isinstance(outcome, Refusal):
            raise ValueError(f"The rules refused: {outcome.reason}")
        journal.extend(now, outcome)

    enter(MAFIANI.begin(match.rules, match.players, [Seat(n + 1) for n in range(match.players)], now, rng))
    looks: dict[Seat, float] = {}
    ballots: list[tuple[str, tuple[Seat, ...]]] = []
    began = now
    while (deadline := MAFIANI.deadline(state := journal.state)) is not None:
        # As at a real table, each voter looks at its ballot again and again, after a pause.
        if ballots != (ballots := [(ballot.id, ballot.voters) for ballot in state.ballots]):
            # One seat's next ballot, or a death by day, must not put off everyone else's look.
            kept, began = looks if began == state.turn.began else {}, state.turn.began
            voters = (voter for ballot in state.ballots for voter in ballot.voters)
            looks = {voter: kept.get(voter) or now + computer.pause(state, rng) for voter in voters}
        seat = min(looks, key=looks.__getitem__, default=None)
        if seat is None or looks[seat] > deadline:
            now = max(now, deadline)
            enter(MAFIANI.decide(state, Tick(), now, rng))
            continue
        now = looks[seat]
        strategy = match.mafiosi if state.roles[seat].is_mafia else match.town
        move = strategy(journal.view(seat), seat, now, rng)
        if move is not None:
            enter(MAFIANI.decide(state, move, now, rng))
        # A baseline says all that it has found in one breath, as a computer does.
        if not isinstance(move, MakeClaim) and not (move and _has_another_move(state, journal.state, seat)):
            looks[seat] = now + computer.pause(state, rng)
    return journal


def _has_another_move(before: State, after: State, seat: Seat) -> bool:
    ballot = after.move_of(seat) if after.is_night and after.turn.began == before.turn.began else None
    return ballot is not None and seat not in ballot.votes and ballot.question is not Question.SUSPECT
