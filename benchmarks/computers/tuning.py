"""Learns from self-play what each sign is worth against each kind of mafiosi, and rewrites `opponents.py`.

The weights are those under which the true gang and its kind are likeliest, given the public record at the end
of each debate. Experts play by the weights that they have, so after a change to their play run it twice.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from bot.core.commands import Command
from bot.core.events import Seat
from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.computer import belief, evidence, gangs, opponents
from bot.games.mafiani.computer.history import History, history
from bot.games.mafiani.computer.signs import Sign
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.simulation import STRATEGIES, Match, Strategy, play
from bot.games.mafiani.state import Phase, State

# Every reported figure comes from another seed.
SEED = 1
# Each kind of mafiosi, the strategy that stands for it, and its share of the games.
KINDS = {
    "careless": ("random", 0.15),
    "bloc": ("simple", 0.15),
    "loyal": ("beginner", 0.25),
    "cunning": ("computer", 0.45),
}
# People go their own way. Such seats are in the games so that being unlike a computer is no proof of guilt.
STAND_INS = ("simple", "beginner")
SHARES_OF_STAND_INS = (0, 0, 0.15, 0.3, 0.7)
# Holds the weights near zero, so that no one vote rules a gang out.
CAUTION = 1.0


class Example(NamedTuple):
    kind: int
    gang: int
    # For every possible gang: how often it shows each sign, and how well it fits the claims.
    signs: np.ndarray
    claims: np.ndarray


def examples(seed: int, game: int) -> list[Example]:
    dice = Random(f"table {seed}/{game}")
    players, share = dice.randint(7, 13), dice.choice(SHARES_OF_STAND_INS)
    (kind,) = dice.choices(range(len(KINDS)), [often for _, often in KINDS.values()])
    odd = {Seat(n + 1): dice.choice(STAND_INS) for n in range(players) if dice.random() < share}
    strategy = list(KINDS.values())[kind][0]
    # A person among computer mafiosi does not play as they do either.
    match = Match(players, _mixed("computer", odd), _mixed(strategy, odd if strategy == "computer" else {}))
    journal = play(match, seed, game)
    mafia = {seat for seat, role in journal.state.roles.items() if role.is_mafia}
    return [_example(facts, kind, mafia) for facts in _debates(journal)]


def _mixed(usual: str, odd: dict[Seat, str]) -> Strategy:
    def move(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
        return STRATEGIES[odd.get(seat, usual)](view, seat, now, rng)

    return move


def _debates(played: Journal[State]) -> Iterator[History]:
    journal = Journal(MAFIANI)
    for entry in played.entries:
        if isinstance(entry.event, e.BallotClosed) and journal.state.turn.phase is Phase.DAY:
            view = journal.view(None)
            # Once the mafia cannot be outvoted, nothing hangs on a belief.
            if 2 * len(journal.state.living_mafia) < len(view.alive):
                yield history(view)
        journal.append(entry)


def _example(facts: History, kind: int, mafia: set[Seat]) -> Example:
    seats, size = evidence.unknown(facts), len(mafia - facts.mafia)
    listing = gangs.listing(len(seats), size)

    def scores(opponent: dict[Sign, float]) -> np.ndarray:
        fit, players, pairs = evidence.explain(facts, seats, opponent)
        return fit + np.fromiter(listing.scores([players[seat] for seat in seats], pairs), np.float32)

    hearsay, alike = scores({}), gangs.Listed(listing, [1.0] * len(listing.gangs))
    stories = belief.stories(facts, belief.Knowledge())
    claims = sum(
        prior * np.array(alike.weighed([odds.get(s, 1) for s in seats])) for _, prior, odds in stories
    )
    gang = listing.gangs.index(tuple(n for n, seat in enumerate(seats) if seat in mafia))
    signs = np.column_stack([scores({sign: 1}) - hearsay for sign in Sign])
    return Example(kind, gang, signs, np.log(claims) + hearsay)


def fit(found: list[Example]) -> tuple[np.ndarray, float]:
    """The weights by sign and kind, and the mean logarithm of the chance that they give to the truth."""
    signs = np.concatenate([example.signs for example in found])
    claims = np.concatenate([example.claims for example in found]).astype(np.float32)
    counts = [len(example.claims) for example in found]
    starts = np.cumsum([0, *counts[:-1]])
    truth = starts + [example.gang for example in found], [example.kind for example in found]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(len(Sign), len(KINDS))
        scores = signs @ weights.astype(np.float32) + claims[:, None]
        scores -= np.repeat(np.maximum.reduceat(scores, starts).max(axis=1), counts)[:, None]
        chances = np.exp(np.maximum(scores, -60))
        totals = np.add.reduceat(chances, starts).sum(axis=1)
        chances /= np.repeat(totals, counts)[:, None]
        chances[truth] -= 1
        surprise = (np.log(totals) - scores[truth]).sum(dtype=float)
        return surprise + CAUTION * flat @ flat, (signs.T @ chances + 2 * CAUTION * weights).ravel()

    start = np.array([[kind.get(sign, 0) for kind in _current()] for sign in Sign], float).ravel()
    result = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150, "maxcor": 40})
    return result.x.reshape(len(Sign), len(KINDS)), -result.fun / len(found)


def _current() -> list[dict[Sign, float]]:
    return [opponents.EXPERTS_OPPONENTS.get(kind, {}) for kind in KINDS]


def write(weights: np.ndarray) -> None:
    path = Path(opponents.__file__)
    head, rest = path.read_text("utf-8").split("WEIGHTS = {\n")
    tail = rest.split("\n}\n", 1)[1]
    rows = (
        f"    Sign.{sign.name}: ({', '.join(str(round(weight, 2) + 0) for weight in row.tolist())}),\n"
        for sign, row in zip(Sign, weights, strict=True)
    )
    path.write_text(f"{head}WEIGHTS = {{\n{''.join(rows)}}}\n{tail}", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.computers.tuning", description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(examples, options.seed), range(options.games), chunksize=50)
        found = [example for game in games for example in game]
    weights, merit = fit(found)
    write(weights)
    print(f"Learnt from {len(found)} debates. Mean logarithm of the truth's chance: {merit:.3f}")


if __name__ == "__main__":
    main()
