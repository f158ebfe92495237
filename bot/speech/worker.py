"""The process in which sentences are synthesised, so that no game waits for one or dies of one."""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from bot.speech.clip import Clip

# For loading a voice and saying one sentence, on a slow and busy machine.
PATIENCE_SECONDS = 60
NICENESS = 5


class WorkerError(Exception):
    """The process died, or hung and was ended."""


class Worker:
    """Starts with the first sentence, and again with the first after its death. It takes one at a time."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self.pid: int | None = None

    async def synthesize(self, model: Path, sentence: str) -> Clip:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if self._pool is None:
                    # A forked process would hold the bot's sockets and its lock on the database.
                    self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
                    self.pid = await loop.run_in_executor(self._pool, os.getpid)
                return await loop.run_in_executor(self._pool, _synthesize, model, sentence)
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


def _settle_in() -> None:
    # Ctrl-C reaches the whole group, and it is for the bot to end its worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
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


def _synthesize(model: Path, sentence: str) -> Clip:
    from bot.speech import piper

    clip = piper.synthesize(model, sentence)
    # glibc would keep hundreds of megabytes that long sentences have used. Other systems lack the call.
    with suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
    return clip
