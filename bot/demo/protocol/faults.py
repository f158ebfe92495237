"""Failures to order from the local Discord."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase

#: The status logged for a request whose connection was closed without an answer.
DROPPED = 0


@dataclass
class Fault:
    method: str
    path_glob: str
    status: int
    times: int | None
    code: int = 0
    after_commit: bool = False
    retry_after: float | None = None
    is_global: bool = False
    hang_seconds: float = 0
    fired: bool = False


@dataclass
class GatewayFault:
    kind: str
    fired: bool = False


class Faults:
    """A method may be `*`. A glob is matched against the path after `/api/v10`, and its `*` spans slashes.

    `times=None` lasts until `clear`. With `after_commit` the request takes effect and only its answer fails.
    """

    def __init__(self) -> None:
        #: Deliver every gateway event twice.
        self.duplicate_events = False
        self._waiting: list[Fault] = []
        # Of each of these lists, one fault has to fire.
        self._expected: list[list[Fault | GatewayFault]] = []

    def fail(
        self,
        method: str,
        path_glob: str,
        *,
        status: int,
        code: int = 0,
        times: int | None = 1,
        after_commit: bool = False,
    ) -> None:
        self._plant(Fault(method, path_glob, status, times, code, after_commit))

    def rate_limit(
        self,
        method: str,
        path_glob: str,
        *,
        retry_after: float,
        is_global: bool = False,
        times: int | None = 1,
    ) -> None:
        self._plant(Fault(method, path_glob, 429, times, retry_after=retry_after, is_global=is_global))

    def drop(self, method: str, path_glob: str, *, times: int | None = 1, after_commit: bool = False) -> None:
        self.fail(method, path_glob, status=DROPPED, times=times, after_commit=after_commit)

    def hang(
        self,
        method: str,
        path_glob: str,
        *,
        seconds: float,
        times: int | None = 1,
        after_commit: bool = False,
    ) -> None:
        """No answer comes, and the connection is dropped only after so long."""
        self._plant(Fault(method, path_glob, DROPPED, times, 0, after_commit, hang_seconds=seconds))

    def clear(self) -> None:
        self._waiting.clear()
        self.duplicate_events = False

    def expect(self, kind: str) -> GatewayFault:
        """For the gateway, which notes when the fault has had an effect."""
        self._expected.append([fault := GatewayFault(kind)])
        return fault

    def unfired(self) -> list[Fault | GatewayFault]:
        """Those that should have met a request or a frame and have not, cleared ones included."""
        return [fault for group in self._expected if not any(f.fired for f in group) for fault in group]

    @contextmanager
    def any_of(self) -> Iterator[None]:
        """The faults planted inside are one trouble on several routes, so it is enough that one fires."""
        first = len(self._expected)
        yield
        self._expected[first:] = [[fault for group in self._expected[first:] for fault in group]]

    @contextmanager
    def by_chance(self) -> Iterator[None]:
        """The faults planted inside come at a random moment, and need not fire."""
        first = len(self._expected)
        yield
        del self._expected[first:]

    def _plant(self, fault: Fault) -> None:
        self._waiting.append(fault)
        if fault.times != 0:
            self._expected.append([fault])

    def take(self, method: str, path: str) -> Fault | None:
        """Use up one turn of the oldest fault that matches."""
        self._waiting = [fault for fault in self._waiting if fault.times != 0]
        for fault in self._waiting:
            if fault.method in ("*", method) and fnmatchcase(path, fault.path_glob):
                if fault.times is not None:
                    fault.times -= 1
                fault.fired = True
                return fault
        return None
