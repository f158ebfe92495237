"""Keeps lines out of the log until the games that they could give something away about are over."""

import asyncio
import contextlib
import contextvars
import logging
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from bot.core.table import Status
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

T = TypeVar("T", bound=tuple[Any, ...])

MOST_HELD = 500


class HeldLog(Generic[T]):
    """Secret work names no table, so each line waits for all the games that were running when it came."""

    def __init__(self, engine: Engine, write: Callable[[T], None]) -> None:
        self._engine = engine
        self._write = write
        self._held: dict[T, set[int]] = {}
        engine.listeners.append(self._changed)

    def hold(self, line: T) -> None:
        if line not in self._held and len(self._held) < MOST_HELD:
            tables = self._engine.tables
            self._held[line] = {live.table.id for live in tables if live.playing and live.game.secretive}
            self._release()

    def _changed(self, live: LiveTable) -> None:
        if live.table.status is Status.OVER:
            for running in self._held.values():
                running.discard(live.table.id)
            self._release()

    def _release(self) -> None:
        # Sorted, since the order in which they came could follow the order of the night.
        for line in sorted(line for line, running in self._held.items() if not running):
            del self._held[line]
            # Outside the call or the table that happens to be at hand.
            contextvars.Context().run(self._write, line)


@contextlib.contextmanager
def holding(logger: logging.Logger, engine: Engine) -> Iterator[None]:
    """For a logger whose every line could hint at a role. It may be used from any thread."""
    loop = asyncio.get_running_loop()
    held = HeldLog[tuple[int, str]](engine, lambda line: logging.getLogger("bot").log(*line))

    def divert(record: logging.LogRecord) -> bool:
        loop.call_soon_threadsafe(held.hold, (record.levelno, record.getMessage()))
        return False

    logger.addFilter(divert)
    try:
        yield
    finally:
        logger.removeFilter(divert)
