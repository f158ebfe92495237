"""Work that an event loop has set going and must see arrive before its clock may jump."""

import asyncio
import concurrent.futures
import socket
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

# A query that takes longer than this may be waiting for a lock that only the loop can release.
_QUERY_PATIENCE_SECONDS = 0.5


@dataclass
class _Job:
    work: concurrent.futures.Future[Any]
    result: asyncio.Future[Any]
    # In real seconds. None waits for as long as it takes.
    patience: float | None


class Jobs:
    """Calls running on other threads. Their results enter the loop in a repeatable order."""

    def __init__(self) -> None:
        self._running: list[_Job] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def add(
        self, work: concurrent.futures.Future[Any], result: asyncio.Future[Any], *, query: bool = False
    ) -> None:
        """The loop runs on without a slow query. Were it to pass any other job, the order would be chance."""
        self._running.append(_Job(work, result, _QUERY_PATIENCE_SECONDS if query else None))

    def collect(self) -> bool:
        """Wait for the jobs and hand over their results, oldest first. True if there were any."""
        jobs, self._running, collected = self._running, [], False
        for job in jobs:
            try:
                error = job.work.exception(job.patience)
            except TimeoutError:
                job.patience = 0
                self._running.append(job)
                continue
            collected = True
            if job.result.done():
                continue
            if error:
                job.result.set_exception(error)
            else:
                job.result.set_result(job.work.result())
        return collected


_Direction = tuple[object, object]


class Traffic:
    """Bytes written to a socket and not yet read from its other end.

    Loopback usually delivers before `send` returns, but not on every system, nor under load. A close counts
    as one byte, which the other end reads by closing too.
    """

    def __init__(self) -> None:
        self._unread: dict[_Direction, int] = {}
        self._unheard: set[_Direction] = set()

    def __bool__(self) -> bool:
        return bool(self._unread)

    def write_off(self) -> None:
        """Stop waiting for a reader that is paused, or in another process."""
        self._unread.clear()

    def opened(self, outward: _Direction) -> None:
        self._unheard.discard(outward[::-1])

    def wrote(self, outward: _Direction, size: int) -> None:
        if size and outward not in self._unheard:
            self._unread[outward] = self._unread.get(outward, 0) + size

    def read(self, inward: _Direction, size: int) -> None:
        if (left := self._unread.pop(inward, 0) - size) > 0:
            self._unread[inward] = left

    def closed(self, outward: _Direction) -> None:
        self._unread.pop(outward[::-1], None)
        if outward in self._unheard:
            self._unheard.remove(outward)
        else:
            self.wrote(outward, 1)
            self._unheard.add(outward[::-1])


class CountedSocket:
    """Stands in for a connected socket inside a transport, and reports to `Traffic`."""

    def __init__(self, real: socket.socket, traffic: Traffic) -> None:
        self._real, self._traffic = real, traffic
        self._outward: _Direction = (real.getsockname(), real.getpeername())
        traffic.opened(self._outward)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def _write(self, send: Callable[..., int], *arguments: Any) -> int:
        size = send(*arguments)
        self._traffic.wrote(self._outward, size)
        return size

    def send(self, *arguments: Any) -> int:
        return self._write(self._real.send, *arguments)

    def sendmsg(self, *arguments: Any) -> int:
        return self._write(self._real.sendmsg, *arguments)

    def recv(self, most: int) -> bytes:
        data = self._real.recv(most)
        self._traffic.read(self._outward[::-1], len(data))
        return data

    def recv_into(self, buffer: Any) -> int:
        size = self._real.recv_into(buffer)
        self._traffic.read(self._outward[::-1], size)
        return size

    def close(self) -> None:
        if self._real.fileno() != -1:
            self._traffic.closed(self._outward)
        self._real.close()


class CountedDatagrams:
    """Stands in for a UDP socket, and reports to `Traffic`."""

    def __init__(self, real: socket.socket, traffic: Traffic) -> None:
        self._real, self._traffic = real, traffic

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def sendto(self, data: bytes, address: object) -> int:
        self._real.sendto(data, address)  # type: ignore[call-overload]
        self._traffic.wrote((self._real.getsockname(), address), 1)
        return len(data)

    def send(self, data: bytes) -> int:
        self._real.send(data)
        self._traffic.wrote((self._real.getsockname(), self._real.getpeername()), 1)
        return len(data)

    def sendall(self, data: bytes) -> None:
        self.send(data)

    def recvfrom(self, most: int) -> tuple[bytes, object]:
        data, sender = self._real.recvfrom(most)
        self._traffic.read((sender, self._real.getsockname()), 1)
        return data, sender
