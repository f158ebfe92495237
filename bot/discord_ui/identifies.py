"""Keeps a restart loop from using up the day's 1,000 gateway sessions, which would reset the token."""

import asyncio
import logging

from bot.discord_ui.failures import FAILURES
from bot.discord_ui.gate import Priority
from bot.discord_ui.wire import Wire

log = logging.getLogger(__name__)

# With fewer sessions left than this, the rest are spread over what remains of the day.
SPREAD_BELOW = 500
KEPT_IN_RESERVE = 50


class IdentifyBudget:
    """Discord keeps the count, so it holds across processes without anything stored."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._not_before: float | None = None

    async def wait(self) -> None:
        loop = asyncio.get_running_loop()
        # discord.py gives up on a connection after a minute and asks again; the wait must not start over.
        if self._not_before is None:
            self._not_before = loop.time() + await self._seconds_to_wait()
        await asyncio.sleep(self._not_before - loop.time())
        self._not_before = None

    async def _seconds_to_wait(self) -> float:
        try:
            _, _, limit = await self._wire.gate.call(
                Priority.ANNOUNCEMENT, self._wire.client.http.get_bot_gateway
            )
        except FAILURES:
            return 0
        if limit["remaining"] >= SPREAD_BELOW:
            return 0
        seconds = limit["reset_after"] / 1000 / max(1, limit["remaining"] - KEPT_IN_RESERVE)
        log.warning(
            "Only %d gateway sessions are left today. Connecting in %d s.", limit["remaining"], seconds
        )
        return seconds
