"""An event loop on virtual time, over real sockets and a real SQLite.

Its clock stands still while anything can run, and then jumps to the next timer. So a game of twenty minutes
takes a second, with the same times on every run. Both ends of every connection belong in the one loop:
the clock waits for another process, on a Unix socket, only inside `standing_still`.
"""

import asyncio
import concurrent.futures
import heapq
import itertools
import math
import selectors
import socket
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, TypeVar

import aiosqlite.core
import discord.voice_state
from discord.voice_state import SocketReader

from bot.demo.in_flight import CountedDatagrams, CountedSocket, Jobs, Traffic

T = TypeVar("T")

#: The start of 2030. In the future, since discord.py judges an interaction's age by the real clock.
EPOCH = 1_893_456_000.0

# The clock stops only on multiples of this (about a microsecond), rounding up. A float holds their sum with
# the epoch exactly, so after sleeping until a deadline `now()` is never a hair short of it.
_TICK = 2.0**-20

# Real seconds. The first is spent in full only when nothing in this loop reads what was written.
_SOCKET_PATIENCE = 2.0
_SLOW_JOB_POLL = 0.002

_LARGEST_DATAGRAM = 2048


class _Selector(selectors.DefaultSelector):
    """Where an ordinary loop would sleep until its next timer, moves the clock there instead."""

    def __init__(self) -> None:
        super().__init__()
        self.elapsed = 0.0
        self.jobs = Jobs()
        self.traffic = Traffic()
        self.connecting = 0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        busy = self.jobs.collect() or timeout == 0
        events = super().select(0)
        if events or busy:
            return events
        if self.traffic or self.connecting:
            if not (events := super().select(_SOCKET_PATIENCE)):
                self.traffic.write_off()
            return events
        if self.jobs:
            return super().select(_SLOW_JOB_POLL)
        if timeout is None:
            return super().select(None)
        self.elapsed = math.ceil((self.elapsed + timeout) / _TICK) * _TICK
        return []


class _Timer(asyncio.TimerHandle):
    """Timers due at the same moment fire in the order they were set. asyncio leaves that to chance."""

    __slots__ = ("rank",)
    rank: tuple[float, int]

    def __lt__(self, other: Any) -> bool:
        return bool(self.rank < other.rank)


class _Loop(asyncio.SelectorEventLoop):
    _scheduled: list[_Timer]
    sqlite_inline = False

    def __init__(self) -> None:
        self._clock = _Selector()
        super().__init__(self._clock)
        # asyncio fires timers this much early, and takes the figure from the real clock: 16 ms on Windows.
        self._clock_resolution = _TICK / 8
        self._threads = concurrent.futures.ThreadPoolExecutor(thread_name_prefix="fast-time")
        self._serials = itertools.count()
        self.jobs, self.traffic = self._clock.jobs, self._clock.traffic

    def time(self) -> float:
        return self._clock.elapsed

    def call_at(self, when: float, callback: Any, *args: object, context: Any = None) -> _Timer:
        # One that is due a hair after a tick would otherwise fire at that tick, if anything else stops there.
        on_tick = math.ceil(when / _TICK) * _TICK if math.isfinite(when) else when
        timer = _Timer(on_tick, callback, args, self, context)
        timer.rank = (when, next(self._serials))
        heapq.heappush(self._scheduled, timer)
        timer._scheduled = True  # type: ignore[attr-defined]
        return timer

    def run_in_executor(self, executor: Any, func: Callable[..., T], *args: Any) -> asyncio.Future[T]:  # type: ignore[override]
        result: asyncio.Future[T] = self.create_future()
        self.jobs.add((executor or self._threads).submit(func, *args), result)
        return result

    async def sock_connect(self, sock: socket.socket, address: Any) -> None:
        self._clock.connecting += 1
        try:
            await super().sock_connect(sock, address)
        finally:
            self._clock.connecting -= 1

    def _counted(self, sock: Any) -> Any:
        # A socket whose peer has already gone has no peer address, and nothing to count.
        with suppress(OSError):
            if sock.family in (socket.AF_INET, socket.AF_INET6):
                return CountedSocket(sock, self.traffic)
        return sock

    def _make_socket_transport(self, sock: Any, *args: Any, **kwargs: Any) -> Any:
        return super()._make_socket_transport(self._counted(sock), *args, **kwargs)  # type: ignore[misc]

    def _make_ssl_transport(self, sock: Any, *args: Any, **kwargs: Any) -> Any:
        return super()._make_ssl_transport(self._counted(sock), *args, **kwargs)  # type: ignore[misc]

    def _make_datagram_transport(self, sock: Any, *args: Any, **kwargs: Any) -> Any:
        counted = CountedDatagrams(sock, self.traffic)
        return super()._make_datagram_transport(counted, *args, **kwargs)  # type: ignore[misc]

    def close(self) -> None:
        super().close()
        self._threads.shutdown()


class _SqliteQueue(SimpleQueue[tuple[asyncio.Future[Any] | None, Callable[[], Any]]]):
    """The queue to an aiosqlite connection's thread. On any other loop it is an ordinary queue."""

    _stopped = False

    def put_nowait(self, item: tuple[asyncio.Future[Any] | None, Callable[[], Any]]) -> None:
        result, function = item
        loop = result.get_loop() if result else None
        if result and isinstance(loop, _Loop) and not self._stopped:
            work: concurrent.futures.Future[Any] = concurrent.futures.Future()
            loop.jobs.add(work, result, query=True)
            if loop.sqlite_inline and getattr(function, "__name__", "") != "close_and_stop":
                with suppress(Exception):
                    _report(function, work)
                return
            item = (None, lambda: _report(function, work))
        # The thread ends with this call, so whatever is queued after it would be awaited for ever.
        self._stopped |= getattr(function, "__name__", "") == "close_and_stop"
        super().put_nowait(item)


def _report(function: Callable[[], T], work: concurrent.futures.Future[T]) -> T:
    try:
        value = function()
    except BaseException as error:
        work.set_exception(error)
        raise
    work.set_result(value)
    return value


class _VoiceReader:
    """Reads a voice connection's UDP socket in the loop. discord.py's thread for that keeps real time."""

    def __init__(self, state: Any, loop: _Loop) -> None:
        self._state, self._loop = state, loop
        self._watched: int | None = None

    def start(self) -> None:
        pass

    def resume(self) -> None:
        """discord.py calls this with each new socket."""
        self._state.socket = CountedDatagrams(self._state.socket, self._loop.traffic)

    def register(self, callback: Callable[[bytes], object]) -> None:
        sock = self._state.socket
        self._watched = sock.fileno()
        self._loop.add_reader(sock.fileno(), lambda: callback(sock.recvfrom(_LARGEST_DATAGRAM)[0]))

    def unregister(self, _: object = None) -> None:
        if self._watched is not None:
            self._loop.remove_reader(self._watched)
            self._watched = None

    pause = stop = unregister


def _voice_reader(state: Any) -> object:
    loop = asyncio.get_running_loop()
    return _VoiceReader(state, loop) if isinstance(loop, _Loop) else SocketReader(state)


_latest: _Loop | None = None


def new_loop() -> asyncio.AbstractEventLoop:
    """A loop whose clock starts at `EPOCH`, and which `now` reads from here on."""
    global _latest
    # aiosqlite runs its own threads and has no hook that tells when they are busy.
    vars(aiosqlite.core)["SimpleQueue"] = _SqliteQueue
    vars(discord.voice_state)["SocketReader"] = _voice_reader
    _latest = _Loop()
    return _latest


def now() -> float:
    """Virtual epoch seconds. Between runs it is `EPOCH`, so a `World` can be built ahead of its run."""
    return EPOCH + (_latest.time() if _latest and not _latest.is_closed() else 0)


def freeze(seconds: float) -> None:
    """Let time pass with nothing running, as on a sleeping laptop."""
    assert _latest is not None
    _latest._clock.elapsed += seconds


@contextmanager
def standing_still() -> Iterator[None]:
    """Keep the clock from jumping while another process is answering."""
    assert _latest is not None
    clock = _latest._clock
    clock.connecting += 1
    try:
        yield
    finally:
        clock.connecting -= 1


def run(coroutine: Coroutine[Any, Any, T], *, sqlite_inline: bool = False) -> T:
    """Like `asyncio.run`. SQLite is much quicker without its thread, but then it must never meet a lock."""
    with asyncio.Runner(loop_factory=new_loop) as runner:
        loop = runner.get_loop()
        assert isinstance(loop, _Loop)
        loop.sqlite_inline = sqlite_inline
        return runner.run(coroutine)
