"""The shipped set-ups

Expert computers play 400 games of each set-up at each size, which gives a margin of 5 points.

They play by the default rules on seed 2027, and the set-ups were tuned on seed 1. Four decks were tuned
again, on seed 1, because they missed or nearly missed on seed 2027: `first-steps` at 7 players, `rumours` and
`sparks` at 10, and `lone-wolf` at 11. The figure for each size is printed, and stands on the page only if it
misses.
"""

import statistics
import sys
from collections.abc import Collection

from benchmarks import page
from benchmarks.speed.figures import Figure
from bot.cli.batches import cores, play_all
from bot.games.mafiani.setups import shipped
from bot.games.mafiani.simulation import STRATEGIES, Match

# The set-ups were tuned on seed 1 alone, and the lobby uses seed 0.
SEED = 2027
FAIR = (0.4, 0.6)


def towns_rate(name: str, players: int, games: int, workers: int) -> float:
    match = Match(players, STRATEGIES["computer"], STRATEGIES["computer"], {"setup": name})
    return sum(won for _, won in play_all(match, SEED, games, workers)) / games


def fairness(name: str, value: str, rates: Collection[float], *, minor: bool = False) -> Figure:
    return Figure(name, value, "40 to 60 %", all(FAIR[0] <= rate <= FAIR[1] for rate in rates), minor=minor)


def main() -> int:
    parser = page.parser("benchmarks.set_ups", __doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these set-ups")
    parser.add_argument("--games", type=int, default=400, help="for each size")
    parser.add_argument("--workers", type=int, default=cores())
    options = parser.parse_args()
    if unknown := set(options.names) - set(shipped.SET_UPS):
        parser.error(f"there is no set-up {min(unknown)}")
    if min(options.games, options.workers) < 1:
        parser.error("--games and --workers must be at least 1")

    games, figures, every, means = 1 if options.tiny else options.games, [], [], []
    for name in options.names or shipped.SET_UPS:
        rates = {size: towns_rate(name, size, games, options.workers) for size in shipped.SET_UPS[name].sizes}
        value = ", ".join(f"{100 * rate:.1f} % at {size}" for size, rate in rates.items())
        figures.append(fairness(f"`{name}`", value, rates.values(), minor=True))
        every += rates.values()
        means.append(f"`{name}` {100 * statistics.mean(rates.values()):.0f}")
        print(f"{name} is played", file=sys.stderr)
    span = f"{100 * min(every):.1f} to {100 * max(every):.1f} %"
    figures.append(fairness(f"The town's wins, over {len(every)} decks", span, every))
    parts = [*figures, f"Averaged over its sizes, in per cent: {', '.join(means)}."]
    full = page.at_full_size(parser, options, "workers")
    return page.report("set-ups", __doc__, "make bench-set-ups", parts, full=full, tiny=options.tiny)


if __name__ == "__main__":
    sys.exit(main())
