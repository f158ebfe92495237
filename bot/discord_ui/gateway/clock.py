"""Discord's time, in which countdowns are shown. The host's clock may be wrong, or be set anew."""

import asyncio
import logging
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace

import aiohttp

from bot.discord_ui.api.http import is_voice_server
from bot.discord_ui.api.secret_logging import in_secret_call

log = logging.getLogger(__name__)

# Discord's servers do not agree to the millisecond.
TOLERANCE_SECONDS = 0.1
# A smaller correction is simply made. A larger one moves every deadline with it.
JUMP_SECONDS = 2


@lru_cache(maxsize=4)
def _second_of(header: str) -> float:
    return parsedate_to_datetime(header).timestamp()


class Clock:
    """Runs with the event loop's steady clock, and is corrected by the Date header of Discord's answers."""

    def __init__(self, first_guess: float) -> None:
        self._steady = asyncio.get_running_loop().time
        self._offset = first_guess - self._steady()
        # Called just after a jump, with the time just before it.
        self.jumped: Callable[[float], None] = lambda before: None

    def now(self) -> float:
        return self._steady() + self._offset

    def follow(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._sending)
        trace.on_request_end.append(self._answered)

    async def _sending(self, _: object, call: SimpleNamespace, __: object) -> None:
        call.sent_at = self._steady()

    async def _answered(self, _: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
        # A correction moves public times, so it must not come with a secret call.
        if in_secret_call.get() or is_voice_server(end):
            return
        try:
            second = _second_of(end.response.headers.get("Date", ""))
        except ValueError:
            return
        # The header was written at some moment of the call, and at some moment of its second.
        least, most = second - self._steady(), second + 1 - call.sent_at
        if least - TOLERANCE_SECONDS <= self._offset <= most + TOLERANCE_SECONDS:
            return
        before, error = self.now(), self._offset - max(least, min(most, self._offset))
        # Of the two bounds, this one closes no turn before its countdown ends.
        self._offset = least
        if abs(error) < JUMP_SECONDS:
            return
        side = "ahead of" if error > 0 else "behind"
        log.warning("Our time was %.0f s %s Discord's, and now follows it.", abs(error), side)
        self.jumped(before)
