"""Keeps a restart loop from using up the day's 1,000 gateway sessions, which would reset the token."""

import asyncio
import contextlib
import logging
from collections import defaultdict

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.api.rate_limiter import Priority
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import Engine
from bot.runtime.store import StorageError

log = logging.getLogger(__name__)

# With fewer sessions left than this, the rest are spread over what remains of the day.
SPREAD_BELOW = 500
KEPT_IN_RESERVE = 50
# Discord allows one identify in five seconds in each lane, and one that it refuses counts all the same.
TURN_SECONDS = 5.1
TURN_RETRY_SECONDS = 0.25


class IdentifyBudget:
    """Discord keeps the count, so it holds across processes without anything stored."""

    def __init__(self, engine: Engine, api: Api, bus: ClusterBus | None) -> None:
        self._engine = engine
        self._api = api
        self._bus = bus
        self._not_before: float | None = None
        self._lanes = 1
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        # How many shards Discord advised at the last `wait`.
        self.advised_shards = 1

    async def take_turn(self, shard: int) -> None:
        """Wait for the other shards of the same lane, in this process and in others."""
        if self._engine.store.shards.total == 1:
            return
        granted = asyncio.Event()
        # In a task of its own: discord.py may cancel this one, and a query cut short costs the shards.
        self._api.tasks.spawn(self._turn(shard % self._lanes, granted))
        await granted.wait()

    async def _turn(self, lane: int, granted: asyncio.Event) -> None:
        bus = self._bus
        async with self._turns[lane]:
            try:
                while bus and not await bus.reserve_identify(lane):  # noqa: ASYNC110
                    await asyncio.sleep(TURN_RETRY_SECONDS)
            except StorageError:
                bus = None
            granted.set()
            await asyncio.sleep(TURN_SECONDS)
            if bus:
                with contextlib.suppress(StorageError):
                    await bus.release_identify(lane)

    async def wait(self) -> None:
        loop = asyncio.get_running_loop()
        # discord.py gives up on a connection after a minute and asks again; the wait must not start over.
        if self._not_before is None:
            self._not_before = loop.time() + await self._seconds_to_wait()
        await asyncio.sleep(self._not_before - loop.time())
        self._not_before = None

    async def _seconds_to_wait(self) -> float:
        try:
            self.advised_shards, limit = await self._api.limiter.call(
                Priority.ANNOUNCEMENT, self._api.rest.gateway_limits
            )
        except FAILURES:
            return 0
        self._lanes = limit["max_concurrency"]
        if limit["remaining"] >= SPREAD_BELOW:
            return 0
        seconds = limit["reset_after"] / 1000 / max(1, limit["remaining"] - KEPT_IN_RESERVE)
        log.warning(
            "Only %d gateway sessions are left today. Connecting in %d s.", limit["remaining"], seconds
        )
        return seconds
