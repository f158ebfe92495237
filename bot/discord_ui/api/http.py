"""What every call to Discord needs and discord.py leaves out: a timeout, and respect for a ban."""

import asyncio
import logging
from http import HTTPStatus

import aiohttp

from bot.discord_ui.api.internals import rest
from bot.discord_ui.api.rate_limiter import RateLimiter

log = logging.getLogger(__name__)

TIMEOUT = aiohttp.ClientTimeout(total=60, connect=10, sock_read=10)
# For a ban that does not say how long it lasts, and the longest that is believed.
USUAL_BAN_SECONDS = 60
LONGEST_BAN_SECONDS = 24 * 3600


def is_voice_server(end: aiohttp.TraceRequestEndParams) -> bool:
    """Its websocket shares the session of the API and the gateway, but not their clock or their limits."""
    return aiohttp.hdrs.UPGRADE in end.headers and "encoding" not in end.url.query


class Http:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter = limiter

    def follow(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._sending)
        trace.on_request_end.append(self._answered)

    async def _sending(
        self, session: aiohttp.ClientSession, _: object, start: aiohttp.TraceRequestStartParams
    ) -> None:
        # It holds from the session's second call on, and logging in has a limit of its own.
        rest.set_timeout(session, TIMEOUT)
        # Here for the calls that bypass the limiter, such as replies to clicks. The gateway is another host.
        if aiohttp.hdrs.UPGRADE not in start.headers:
            while (seconds := self._limiter.seconds_closed) > 0:  # noqa: ASYNC110
                await asyncio.sleep(seconds)

    async def _answered(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if is_voice_server(end):
            return
        status, headers = end.response.status, end.response.headers
        limited = status == HTTPStatus.TOO_MANY_REQUESTS
        # The call itself returns too late to tell: discord.py first waits out a bucket that it has emptied.
        self._limiter.answered(final=not limited and status < HTTPStatus.INTERNAL_SERVER_ERROR)
        # Discord's own 429s come through its proxy. This one is Cloudflare's, for the whole address.
        if limited and "Via" not in headers:
            seconds = _ban_seconds(headers.get("Retry-After", ""))
            if not self._limiter.seconds_closed:
                log.warning(
                    "Discord's firewall is refusing this machine's address, so every call waits %d s. "
                    "If it recurs, look for other bots on the same address.",
                    seconds,
                )
            self._limiter.close_for(seconds)


def _ban_seconds(header: str) -> float:
    whole = header.partition(".")[0]
    return min(int(whole) + ("." in header), LONGEST_BAN_SECONDS) if whole.isdecimal() else USUAL_BAN_SECONDS
