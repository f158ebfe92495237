"""One alarm for each table, on the event loop's own timer heap."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)

# The loop may fire a timer a hair early, and a deadline must be due when its alarm rings.
SLACK_SECONDS = 0.001


class Scheduler(Generic[K]):
    def __init__(self, now: Callable[[], float], ring: Callable[[K], None]) -> None:
        self._now = now
        self._ring = ring
        self._alarms: dict[K, tuple[float, asyncio.TimerHandle]] = {}

    def set(self, key: K, at: float | None) -> None:
        if key in self._alarms:
            if self._alarms[key][0] == at:
                return
            self._alarms.pop(key)[1].cancel()
        if at is not None:
            delay = max(0, at - self._now()) + SLACK_SECONDS
            self._alarms[key] = at, asyncio.get_running_loop().call_later(delay, self._fire, key)

    def _fire(self, key: K) -> None:
        del self._alarms[key]
        self._ring(key)

    def close(self) -> None:
        for key in list(self._alarms):
            self.set(key, None)
