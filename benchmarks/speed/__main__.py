"""Measures the bot against its targets, on a local Discord. Exits with 1 if one is missed."""

import argparse
import asyncio
import logging
import os
import sys
import time
from collections.abc import Callable

from benchmarks.speed import calls, capacity, endurance, latency, rules, scale, servers, startup
from bot.core.errors import SetupError
from bot.demo import fast_time

BENCHMARKS = {
    "emoji": latency.emoji,
    "deal": latency.deal,
    "answer": latency.answer,
    "tally": latency.tallies,
    "calls": calls.calls,
    "reactions": capacity.by_reactions,
    "menus": capacity.by_menu,
    "overload-reactions": capacity.overload_by_reactions,
    "overload-menus": capacity.overload_by_menu,
    "throughput": scale.throughput,
    "open-tables": scale.open_tables,
    "busy-restart": scale.busy_restart,
    "cpu-per-vote": scale.cpu_per_vote,
    "servers": servers.servers,
    "endurance": endurance.endurance,
    "rules": rules.rules,
    "startup": startup.startup,
}
# These depend on the rate limits and not on the CPU, so the virtual clock can stand in.
PACED = ("calls", "reactions", "menus", "overload-reactions", "overload-menus")
LONGEST_SECONDS = 4 * 3600


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _options() -> argparse.Namespace:
    listing = "\n".join(f"  {name:<20}{benchmark.__doc__}" for name, benchmark in BENCHMARKS.items())
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.speed",
        description=__doc__,
        epilog=f"benchmarks:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help="all of them, if none is named")
    parser.add_argument("--virtual", action="store_true", help=f"virtual clock for {', '.join(PACED)}")
    parser.add_argument("--tables", type=_number(5, 4000), help="instead of the benchmark's own number")
    parser.add_argument("--seconds", type=_number(120, 3600), help="of load (600), or a cap on endurance")
    parser.add_argument("--games", type=_number(10, 100_000), help="for endurance (10000)")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    return options


def main() -> int:
    options, missed = _options(), False
    logging.getLogger("discord").setLevel(logging.ERROR)
    for name in options.names or BENCHMARKS:
        benchmark, virtual = BENCHMARKS[name], options.virtual and name in PACED
        print(f"{name}: {benchmark.__doc__}", flush=True)
        began = time.monotonic()
        work = asyncio.wait_for(benchmark(options), LONGEST_SECONDS)
        try:
            figures = fast_time.run(work, sqlite_inline=True) if virtual else asyncio.run(work)
        except SetupError as error:
            print(error, file=sys.stderr)
            return 2
        loads = " ".join(f"{load:.1f}" for load in os.getloadavg())
        clock = "virtual" if virtual else "real"
        print(*figures, sep="\n")
        print(f"  ({time.monotonic() - began:.0f} s, {clock} clock, load average {loads})", flush=True)
        missed |= any(figure.met is False for figure in figures)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
