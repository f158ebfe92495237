"""A standby takes over

A shard with ten games loses its process, five times in each way. The time runs until every game plays
again.

Each game is in its day vote, and one vote in each changes at the moment of the signal. A game plays again
when it shows that change and has announced the time given back. A killed process gets SIGKILL. A silent one
gets SIGSTOP, as when its machine dies, so its time includes the lease. The bots are real processes on two
shards, with the standby already waiting. The rate limits are on, and PostgreSQL has fsync on and is reached
by a Unix socket. More games take longer. The live Discord's own time to start a session is not included.
"""

import asyncio
import logging
import os
import signal
import sys
import time
from random import Random

from benchmarks import page
from benchmarks.speed.figures import waits

TARGET_SECONDS = 10
ROUND_TRIP_SECONDS = 0.05
# A frozen process closes nothing, like one whose machine has lost power.
DEATHS = {"killed": signal.SIGKILL, "silent": signal.SIGSTOP}


async def first_day(players):
    """Plays until the town is voting, and returns the ballot and the living."""

    async def plainly(react):
        react()

    players.around_reaction = plainly
    await players._sit_down()
    victim = await players._night(1, players.people)
    return await players.sees(r"Day 1\. Who should"), [
        person for person in players.people if person is not victim
    ]


async def measure(games: int, runs: int) -> dict[str, list[float]]:
    # Each forked bot runs this file's top level again, and must not load the local Discord.
    from bot.discord_ui.views import seats
    from tests import postgres
    from tests.processes.cluster import cluster_on, repeated
    from tests.processes.players import RULES, Players
    from tests.processes.process import until

    seconds: dict[str, list[float]] = {death: [] for death in DEATHS}
    with postgres.Server(durable=True) as server:
        async with cluster_on(server, latency=ROUND_TRIP_SECONDS, limits=True, **RULES) as cluster:
            world = cluster.local.world
            # Servers take turns among the shards, so every other one is on shard 1.
            tables = [Players(world, 4, Random(number)) for number in range(2 * games)][1::2]
            zero, owner = cluster.start(2, 0), cluster.start(2, 1)
            await cluster.connected(zero, owner)
            days = await asyncio.gather(*map(first_day, tables))

            for run in range(runs * len(DEATHS)):
                death, withdrawn = list(DEATHS)[run // runs], bool(run % 2)
                standby = await cluster.standby(2, 1)
                # Past Discord's pause between identifies, and at any point of the bot's own timers.
                await asyncio.sleep(6 + Random(run).random())
                told = [len(table.find("is given back")) for table in tables]
                began = time.monotonic()
                os.kill(owner.pid, DEATHS[death])
                for table, (ballot, (voter, suspect, _)) in zip(tables, days, strict=True):
                    emoji = seats.emoji(table.people.index(suspect) + 1)
                    (voter.unreact if withdrawn else voter.react)(ballot, emoji)

                def playing_again(told=told, withdrawn=withdrawn):
                    return all(
                        len(table.find("is given back")) > before and bool(table.tally(ballot)) != withdrawn
                        for table, before, (ballot, _) in zip(tables, told, days, strict=True)
                    )

                await until(playing_again, 120)
                seconds[death].append(time.monotonic() - began)
                print(f"{death}: {seconds[death][-1]:.2f} s", file=sys.stderr)
                owner.kill()
                owner = standby
            assert repeated(world) == []
    return seconds


def main() -> int:
    parser = page.parser("benchmarks.takeover", __doc__)
    parser.add_argument("--games", type=int, default=10, help="on the shard that dies")
    parser.add_argument("--runs", type=int, default=5, help="for each kind of death")
    options = parser.parse_args()
    if options.games < 1 or options.runs < 1:
        parser.error("--games and --runs must be at least 1")
    logging.getLogger("discord").setLevel(logging.ERROR)
    seconds = asyncio.run(measure(1, 1) if options.tiny else measure(options.games, options.runs))
    figures = [waits(death.capitalize(), each, 100, TARGET_SECONDS) for death, each in seconds.items()]
    full = page.at_full_size(parser, options)
    return page.report("takeover", __doc__, "make bench-takeover", figures, full=full, tiny=options.tiny)


if __name__ == "__main__":
    sys.exit(main())
