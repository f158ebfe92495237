"""Spares discord.py a search of all its rate-limit buckets each time that it meets a new one."""

import asyncio

from discord.http import HTTPClient

SWEEP_SECONDS = 60


def sweep_rarely(http: HTTPClient) -> None:
    """Each channel and DM has its own buckets, so at thousands of tables the search outweighs the call."""
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if (now := asyncio.get_running_loop().time()) >= due:
            due = now + SWEEP_SECONDS
            sweep()

    http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
