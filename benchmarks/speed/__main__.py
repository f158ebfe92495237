"""Measures the bot against its targets, on a local Discord. Exits with 1 if one is missed.

The bot is `mafiani run` in a process of its own, on SQLite with synchronous = FULL. Times are taken at
Discord, from an act arriving there to its result arriving there, so one round trip of 50 ms is the floor.
On the virtual clock the bot shares the local Discord's process, and work takes no time. A run at the
default size on the real clock rewrites the benchmark's section of docs/figures.md. It needs Linux.
"""

import argparse
import asyncio
import inspect
import logging
import os
import sys
import textwrap
import time
from collections.abc import Callable

from benchmarks import page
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
# What --tiny puts in place of the default sizes. It also runs the paced ones on the virtual clock.
TINY_TABLES = {"emoji": 1, "deal": 1, "answer": 1, "tally": 1, "cpu-per-vote": 100}
TINY = {"tables": 5, "games": 5}
LONGEST_SECONDS = 4 * 3600


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _help(name: str) -> str:
    heading, _, method = inspect.getdoc(BENCHMARKS[name]).partition("\n\n")
    return f"{name}: {heading}\n{textwrap.indent(textwrap.fill(' '.join(method.split()), 100), '  ')}"


def _options() -> argparse.Namespace:
    parser = page.parser("benchmarks.speed", __doc__)
    parser.epilog = "\n\n".join(_help(name) for name in BENCHMARKS)
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help="all of them, if none is named")
    parser.add_argument("--virtual", action="store_true", help=f"virtual clock for {', '.join(PACED)}")
    parser.add_argument("--tables", type=_number(5, 4000), help="instead of the benchmark's own number")
    parser.add_argument("--seconds", type=_number(120, 3600), help="of load, or a cap on endurance")
    parser.add_argument("--games", type=_number(10, 100_000), help="for endurance (10000)")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    return options


def _options_of(name: str, given: argparse.Namespace) -> argparse.Namespace:
    options = argparse.Namespace(**vars(given))
    options.virtual = (given.virtual or given.tiny) and name in PACED
    if given.tiny:
        options.tables = given.tables or TINY_TABLES.get(name, TINY["tables"])
        options.games = given.games or TINY["games"]
        if name.startswith("overload"):
            options.seconds = given.seconds or 60
    return options


def _run(name: str, options: argparse.Namespace) -> int:
    benchmark, began = BENCHMARKS[name], time.monotonic()
    print(f"{name}: {benchmark.__doc__.splitlines()[0]}", flush=True)
    work = asyncio.wait_for(benchmark(options), LONGEST_SECONDS)
    figures = fast_time.run(work, sqlite_inline=True) if options.virtual else asyncio.run(work)
    full = not any(value for option, value in vars(options).items() if option != "names")
    command = f"make bench ARGS={name}"
    status = page.report(name, benchmark.__doc__, command, figures, full=full, tiny=options.tiny)
    loads = " ".join(f"{load:.1f}" for load in os.getloadavg())
    clock = "virtual" if options.virtual else "real"
    print(f"  ({time.monotonic() - began:.0f} s, {clock} clock, load average {loads})", flush=True)
    return status


def main() -> int:
    given = _options()
    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        return max(_run(name, _options_of(name, given)) for name in given.names or BENCHMARKS)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
