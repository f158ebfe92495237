"""Paces every call to Discord ahead of the global rate limit, most urgent first.

On a busy bot the limit is divided between public and secret calls, and neither side borrows from the other.
Otherwise the moment of a public edit would show how many secret calls had gone before it.
"""

import asyncio
import bisect
import contextlib
import heapq
import itertools
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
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
SWEEP_EVERY = 1000
# Calls that start together leave the window together, and until then an announcement would find it full.
# So once half of the public part is used, the other calls are spread over this share of the window.
SPREAD = 0.8


class Priority(IntEnum):
    """Replies to interactions come before all of these: the global limit does not count them."""

    ANNOUNCEMENT = 0
    SECRET = 1
    # The edit that shows a ballot to be closed. Until then it invites votes that are refused.
    CLOSING = 2
    # Lets people write again. It goes before new locks, which may no longer be needed when their turn comes.
    UNLOCK = 3
    # Mutes, locks and removals that have waited long. A night's ballot still comes first: its turn is short.
    OVERDUE = 4
    EDIT = 5
    SEED = 6
    TIDY = 7
    GRAVEYARD = 8


# The dead wait while the limit is half used, and so leave it to the living.
SHARE_FOR_THE_DEAD = 0.5
# Of the secret side's part, which is seldom half idle.
PART_FOR_THE_DEAD = 0.8


@dataclass(slots=True)
class _Call:
    priority: Priority
    # From when it counts against the limit.
    at: float
    side: "_Side"


@dataclass(eq=False, slots=True)
class _Side:
    """The public calls, or the secret ones."""

    waiting: list[tuple[Priority, int, asyncio.Future[_Call]]] = field(default_factory=list)
    started: deque[float] = field(default_factory=deque)
    started_by_the_rest: deque[float] = field(default_factory=deque)
    # Calls besides announcements that may yet arrive at Discord. They keep their place in the window.
    unanswered: dict[asyncio.Task[Any], _Call] = field(default_factory=dict)
    # The zero stands in at the start, when the bot is so busy that even the quickest call may be late.
    round_trips: deque[float] = field(default_factory=lambda: deque([0.0], maxlen=ROUND_TRIPS_KEPT))
    timer: asyncio.TimerHandle | None = None

    def windows(self, priority: Priority) -> tuple[deque[float], ...]:
        if priority is Priority.ANNOUNCEMENT:
            return (self.started,)
        return self.started, self.started_by_the_rest

    def move_on(self, now: float) -> None:
        for started in (self.started, self.started_by_the_rest):
            while started and started[0] + WINDOW_SECONDS <= now:
                started.popleft()

    def sweep(self) -> None:
        """A call that has risen or given up leaves an entry at a rank that a full limit never reaches."""
        self.waiting = sorted(entry for entry in self.waiting if not entry[2].done())

    def overdue(self, now: float) -> int:
        """Such a call comes back into the window when it is answered, and must find its place free."""
        return sum(call.at + WINDOW_SECONDS <= now for call in self.unanswered.values())


class RateLimiter:
    def __init__(self, calls_per_second: int) -> None:
        self.limit = calls_per_second
        self._sides = self._public, self._secret = _Side(), _Side()
        # The public side's calls in a window, while the limit is divided.
        self._public_part: int | None = None
        # What it is about to be. The secret side makes room one window ahead.
        self._wanted_part: int | None = None
        self._arrivals = itertools.count()
        self._in_flight: dict[asyncio.Task[Any], _Call] = {}
        # Those in flight, and those whose turn has come but who have yet to take it.
        self._under_way = 0
        self._closed_until = 0.0
        # While this is false, another process may be playing our games, and no call starts.
        self.in_charge: Callable[[], bool] = lambda: True

    async def call(
        self,
        priority: Priority,
        request: Callable[[], Coroutine[Any, Any, T]],
        *,
        rises_to: Priority | None = None,
        secret: bool = False,
    ) -> T:
        """`rises_to` is for a call that others queue behind: its rank once it has waited long.

        A call is `secret` if only some players may know of it. Two of the ranks say so by themselves.
        """
        side = self._secret if secret or priority in (Priority.SECRET, Priority.GRAVEYARD) else self._public
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[_Call] = loop.create_future()
        self._queue(side, priority, turn)
        if rises_to is not None and rises_to < priority and not turn.done():
            promotion = loop.call_later(PATIENCE_SECONDS, self._queue, side, rises_to, turn)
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
            side.unanswered[task] = call
        task.add_done_callback(self._finished)
        return await asyncio.shield(task)

    def count(self, calls: int) -> None:
        """For calls that discord.py has just made by itself."""
        self._public.started.extend([asyncio.get_running_loop().time()] * calls)

    def divide(self, public_share: float | None) -> None:
        """The share must follow from public facts alone. With None, the two sides draw on one limit."""
        part = None if public_share is None else max(1, round(self.limit * public_share))
        if part == self._wanted_part:
            return
        self._wanted_part = part
        if part and self._public_part and part > self._public_part:
            asyncio.get_running_loop().call_later(WINDOW_SECONDS, self._settle, part)
        else:
            self._settle(part)

    def _settle(self, part: int | None) -> None:
        if part == self._wanted_part:
            self._public_part = part
            for side in self._sides:
                self._admit(side)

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
            call.side.unanswered.pop(task, None)
        call.side.round_trips.append(now - call.at)
        later = now - min(call.side.round_trips) - HICCUP_SECONDS
        if later > call.at:
            for started in call.side.windows(call.priority):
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
        self._in_flight.pop(task).side.unanswered.pop(task, None)
        self._make_room()
        if not task.cancelled():
            # Marks a failure as seen, for when the caller has gone.
            task.exception()

    def _queue(self, side: _Side, priority: Priority, turn: asyncio.Future[_Call]) -> None:
        arrival = next(self._arrivals)
        if arrival % SWEEP_EVERY == 0:
            for each in self._sides:
                each.sweep()
        heapq.heappush(side.waiting, (priority, arrival, turn))
        self._admit(side)

    def _make_room(self) -> None:
        self._under_way -= 1
        if self._under_way >= MOST_UNDER_WAY - 1:
            for side in self._sides:
                self._admit(side)

    def _admit(self, asking: _Side) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        for each in self._sides:
            each.move_on(now)
        rivals = self._sides if self._public_part is None else (asking,)
        overdue = sum(each.overdue(now) for each in rivals)
        while queues := [each for each in rivals if each.waiting]:
            side = min(queues, key=lambda each: each.waiting[0][:2])
            priority, _, turn = side.waiting[0]
            if self.seconds_closed or not self.in_charge():
                # Turns given meanwhile would all be taken in one burst.
                return self._ring_at(side, now + (self.seconds_closed or DOUBT_SECONDS))
            extra = MORE_FOR_ANNOUNCEMENTS if priority is Priority.ANNOUNCEMENT else 0
            if self._under_way >= MOST_UNDER_WAY + extra:
                return None
            if full := self._full(side, priority, overdue):
                oldest = min((each.started[0] for each in full if each.started), default=now)
                return self._ring_at(side, oldest + WINDOW_SECONDS + 0.001)
            if (due := self._spread_until(side, priority)) > now:
                return self._ring_at(side, due + 0.001)
            heapq.heappop(side.waiting)
            if not turn.done():
                for started in side.windows(priority):
                    started.append(now)
                self._under_way += 1
                turn.set_result(_Call(priority, now, side))
        return None

    def _full(self, side: _Side, priority: Priority, overdue: int) -> tuple[_Side, ...]:
        """The sides whose calls leave no room for this one, if any."""
        started = len(self._public.started) + len(self._secret.started)
        if self._public_part is None:
            by_the_rest = len(self._public.started_by_the_rest) + len(self._secret.started_by_the_rest)
            return self._sides if _is_full(self.limit, priority, started, by_the_rest, overdue) else ()
        if side is self._public:
            by_the_rest = len(side.started_by_the_rest)
            full = _is_full(self._public_part, priority, len(side.started), by_the_rest, overdue)
        else:
            part = self.limit - max(self._public_part, self._wanted_part or 0)
            share = PART_FOR_THE_DEAD if priority is Priority.GRAVEYARD else 1
            full = _reached(len(side.started) + overdue, part * share)
        if full:
            return (side,)
        # Only just after the division, or when announcements come back into the window late.
        return self._sides if started >= self.limit else ()

    def _spread_until(self, side: _Side, priority: Priority) -> float:
        part, rest = self._public_part, side.started_by_the_rest
        if part is None or side is self._secret or priority <= Priority.CLOSING:
            return 0
        # The announcements take their places as they come, so the others share what those leave.
        places = max(1, part - len(side.started) + len(rest))
        return rest[-1] + WINDOW_SECONDS * SPREAD / places if rest and 2 * len(side.started) >= part else 0

    def _ring_at(self, side: _Side, when: float) -> None:
        def ring() -> None:
            side.timer = None
            self._admit(side)

        if side.timer and side.timer.when() <= when:
            return
        if side.timer:
            side.timer.cancel()
        side.timer = asyncio.get_running_loop().call_at(when, ring)


def _is_full(limit: int, priority: Priority, started: int, by_the_rest: int, overdue: int) -> bool:
    if priority is Priority.ANNOUNCEMENT:
        return started >= limit
    if priority is Priority.GRAVEYARD:
        return _reached(started + overdue, limit * SHARE_FOR_THE_DEAD)
    return _reached(started + overdue, limit * FULLEST) or _reached(
        by_the_rest + overdue, limit * SHARE_FOR_THE_REST
    )


def _reached(calls: int, most: float) -> bool:
    return calls >= max(1, int(most))
