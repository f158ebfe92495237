"""Stops a table's clock by day while the rate limit keeps one of its players muted.

Who is in play and who is muted are both public, and the wait is the same for any roles.
"""

import asyncio
import contextlib
from collections.abc import Callable
from weakref import WeakSet

from bot.discord_ui.api.api import Api
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable

# Unmutes that are not held up take less, and the morning is still being read.
GRACE_SECONDS = 2
# Enough for the largest table. Past it, Discord is failing, and the game goes on in the chat.
LONGEST_SECONDS = 70
POLL_SECONDS = 0.1


class UnmuteWait:
    def __init__(self, engine: Engine, api: Api, still_muted: Callable[[int], set[int]]) -> None:
        """`still_muted` tells whom the bot has yet to unmute on a server."""
        self._engine = engine
        self._still_muted = still_muted
        self._lanes = Lanes(api.tasks, self._wait)
        self._given_up: WeakSet[LiveTable] = WeakSet()

    def notice(self, live: LiveTable) -> None:
        if not self._owes_a_voice(live):
            self._given_up.discard(live)
        elif live not in self._given_up:
            self._lanes.kick(live)

    def _owes_a_voice(self, live: LiveTable) -> bool:
        if not live.table.voice or not live.playing or live.night:
            return False
        return not self._still_muted(live.table.guild).isdisjoint(live.table.people)

    async def _wait(self, live: LiveTable) -> None:
        if live in self._given_up or await self._unmuted_within(live, GRACE_SECONDS):
            return
        self._engine.hold(live, Hold.UNMUTING, stall=True)
        if not await self._unmuted_within(live, LONGEST_SECONDS):
            self._given_up.add(live)
        self._engine.release(live, Hold.UNMUTING, GRACE_SECONDS)

    async def _unmuted_within(self, live: LiveTable, seconds: float) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._owes_a_voice(live):  # noqa: ASYNC110
                    await asyncio.sleep(POLL_SECONDS)
            return True
        return False
