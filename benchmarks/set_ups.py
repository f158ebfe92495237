"""How often the town wins each shipped set-up at each of its sizes. Prints the table of docs/odds.md."""

import argparse
import sys

from bot.cli.batches import cores, play_all
from bot.games.mafiani.setups import shipped
from bot.games.mafiani.simulation import STRATEGIES, Match

# The set-ups were tuned on seed 1 alone, and the lobby uses seed 0.
SEED = 2027
FAIR = (0.4, 0.6)


def towns_rate(name: str, players: int, games: int, workers: int) -> float:
    match = Match(players, STRATEGIES["computer"], STRATEGIES["computer"], {"setup": name})
    return sum(won for _, won in play_all(match, SEED, games, workers)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these set-ups")
    parser.add_argument("--games", type=int, default=400, help="for each size")
    parser.add_argument("--workers", type=int, default=cores())
    options = parser.parse_args()
    if unknown := set(options.names) - set(shipped.SET_UPS):
        parser.error(f"there is no set-up {min(unknown)}")
    if min(options.games, options.workers) < 1:
        parser.error("--games and --workers must be at least 1")

    print("| Set-up | Players | The town's wins at each size |\n|---|---|---|")
    missed = []
    for name in options.names or shipped.SET_UPS:
        sizes = shipped.SET_UPS[name].sizes
        rates = {players: towns_rate(name, players, options.games, options.workers) for players in sizes}
        figures = ", ".join(f"{100 * rate:.1f} %" for rate in rates.values())
        print(f"| `{name}` | {sizes[0]} to {sizes[-1]} | {figures} |", flush=True)
        missed += [f"{name} at {n}" for n, rate in rates.items() if not FAIR[0] <= rate <= FAIR[1]]
    if missed:
        sys.exit(f"Outside 40 to 60 %: {', '.join(missed)}")


if __name__ == "__main__":
    main()
