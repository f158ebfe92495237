"""A second process for heavy work, so that no game waits for that work or dies of it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

NICENESS = 5


class WorkerError(Exception):
    """The process died, or hung and was ended."""


class WorkerProcess:
    """Starts with the first job, and again with the first after its death. It takes one at a time."""

    # Set in the process before its first job.
    environment: Mapping[str, str] = {}

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self.pid: int | None = None

    async def run(self, patience: float, work: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(patience):
                if self._pool is None:
                    # A forked process would hold the bot's sockets and its lock on the database.
                    self._pool = ProcessPoolExecutor(
                        1, multiprocessing.get_context("spawn"), _settle_in, (self.environment,)
                    )
                    self.pid = await loop.run_in_executor(self._pool, os.getpid)
                return await loop.run_in_executor(self._pool, work, *arguments)
        except (BrokenExecutor, TimeoutError) as error:
            if isinstance(error, BrokenExecutor):
                self.pid = None
            self.stop()
            raise WorkerError from error

    def stop(self) -> None:
        if self.pid:
            with suppress(OSError):
                os.kill(self.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self.pid = None


def _settle_in(environment: Mapping[str, str]) -> None:
    os.environ.update(environment)
    # Ctrl-C reaches the whole group, and it is for the bot to end its worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The bot's own packets and announcements go first. Windows lacks the call, and a sandbox may refuse it.
    with suppress(AttributeError, OSError):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    """A pool's worker would otherwise outlive a bot that is killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
