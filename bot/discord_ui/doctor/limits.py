"""The rate limits that Discord's headers show during a rehearsal, beside those that the bot assumes."""

import re
from contextvars import ContextVar
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import NamedTuple

import aiohttp


class Limit(NamedTuple):
    calls: int
    seconds: float
    # The headers give the time that is left, which is the whole only for the first call since a reset.
    whole: bool = True


class Route(NamedTuple):
    name: str
    pattern: str
    assumed: Limit


# The bot is designed for these, and the local Discord enforces them.
ROUTES = (
    Route("send", r"POST .*/channels/\d+/messages", Limit(5, 5)),
    Route("edit", r"PATCH .*/channels/\d+/messages/\d+", Limit(5, 5)),
    Route("react", r"PUT .*/reactions/.+", Limit(1, 0.25)),
    Route("read", r"GET .*/reactions/.+", Limit(5, 1)),
    Route("delete", r"DELETE .*/channels/\d+/messages/\d+", Limit(5, 1)),
    Route("overwrite", r"PUT .*/permissions/\d+", Limit(10, 10)),
    Route("mute", r"PATCH .*/guilds/\d+/members/\d+", Limit(10, 10)),
)


@dataclass(slots=True)
class Limits:
    seen: dict[Route, Limit] = field(default_factory=dict)
    # Answers of 429, which discord.py waits out without a word.
    turned_away: int = 0


# Tasks inherit it, so it tells a rehearsal's calls from everyone else's.
measured: ContextVar[Limits | None] = ContextVar("measured", default=None)


async def note_headers(_: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
    if (limits := measured.get()) is None:
        return
    limits.turned_away += call.response.status == HTTPStatus.TOO_MANY_REQUESTS
    headers = call.response.headers
    try:
        calls, remaining = int(headers["X-RateLimit-Limit"]), int(headers["X-RateLimit-Remaining"])
        stated = Limit(calls, float(headers["X-RateLimit-Reset-After"]), remaining == calls - 1)
    except (KeyError, ValueError):
        return
    for route in ROUTES:
        if re.fullmatch(route.pattern, f"{call.method} {call.url.path}"):
            earlier = limits.seen.get(route, stated)
            limits.seen[route] = max(earlier, stated, key=lambda limit: (limit.whole, limit.seconds))
