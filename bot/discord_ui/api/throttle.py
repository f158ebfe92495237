"""Limits on repetition: by one person, by the gateway, and in the log."""

from collections import deque
from collections.abc import Callable, Hashable


class Throttle:
    def __init__(self, times: int, seconds: float, now: Callable[[], float]) -> None:
        self._times = times
        self._seconds = seconds
        self._now = now
        # Ordered by last use, so that idle people are dropped from the front.
        self._uses: dict[int, deque[float]] = {}

    def allows(self, user: int) -> bool:
        now = self._now()
        while self._uses and self._uses[idle := next(iter(self._uses))][-1] <= now - self._seconds:
            del self._uses[idle]
        uses = self._uses.get(user) or deque(maxlen=self._times)
        if len(uses) == self._times and uses[0] > now - self._seconds:
            return False
        uses.append(now)
        self._uses.pop(user, None)
        self._uses[user] = uses
        return True


class Seen:
    """Remembers the latest things that may come twice, as the gateway's events do."""

    def __init__(self, limit: int = 1000) -> None:
        self._limit = limit
        self._ids: dict[Hashable, None] = {}

    def first_time(self, identity: Hashable) -> bool:
        if identity in self._ids:
            return False
        self._ids[identity] = None
        if len(self._ids) > self._limit:
            del self._ids[next(iter(self._ids))]
        return True
