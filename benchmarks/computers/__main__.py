"""How well and how fast computer players play."""

import argparse
import asyncio
import gc
import statistics
import sys
import time
from itertools import product
from random import Random
from unittest import mock

from bot.cli.batches import cores, play_all
from bot.core.commands import Command
from bot.core.events import Seat
from bot.games.mafiani import computer
from bot.games.mafiani.setups.deck import mafia_count
from bot.games.mafiani.simulation import STRATEGIES, Match, play
from bot.games.mafiani.simulation.rates import interval
from bot.games.mafiani.state import State

# The players' numbers were tuned on seed 1 alone.
SEED = 2026
LEAST_LEAD = 0.15
TARGETS = (("simple", "simple"), ("computer", "simple"), ("computer", "computer"))


def beginner(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
    """A table has one level for all, so this side is told another."""
    rules = view.rules.model_copy(update={"computer_skill": "beginner"})
    return computer.move(view._replace(rules=rules), seat, now, rng)


def measure(players: int, town: str, mafiosi: str, games: int) -> tuple[float, str]:
    known = STRATEGIES | {"beginner": beginner}
    wins = sum(won for _, won in play_all(Match(players, known[town], known[mafiosi]), SEED, games, cores()))
    low, high = interval(wins, games)
    return wins / games, f"{100 * wins / games:.1f} % ({100 * low:.1f}–{100 * high:.1f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def match_ups(games: int) -> bool:
    rates = {}
    heading("Town", "Mafiosi", "9 players", "12 players")
    for pair in (*product(STRATEGIES, STRATEGIES), ("beginner", "computer"), ("computer", "beginner")):
        results = {players: measure(players, *pair, games) for players in (9, 12)}
        rates |= {(players, pair): rate for players, (rate, _) in results.items()}
        row(*pair, *(words for _, words in results.values()))
    heading("Players", "Computer town's lead", "Computer mafiosi's lead")
    leads = []
    for players in (9, 12):
        plain, town, both = (rates[players, pair] for pair in TARGETS)
        leads += [town - plain, town - both]
        row(players, *(f"{100 * lead:.1f} points" for lead in leads[-2:]))
    return min(leads) >= LEAST_LEAD


def sizes(games: int) -> bool:
    heading("Players", "Mafiosi", "The town wins")
    for players in range(5, 17):
        row(players, mafia_count(players), measure(players, "computer", "computer", games // 4)[1])
    return True


def moves(_: int) -> bool:
    """In this thread's CPU time, which other programs on the machine do not add to."""
    heading("Players", "Moves", "Median", "99th percentile", "Longest")
    longest = {}
    for players, games in ((9, 50), (12, 50), (16, 20), (60, 2)):
        times = _move_times(players, games)
        longest[players] = max(times)
        figures = statistics.median(times), statistics.quantiles(times, n=100)[-1], max(times)
        row(players, len(times), *(f"{figure:.2f} ms" for figure in figures))
    return longest[12] < 5


def _move_times(players: int, games: int) -> list[float]:
    times = []

    def timed(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
        # A full collection walks the whole process, whichever line it strikes. The loop's figure has those.
        gc.disable()
        began = time.thread_time()
        move = computer.move(view, seat, now, rng)
        if move is not None:
            times.append(1000 * (time.thread_time() - began))
        gc.enable()
        return move

    for game in range(games):
        play(Match(players, timed, timed), SEED, game)
    return times


def event_loop(_: int) -> bool:
    """The whole bot, with 59 computers and one person, on virtual time."""
    # Not at the top, where every process of the simulation would load them.
    from bot.demo import fast_time
    from tests.stage import staged

    steps, own_work, collecting = [], [], []
    run = asyncio.Handle._run
    # The local Discord shares the process, and its history of every message lengthens each collection.
    gc.callbacks.append(
        lambda phase, _: collecting.append(time.thread_time() * (-1 if phase == "start" else 1))
    )

    def timed(handle: asyncio.Handle) -> None:
        collecting.clear()
        began = time.thread_time()
        run(handle)
        steps.append(1000 * (time.thread_time() - began))
        own_work.append(steps[-1] - 1000 * sum(collecting))

    async def one_game() -> None:
        async with staged(rules={"ballot": "menu"}) as stage:
            table = await stage.lobby()
            (person,) = table.people
            for _ in range(59):
                await table.press(person, "Add a computer")
            with mock.patch.object(asyncio.Handle, "_run", timed):
                await table.start()
                await table.sees("🗳️")
                await asyncio.sleep(100)
                # Computers end the game alone once the person is dead. A silent one would be replaced.
                while not table.find("🏆"):
                    await _vote_if_possible(table, person)
                    await asyncio.sleep(60)

    fast_time.run(one_game())
    gc.callbacks.pop()
    heading("Steps of the event loop at 60", "99th percentile", "Longest", "With garbage collection")
    figures = statistics.quantiles(own_work, n=100)[-1], max(own_work), max(steps)
    row(len(steps), *(f"{figure:.1f} ms" for figure in figures))
    return True


async def _vote_if_possible(table, person) -> None:
    ballot = table.find("🗳️")[-1]
    for menu in [control for control in ballot.components if "options" in control][:1]:
        person.select(ballot, menu["options"][-1]["value"], custom_id=menu["custom_id"])


PARTS = {"match-ups": match_ups, "sizes": sizes, "moves": moves, "loop": event_loop}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="one table instead of all")
    parser.add_argument("--games", type=int, default=2000, help="for each match-up; a size gets a quarter")
    options = parser.parse_args()
    if options.games < 4:
        parser.error("--games must be at least 4")
    met = [part(options.games) for name, part in PARTS.items() if options.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
