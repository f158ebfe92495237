"""Discord's rate limits: a bucket per route and channel, guild or webhook, under one global limit."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

GLOBAL_PER_SECOND = 50


@dataclass(frozen=True)
class _Rule:
    name: str
    #: Its first group is the part of the path by which the bucket is split.
    pattern: re.Pattern[str]
    size: int
    seconds: float


# Discord publishes no figures. Those for sending, reacting and muting are other developers' observations;
# the rest are guesses of the same order.
_RULES = [
    _Rule(name, re.compile(pattern), size, seconds)
    for name, pattern, size, seconds in (
        ("react", r"(?:PUT|DELETE) /channels/(\d+)/messages/\d+/reactions.*", 1, 0.25),
        ("send", r"POST /channels/(\d+)/messages", 5, 5),
        ("edit", r"PATCH /channels/(\d+)/messages/\d+", 5, 5),
        ("delete", r"DELETE /channels/(\d+)/messages/\d+", 5, 1),
        ("pin", r"(?:PUT|DELETE) /channels/(\d+)/messages/pins/\d+", 5, 5),
        ("reactors", r"GET /channels/(\d+)/messages/\d+/reactions/.*", 5, 1),
        ("read", r"GET /channels/(\d+)/messages.*", 5, 1),
        ("typing", r"POST /channels/(\d+)/typing", 5, 5),
        ("overwrite", r"\w+ /channels/(\d+)/permissions/\d+", 10, 10),
        ("member", r"PATCH /guilds/(\d+)/members/\d+", 10, 10),
        ("webhook", r"\w+ /webhooks/(\d+/[^/]+).*", 5, 2),
    )
]


def is_interaction(path: str) -> bool:
    """These routes carry their own token, and the global limit does not count them."""
    return path.startswith(("/interactions/", "/webhooks/"))


@dataclass(frozen=True)
class Admission:
    headers: dict[str, str]
    #: Set when the request is turned away with a 429.
    retry_after: float | None = None
    is_global: bool = False


@dataclass
class _Window:
    ends: float
    used: int = 0


class Limits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._windows: dict[tuple[str, str], _Window] = {}
        self._next_sweep = 0.0

    def admit(self, method: str, path: str, *, enforce: bool) -> Admission:
        now = self._now()
        if enforce and not is_interaction(path):
            window = self._count(("global", ""), 1, now)
            if window.used > GLOBAL_PER_SECOND:
                return Admission({}, _milliseconds_up(window.ends - now), is_global=True)
        for rule in _RULES:
            if match := rule.pattern.fullmatch(f"{method} {path}"):
                if not enforce:
                    # With no headers at all, discord.py would send one request at a time per route.
                    return Admission(_headers(rule.name, 1000, _Window(now, 1), now))
                window = self._count((rule.name, match[1]), rule.seconds, now)
                wait = _milliseconds_up(window.ends - now) if window.used > rule.size else None
                return Admission(_headers(rule.name, rule.size, window, now), wait)
        return Admission({})

    def _count(self, key: tuple[str, str], seconds: float, now: float) -> _Window:
        if now >= self._next_sweep:
            self._windows = {name: window for name, window in self._windows.items() if window.ends > now}
            self._next_sweep = now + 60
        window = self._windows.get(key)
        if window is None or window.ends <= now:
            window = self._windows[key] = _Window(now + seconds)
        window.used += 1
        return window


def _milliseconds_up(seconds: float) -> float:
    return math.ceil(seconds * 1000) / 1000


def _headers(bucket: str, size: int, window: _Window, now: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": bucket,
        "X-RateLimit-Limit": str(size),
        "X-RateLimit-Remaining": str(max(0, size - window.used)),
        "X-RateLimit-Reset": f"{window.ends:.3f}",
        "X-RateLimit-Reset-After": f"{_milliseconds_up(window.ends - now):.3f}",
    }
