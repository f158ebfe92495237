"""Paces every call to Discord ahead of the global rate limit, most urgent first."""

import asyncio
import bisect
import contextlib
import heapq
import itertools
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeVar

T = TypeVar("T")

# A little over Discord's second, since calls do not arrive as evenly as they leave.
WINDOW_SECONDS = 1.05
# A call that takes this much longer than the quickest of the last few may have arrived late.
HICCUP_SECONDS = 0.04
ROUND_TRIPS_KEPT = 500
# The rest of the limit is kept for announcements, so that secret messages cannot crowd them out.
SHARE_FOR_THE_REST = 0.8
DOUBT_SECONDS = 0.1
# When announcements outgrow what is kept for them, the others still leave room for the next few.
FULLEST = 0.94
# Under a raised limit, more calls at once would only open more connections.
MOST_UNDER_WAY = 200
MORE_FOR_ANNOUNCEMENTS = 50
PATIENCE_SECONDS = 10


class Priority(IntEnum):
    """Replies to interactions come before all of these: the global limit does not count them."""

    ANNOUNCEMENT = 0
    SECRET = 1
    # Mutes, locks and removals that have waited long. A night's ballot still comes first: its turn is short.
    OVERDUE = 2
    EDIT = 3
    SEED = 4
    TIDY = 5
    GRAVEYARD = 6


# The dead wait while the limit is half used, and so leave it to the living.
SHARE_FOR_THE_DEAD = 0.5


@dataclass(slots=True)
class _Call:
    priority: Priority
    # From when it counts against the limit.
    at: float


class RateLimiter:
    def __init__(self, calls_per_second: int) -> None:
        self.limit = calls_per_second
        self._started: deque[float] = deque()
        self._started_by_the_rest: deque[float] = deque()
        self._waiting: list[tuple[Priority, int, asyncio.Future[_Call]]] = []
        self._arrivals = itertools.count()
        self._timer: asyncio.TimerHandle | None = None
        self._in_flight: dict[asyncio.Task[Any], _Call] = {}
        # The zero stands in at the start, when the bot is so busy that even the quickest call may be late.
        self._round_trips = deque([0.0], maxlen=ROUND_TRIPS_KEPT)
        # Those in flight, and those whose turn has come but who have yet to take it.
        self._under_way = 0
        # Calls besides announcements that may yet arrive at Discord. They keep their place in the window.
        self._unanswered: dict[asyncio.Task[Any], _Call] = {}
        self._closed_until = 0.0
        # While this is false, another process may be playing our games, and no call starts.
        self.in_charge: Callable[[], bool] = lambda: True

    async def call(
        self,
        priority: Priority,
        request: Callable[[], Coroutine[Any, Any, T]],
        *,
        rises_to: Priority | None = None,
    ) -> T:
        """`rises_to` is for a call that others queue behind: its rank once it has waited long."""
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[_Call] = loop.create_future()
        self._queue(priority, turn)
        if rises_to is not None and rises_to < priority and not turn.done():
            promotion = loop.call_later(PATIENCE_SECONDS, self._queue, rises_to, turn)
            turn.add_done_callback(lambda _: promotion.cancel())
        try:
            call = await turn
            while not self.in_charge():  # noqa: ASYNC110
                await asyncio.sleep(DOUBT_SECONDS)
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._make_room()
            raise
        # A discord.py call cancelled during a global 429 leaves every later call hanging.
        task = asyncio.create_task(request())
        self._in_flight[task] = call
        if call.priority is not Priority.ANNOUNCEMENT:
            self._unanswered[task] = call
        task.add_done_callback(self._finished)
        return await asyncio.shield(task)

    def count(self, calls: int) -> None:
        """For calls that discord.py has just made by itself."""
        self._started.extend([asyncio.get_running_loop().time()] * calls)

    def close_for(self, seconds: float) -> None:
        self._closed_until = max(self._closed_until, asyncio.get_running_loop().time() + seconds)

    @property
    def seconds_closed(self) -> float:
        return max(0, self._closed_until - asyncio.get_running_loop().time())

    def answered(self, *, final: bool = True) -> None:
        """Discord has answered the running task's request. If late, the call counts from that much later.

        Discord counts calls as they arrive, so those held up on the way share a second with the next ones.
        After an answer that is not final, discord.py sends the request again.
        """
        task, now = asyncio.current_task(), asyncio.get_running_loop().time()
        if task is None or (call := self._in_flight.get(task)) is None:
            return
        if final:
            self._unanswered.pop(task, None)
        self._round_trips.append(now - call.at)
        later = now - min(self._round_trips) - HICCUP_SECONDS
        if later > call.at:
            for started in self._windows(call.priority):
                with contextlib.suppress(ValueError):
                    started.remove(call.at)
                bisect.insort(started, later)
            call.at = later

    async def drain(self, seconds: float) -> None:
        if self._in_flight:
            await asyncio.wait(list(self._in_flight), timeout=seconds)

    async def abandon(self) -> None:
        """Only once the client is closed, when no later call can hang."""
        for task in self._in_flight:
            task.cancel()
        await asyncio.gather(*self._in_flight, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        del self._in_flight[task]
        self._unanswered.pop(task, None)
        self._make_room()
        if not task.cancelled():
            # Marks a failure as seen, for when the caller has gone.
            task.exception()

    def _queue(self, priority: Priority, turn: asyncio.Future[_Call]) -> None:
        heapq.heappush(self._waiting, (priority, next(self._arrivals), turn))
        self._admit()

    def _make_room(self) -> None:
        self._under_way -= 1
        if self._under_way >= MOST_UNDER_WAY - 1:
            self._admit()

    def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        for started in (self._started, self._started_by_the_rest):
            while started and started[0] + WINDOW_SECONDS <= loop.time():
                started.popleft()
        if self._waiting and (self.seconds_closed or not self.in_charge()):
            # Turns given meanwhile would all be taken in one burst.
            self._timer = self._timer or loop.call_later(self.seconds_closed or DOUBT_SECONDS, self._ring)
            return
        overdue = sum(call.at + WINDOW_SECONDS <= loop.time() for call in self._unanswered.values())
        while self._waiting:
            priority, _, turn = self._waiting[0]
            extra = MORE_FOR_ANNOUNCEMENTS if priority is Priority.ANNOUNCEMENT else 0
            if self._under_way >= MOST_UNDER_WAY + extra:
                return
            if self._is_full(priority, overdue):
                if self._timer is None:
                    oldest = self._started[0] if self._started else loop.time()
                    self._timer = loop.call_at(oldest + WINDOW_SECONDS + 0.001, self._ring)
                return
            heapq.heappop(self._waiting)
            if not turn.done():
                call = _Call(priority, loop.time())
                for started in self._windows(priority):
                    started.append(call.at)
                self._under_way += 1
                turn.set_result(call)

    def _windows(self, priority: Priority) -> tuple[deque[float], ...]:
        if priority is Priority.ANNOUNCEMENT:
            return (self._started,)
        return self._started, self._started_by_the_rest

    def _is_full(self, priority: Priority, overdue: int) -> bool:
        """An overdue call comes back into the window when it is answered, and must find its place free."""

        def reached(started: deque[float], share: float) -> bool:
            return len(started) + overdue >= max(1, int(self.limit * share))

        if priority is Priority.ANNOUNCEMENT:
            return len(self._started) >= self.limit
        if priority is Priority.GRAVEYARD:
            return reached(self._started, SHARE_FOR_THE_DEAD)
        return reached(self._started, FULLEST) or reached(self._started_by_the_rest, SHARE_FOR_THE_REST)

    def _ring(self) -> None:
        self._timer = None
        self._admit()
