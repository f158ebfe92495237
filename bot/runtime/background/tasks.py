"""Background work that ends by itself when there is nothing to do."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextvars import Context
from typing import Any, Generic, Protocol, TypeVar

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)


class Spawner(Protocol):
    def spawn(self, work: Coroutine[Any, Any, object]) -> None: ...


class Tasks:
    """Owns running tasks, so that none is collected early, fails unnoticed or outlives the bot."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self.closed = False
        self.on_close: list[Callable[[], None]] = []

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self.closed:
            work.close()
            return
        # A lane serves more than whoever happened to start it, so it inherits none of their context.
        task = asyncio.create_task(work, context=Context())
        self._running.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def close(self) -> None:
        self.closed = True
        for listener in self.on_close:
            listener()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


class Lanes(Generic[K]):
    """At most one worker a key. A kick during its run makes it run once more, so kicks merge."""

    def __init__(self, tasks: Spawner, work: Callable[[K], Awaitable[None]]) -> None:
        self._tasks = tasks
        self._work = work
        self._again: dict[K, bool] = {}

    def __len__(self) -> int:
        """Those that are running, or waiting to."""
        return len(self._again)

    def kick(self, key: K) -> None:
        running = key in self._again
        self._again[key] = True
        if not running:
            self._tasks.spawn(self._run(key))

    async def _run(self, key: K) -> None:
        try:
            while self._again[key]:
                self._again[key] = False
                await self._work(key)
        finally:
            del self._again[key]
