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


class Route(NamedTuple):
    name: str
    pattern: str
    assumed: Limit


# Delivery is designed for these, and the local Discord enforces them.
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
        shown = Limit(int(headers["X-RateLimit-Limit"]), float(headers["X-RateLimit-Reset-After"]))
    except (KeyError, ValueError):
        return
    for route in ROUTES:
        if re.fullmatch(route.pattern, f"{call.method} {call.url.path}"):
            # The headers give only the time that is left, and the longest is nearest to the whole.
            limits.seen[route] = max(shown, limits.seen.get(route, shown), key=lambda limit: limit.seconds)
