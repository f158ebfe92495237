"""Starts a rush of work a little at a time, so that the first is done early and little is in memory."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from bot.runtime.background.tasks import Tasks

# More urgent work than this makes a crowd, as after the restart of a large bot.
CROWD = 50
RECHECK_SECONDS = 0.05
# A crowd that lasts longer is no rush, and the rest cannot wait for its end.
LONGEST_PAUSE_SECONDS = 15


class Backlog:
    """Starts so many tasks in each turn of the event loop, in order, and none while `gives_way` is true."""

    def __init__(self, tasks: Tasks, each_turn: int) -> None:
        self.gives_way: Callable[[], bool] = lambda: False
        self._tasks = tasks
        self._each_turn = each_turn
        self._waiting: deque[Coroutine[Any, Any, object]] = deque()
        # How many at the head of the queue were spawned to go first.
        self._first = 0
        self._started = 0
        self._paused_at: float | None = None
        self._next_turn: asyncio.Handle | None = None
        tasks.on_close.append(self._drop)

    def spawn(self, work: Coroutine[Any, Any, object], *, first: bool = False) -> None:
        if self._tasks.closed:
            work.close()
            return
        self._waiting.insert(self._first if first else len(self._waiting), work)
        self._first += first
        if len(self._waiting) == 1:
            self._start_some()

    async def unpaused(self) -> None:
        while self._pauses(asyncio.get_running_loop().time()):  # noqa: ASYNC110
            await asyncio.sleep(RECHECK_SECONDS)

    def _start_some(self) -> None:
        loop = asyncio.get_running_loop()
        pause = RECHECK_SECONDS if self._pauses(loop.time()) else 0
        while self._waiting and not pause and self._started < self._each_turn:
            self._started, self._first = self._started + 1, max(0, self._first - 1)
            self._tasks.spawn(self._waiting.popleft())
        if self._next_turn is None:
            self._next_turn = loop.call_later(pause, self._turn) if pause else loop.call_soon(self._turn)

    def _pauses(self, now: float) -> bool:
        if not self.gives_way():
            self._paused_at = None
            return False
        if self._paused_at is None:
            self._paused_at = now
        return now - self._paused_at < LONGEST_PAUSE_SECONDS

    def _turn(self) -> None:
        self._started, self._next_turn = 0, None
        if self._waiting:
            self._start_some()

    def _drop(self) -> None:
        while self._waiting:
            self._waiting.pop().close()
