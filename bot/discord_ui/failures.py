"""Tells a call that Discord refused from one that may work if it is tried again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord

from bot.discord_ui.discretion import in_secret_call

log = logging.getLogger(__name__)

T = TypeVar("T")

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 30


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MESSAGE = 10008
    FLAGGED_AS_SPAM = 20026
    OPENING_DMS_TOO_FAST = 40003
    INVALID_FORM = 50035
    THREAD_EXISTS = 160004


def is_refusal(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


async def persist(
    attempt: Callable[[], Awaitable[T]], tries: int | None = None, *, secret: bool = False
) -> T:
    """Try again after what discord.py does not retry, such as a 503 or a dropped connection.

    A refusal is raised at once: ten thousand of them in ten minutes get the host's address banned.
    """
    delay, failures = FIRST_RETRY_SECONDS, 0
    while True:
        outside = in_secret_call.set(secret)
        try:
            return await attempt()
        except FAILURES as error:
            failures += 1
            if is_refusal(error) or failures == tries:
                raise
            log.warning("A call to Discord failed (%s) and will be tried again", error)
        finally:
            in_secret_call.reset(outside)
        await asyncio.sleep(delay)
        delay = min(2 * delay, LONGEST_RETRY_SECONDS)
