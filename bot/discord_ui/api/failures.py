"""Tells a call that Discord refused from one that may work if it is tried again."""

import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord

from bot.discord_ui.api.secret_logging import in_secret_call
from bot.runtime.background.retry import Backoff

log = logging.getLogger(__name__)

T = TypeVar("T")

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
BACKOFF = Backoff(0.5, 30)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_OVERWRITE = 10009
    UNKNOWN_EMOJI = 10014
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    EXPLICIT_CONTENT = 20009
    SLOWMODE = 20016
    FLAGGED_AS_SPAM = 20026
    TOO_MANY_PINS = 30003
    TOO_MANY_REACTIONS = 30010
    TOO_MANY_NEW_COMMANDS = 30034
    TOO_MANY_OLD_EDITS = 30046
    TOO_MANY_OVERWRITES = 30060
    OPENING_DMS_TOO_FAST = 40003
    TOO_LARGE = 40005
    NOT_IN_VOICE = 40032
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    CANNOT_MESSAGE_USER = 50007
    MISSING_PERMISSIONS = 50013
    WRONG_CHANNEL_TYPE = 50024
    INVALID_FORM = 50035
    THREAD_ARCHIVED = 50083
    NO_MUTUAL_GUILD = 50278
    TWO_FACTOR_REQUIRED = 60003
    REACTION_BLOCKED = 90001
    THREAD_EXISTS = 160004
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    BLOCKED_BY_AUTOMOD = 200000
    TITLE_BLOCKED_BY_AUTOMOD = 200001
    HARMFUL_LINK = 240000


# These refuse what one message holds. The next message to the same channel may well be taken.
ABOUT_ONE_MESSAGE = frozenset(
    {Code.EXPLICIT_CONTENT, Code.INVALID_FORM, Code.BLOCKED_BY_AUTOMOD, Code.HARMFUL_LINK}
)


def is_refusal(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def is_transient(error: BaseException) -> bool:
    return isinstance(error, FAILURES) and not is_refusal(error)


async def retry(
    attempt: Callable[[], Awaitable[T]],
    tries: int | None = None,
    *,
    secret: bool = False,
    before_wait: Callable[[], object] = lambda: None,
) -> T:
    """Try again after what discord.py does not retry, such as a 503 or a dropped connection.

    A refusal is raised at once: ten thousand of them in ten minutes get the host's address banned.
    """

    def report(error: object, _: float) -> None:
        log.warning("A call to Discord failed (%s) and will be tried again", error)
        before_wait()

    outside = in_secret_call.set(secret)
    try:
        return await BACKOFF.retry(attempt, is_transient, tries=tries, report=report)
    finally:
        in_secret_call.reset(outside)
