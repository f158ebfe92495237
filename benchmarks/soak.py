"""Kills and mishaps

The bot is killed at random moments of scripted games. Beside those, default games suffer outages. Every
game is checked.

A game with kills has 4 to 8 players, its own local Discord (10 ms of latency, no rate limits) and its own
bot, which gets SIGKILL and is started again within 0.6 s. Every other game has no nonce window. It passes
if it ends with the planned deaths, tallies and roles, no message came twice, the journal left by each kill
is a prefix of the final one, each downtime was given back and announced, the table was cleaned up and no
error was logged.

A default game has 4 to 7 players, the rate limits on and up to 8 mishaps, most in the last seconds of a
turn: a silent drop, a dead network, a stall, a lost session, a kill, a kill with failing reads, a flood, a
pause, more time or a motion to end the debate. It passes if each voter's last move in time is the one that
stood.

The seed fixes the players' plan and the odds, but not the deal or the exact moments. The players wait three
minutes for each step, so a game can also fail on a machine so busy that the bot is killed faster than it
starts. To tell, run its seed alone with --kills 25 --workers 1 --games 0.
"""

import asyncio
import itertools
import logging
import sys
import traceback
from argparse import Namespace
from collections import Counter

from benchmarks import page
from benchmarks.speed.figures import Figure

MOST_KILLS_A_GAME = 25
MISHAPS_A_GAME = 8
# A default game takes many minutes, and one mishap can take most of a minute.
TINY_TURNS = {"DEAL": 1, "CATTANI": 3, "MAFIA": 6, "DAY": 8, "DEBATE": 0, "GRACE": 1, "LAST_CALL": 2}
TINY_GAME = {"mishaps": 0} | {f"RULES__{turn}_SECONDS": seconds for turn, seconds in TINY_TURNS.items()}


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{times} {kind.replace('_', ' ')}" for kind, times in counts.most_common())


async def with_kills(kills: int, workers: int, first_seed: int) -> list[Figure]:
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

    await asyncio.gather(*(work(number / 2) for number in range(workers)))
    return [
        Figure("Kills", f"{moments.total()} in {totals['games']} games", detail=listed(moments)),
        Figure("Messages", str(totals["messages"]), minor=True),
        Figure("Reactions made while the bot was down", str(totals["reactions"]), minor=True),
        Figure("Games failed", str(totals["failed"]), "none", not totals["failed"]),
    ]


async def with_mishaps(games: int, first_seed: int, *, tiny: bool) -> list[Figure]:
    from tests.promise.in_a_process import unlucky_game

    luck = TINY_GAME if tiny else {"mishaps": MISHAPS_A_GAME}

    async def play(number: int) -> tuple[int, Counter[str]] | None:
        await asyncio.sleep(number)
        try:
            return await unlucky_game(first_seed + number, size=4 + number % 4, **luck)
        except Exception:
            traceback.print_exc()
            return None

    passed = [result for result in await asyncio.gather(*map(play, range(games))) if result]
    mishaps = sum((happened for _, happened in passed), Counter[str]())
    return [
        Figure("Mishaps", f"{mishaps.total()} in {len(passed)} default games", detail=listed(mishaps)),
        Figure("Moves checked", str(sum(checked for checked, _ in passed))),
        Figure("Default games failed", str(games - len(passed)), "none", len(passed) == games),
    ]


async def soak(options: Namespace) -> list[Figure]:
    kills, workers, games = (3, 1, 1) if options.tiny else (options.kills, options.workers, options.games)
    killed, unlucky = await asyncio.gather(
        with_kills(kills, workers, options.seed), with_mishaps(games, options.seed, tiny=options.tiny)
    )
    return killed + unlucky


def main() -> int:
    parser = page.parser("benchmarks.soak", __doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=16, help="games at a time, each with its own bot")
    parser.add_argument("--games", type=int, default=16, help="default games, played beside the others")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    options = parser.parse_args()
    if min(options.kills, options.games) < 0 or options.workers < 1:
        parser.error("--workers must be at least 1, and --kills and --games at least 0")
    logging.getLogger("discord").setLevel(logging.ERROR)
    figures, full = asyncio.run(soak(options)), page.at_full_size(parser, options)
    # A game that fails is no matter of speed, so a tiny run answers for it too.
    return page.report("soak", __doc__, "make soak", figures, full=full, tiny=False)


if __name__ == "__main__":
    sys.exit(main())
