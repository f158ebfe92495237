"""Limits on repetition: by one person, and by the gateway."""

from collections import deque
from collections.abc import Callable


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
    """The gateway may send an event twice."""

    LIMIT = 1000

    def __init__(self) -> None:
        self._ids: dict[int, None] = {}

    def first_time(self, identity: int) -> bool:
        if identity in self._ids:
            return False
        self._ids[identity] = None
        if len(self._ids) > self.LIMIT:
            del self._ids[next(iter(self._ids))]
        return True
