"""Shares simulated games out among processes."""

import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context

from bot.core.errors import SetupError
from bot.games.mafiani.simulation import Match, wins
from bot.games.mafiani.state import Side

# A batch is about a quarter of a second of work, so that the progress bar moves and Ctrl-C is quick.
BATCH_WEIGHT = 1000


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(match: Match, seed: int, games: int, workers: int) -> Iterator[tuple[int, int]]:
    """For each batch, how many games it had and how many the town won."""
    return ((played, won[Side.TOWN]) for played, won in tally_all(match, seed, games, workers))


def tally_all(match: Match, seed: int, games: int, workers: int) -> Iterator[tuple[int, Counter[Side]]]:
    """For each batch, how many games it had and how many each side won."""
    size = max(1, BATCH_WEIGHT // match.players**2)
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    play, workers = partial(wins, match, seed), min(workers, len(batches))
    if workers == 1:
        yield from ((len(batch), play(batch)) for batch in batches)
        return
    # Spawned everywhere, as on Windows: a fork would copy the progress bar's thread in mid-step.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_the_parent)
    try:
        # A window at a time, since the pool holds everything that it is given.
        for first in range(0, len(batches), 200 * workers):
            window = batches[first : first + 200 * workers]
            with _interrupts_held():
                won = pool.map(play, window)
            yield from zip(map(len, window), won, strict=True)
    except BrokenProcessPool:
        raise SetupError("A process of the simulation died. Try again with --workers 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits the mask, so Ctrl-C cannot strike while it loads its modules."""
    if sys.platform == "win32":
        yield
        return
    # The mask covers this thread alone, and the progress bar's would still take the signal.
    caught: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
        if caught:
            signal.raise_signal(signal.SIGINT)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
