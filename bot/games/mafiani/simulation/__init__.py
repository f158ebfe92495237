"""Whole games between strategies, through the real rules, with each seat on its own view."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.core.commands import Command, Refusal, Tick
from bot.core.events import Event, Seat
from bot.core.journal import Journal
from bot.games.mafiani import computer
from bot.games.mafiani.commands import MakeClaim
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.simulation import baselines
from bot.games.mafiani.state import Side, State

Strategy: TypeAlias = Callable[[State, Seat, float, Random], Command | None]

STRATEGIES: dict[str, Strategy] = {
    "random": baselines.at_random,
    "simple": baselines.simple,
    "computer": computer.move,
}


class Match(NamedTuple):
    players: int
    town: Strategy
    mafiosi: Strategy
    rules: Mapping[str, Any] = {}


def town_wins(match: Match, seed: int, games: range) -> int:
    return sum(play(match, seed, game).state.winner is Side.TOWN for game in games)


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
    ballots: list[str] = []
    while (deadline := MAFIANI.deadline(state := journal.state)) is not None:
        # As at a real table, each voter looks at its ballot again and again, after a pause.
        if ballots != (ballots := [ballot.id for ballot in state.ballots]):
            looks = {voter: now + computer.pause(state, rng) for b in state.ballots for voter in b.voters}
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
        if not isinstance(move, MakeClaim):
            looks[seat] = now + computer.pause(state, rng)
    return journal
