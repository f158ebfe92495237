"""Computer players

Each pair of strategies plays 2,000 classic games at each size, so a rate has a margin of up to 2.2 points.
The games are on seed 2026, and the players were tuned on seeds 1 and 7.

A move's time is its thread's CPU time, without garbage collection. `tells.py` describes the classifier, and
`mafiani simulate --help` the strategies. `python -m benchmarks.computers.tuning` trains the experts again.
"""

import gc
import sys
import time
from itertools import product
from pathlib import Path
from random import Random

from benchmarks import page
from benchmarks.computers import recorded, tells
from benchmarks.speed.figures import Figure, percentile
from bot.cli.batches import cores, play_all
from bot.core.commands import Command
from bot.core.events import Seat
from bot.games.mafiani import computer
from bot.games.mafiani.simulation import STRATEGIES, Match, play
from bot.games.mafiani.state import State

SEED = 2026
SIZES = (9, 12)
EXPERT = "computer"
COMMAND = "make bench-computers"


def match_ups(games: int, seed: int, workers: int) -> list[page.Part]:
    rates = {}
    for players, town, mafiosi in product(SIZES, STRATEGIES, STRATEGIES):
        match = Match(players, STRATEGIES[town], STRATEGIES[mafiosi])
        rates[players, town, mafiosi] = (
            100 * sum(won for _, won in play_all(match, seed, games, workers)) / games
        )
    table = page.Table(
        ["Town wins, % at 9 / 12", *(f"{name} mafia" for name in STRATEGIES)],
        [
            [town, *(" / ".join(f"{rates[n, town, mafiosi]:.1f}" for n in SIZES) for mafiosi in STRATEGIES)]
            for town in STRATEGIES
        ],
    )
    others = [name for name in STRATEGIES if name != EXPERT]
    rivals = list(product(others, STRATEGIES))
    leads = [rates[n, EXPERT, EXPERT] - rates[n, "beginner", EXPERT] for n in SIZES]
    as_town = [min(rates[n, EXPERT, foe] - rates[n, rival, foe] for rival, foe in rivals) for n in SIZES]
    as_mafia = [min(rates[n, foe, rival] - rates[n, foe, EXPERT] for rival, foe in rivals) for n in SIZES]
    return [
        table,
        _lead("An expert town's lead over beginners, against expert mafiosi", leads, 8),
        _lead("Its least lead over another town, against any mafiosi", as_town, -3),
        _lead("Expert mafiosi's least lead over others, against any town", as_mafia, -3),
    ]


def _lead(name: str, points: list[float], least: int) -> Figure:
    value = " / ".join(f"{each:+.1f}" for each in points)
    return Figure(name, f"{value} points", f"{least:+}", min(points) >= least)


def manner(games: int, seed: int, workers: int) -> list[page.Part]:
    talks = [tells.listen(players, seed, games, workers) for players in SIZES]
    aucs, shares = [tells.auc(each) for each in talks], tells.mafias_shares([*talks[0], *talks[1]])
    usual = shares.pop("all")
    kinds = sorted(shares, key=shares.__getitem__)
    span = " to ".join(f"{shares[kind]:.0%} ({kind})" for kind in (kinds[0], kinds[-1]))
    return [
        Figure(
            "AUC of a classifier that tells the side from the manner of remarks",
            " / ".join(f"{auc:.3f}" for auc in aucs),
            "under 0.55",
            max(aucs) < 0.55,
        ),
        Figure(
            "The mafia's share of remarks",
            f"{usual:.0%}, and by kind from {span}",
            detail=", ".join(f"{kind} {shares[kind]:.0%}" for kind in kinds),
        ),
    ]


def moves(games: int, seed: int, _: int) -> list[page.Part]:
    usual, largest = _move_times(12, seed, max(1, games // 20)), _move_times(60, seed, games // 1000)
    value = f"median {percentile(usual, 50):.2f} ms, worst {max(usual):.2f} ms"
    figures = [Figure("A move at 12 players", value, "under 5 ms", max(usual) < 5, f"of {len(usual)}")]
    return figures + ([Figure("The worst move at 60", f"{max(largest):.0f} ms")] if largest else [])


def _move_times(players: int, seed: int, games: int) -> list[float]:
    times = []

    def timed(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
        # A full collection walks the whole process, whichever line it strikes.
        gc.disable()
        began = time.thread_time()
        move = computer.move(view, seat, now, rng)
        if move is not None:
            times.append(1000 * (time.thread_time() - began))
        gc.enable()
        return move

    for game in range(games):
        play(Match(players, timed, timed), seed, game)
    return times


PARTS = {"match-ups": match_ups, "manner": manner, "moves": moves}


def main() -> int:
    parser = page.parser("benchmarks.computers", __doc__)
    parser.add_argument("--only", choices=[*PARTS, "recorded"], help="one part instead of all")
    parser.add_argument("--games", type=int, default=2000, help="for each pair and size")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--records", type=Path, default=recorded.FOLDER, help="a folder of people's games")
    options = parser.parse_args()
    if options.games < 4 or options.workers < 1:
        parser.error("--games must be at least 4, and --workers at least 1")

    size = (4, options.seed, 1) if options.tiny else (options.games, options.seed, options.workers)
    status, tiny = 0, options.tiny
    if parts := [
        each for name, part in PARTS.items() if options.only in (None, name) for each in part(*size)
    ]:
        full = page.at_full_size(parser, options, "workers", "records")
        status = page.report("computers", __doc__, COMMAND, parts, full=full, tiny=tiny)
    if options.only in (None, "recorded"):
        if files := sorted(options.records.glob("*.json")):
            full, parts = options.records == recorded.FOLDER, recorded.first_suspects(files)
            status |= page.report("recorded", recorded.__doc__, COMMAND, parts, full=full, tiny=tiny)
        else:
            print(f"There are no game records in {options.records}, so none were replayed.", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
