"""Kills the bot in mid-game, plays default games under other mishaps, and checks each game: make soak"""

import argparse
import asyncio
import itertools
import logging
import sys
import time
import traceback
from collections import Counter

MOST_KILLS_A_GAME = 25
MISHAPS_A_GAME = 8


async def with_kills(kills: int, workers: int, first_seed: int) -> int:
    # Each forked bot runs this file's top level again, and must not load the local Discord.
    from tests.processes.kills import ordeal

    seeds = itertools.count(first_seed)
    moments: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    unclaimed = kills

    async def work(delay: float) -> None:
        nonlocal unclaimed
        await asyncio.sleep(delay)
        while unclaimed:
            seed, allowed = next(seeds), min(unclaimed, MOST_KILLS_A_GAME)
            unclaimed -= allowed
            try:
                # Every other game has no nonce window, which leaves only the search of the history.
                outcome = await ordeal(seed, size=4 + seed % 5, kills=allowed, nonce_seconds=seed % 2 * 120)
            except Exception:
                traceback.print_exc()
                totals["failed"] += 1
                continue
            unclaimed += allowed - outcome.kills.total()
            moments.update(outcome.kills)
            totals.update(games=1, messages=outcome.messages, reactions=outcome.reactions_while_down)
            print(f"{moments.total()} of {kills} kills", file=sys.stderr)

    began = time.monotonic()
    await asyncio.gather(*(work(number / 2) for number in range(workers)))
    print(f"{moments.total()} kills in {totals['games']} games that passed, {time.monotonic() - began:.0f} s")
    for moment, times in moments.most_common():
        print(f"{times:6} {moment}")
    print(f"{totals['messages']} messages; {totals['reactions']} reactions made while the bot was down")
    print(f"{totals['failed']} games failed")
    return 1 if totals["failed"] else 0


async def with_mishaps(games: int, first_seed: int) -> int:
    from tests.promise.in_a_process import unlucky_game

    async def play(number: int) -> tuple[int, Counter[str]] | None:
        await asyncio.sleep(number)
        try:
            return await unlucky_game(first_seed + number, size=4 + number % 4, mishaps=MISHAPS_A_GAME)
        except Exception:
            traceback.print_exc()
            return None

    began = time.monotonic()
    passed = [result for result in await asyncio.gather(*map(play, range(games))) if result]
    moves, seconds = sum(checked for checked, _ in passed), time.monotonic() - began
    print(f"{moves} moves counted in {len(passed)} default games that passed, {seconds:.0f} s")
    for kind, times in sum((happened for _, happened in passed), Counter[str]()).most_common():
        print(f"{times:6} {kind.replace('_', ' ')}")
    print(f"{games - len(passed)} default games failed")
    return int(len(passed) < games)


async def soak(kills: int, workers: int, games: int, seed: int) -> int:
    return max(await asyncio.gather(with_kills(kills, workers, seed), with_mishaps(games, seed)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=16, help="games at a time, each with its own bot")
    parser.add_argument("--games", type=int, default=16, help="default games, played beside the others")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    options = parser.parse_args()
    if min(options.kills, options.games) < 0 or options.workers < 1:
        parser.error("--workers must be at least 1, and --kills and --games at least 0")
    logging.getLogger("discord").setLevel(logging.ERROR)
    return asyncio.run(soak(options.kills, options.workers, options.games, options.seed))


if __name__ == "__main__":
    sys.exit(main())
