"""Work that is stored with its time, and is taken up again after any restart."""

import logging
from collections.abc import Awaitable, Callable, Collection, Iterable

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES
from bot.runtime.background.retry import retry_storage
from bot.runtime.background.scheduler import Scheduler
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.store import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 30
CONNECTING_SECONDS = 5
# The event loop's clock may stand still while the machine sleeps, and another process may change a row.
LONGEST_WAIT_SECONDS = 3600


class NotConnectedError(Exception):
    pass


class Appointments:
    def __init__(
        self, engine: Engine, api: Api, heard: Collection[int], step: Callable[[int], Awaitable[float | None]]
    ) -> None:
        """`step` does what is due for a key, and returns when to come back. `heard` follows the shards."""
        self._engine, self._api, self._heard, self._step = engine, api, heard, step
        self._lanes = Lanes(api.tasks, self._work)
        self._alarms = Scheduler(engine.now, self._lanes.kick)
        self._started = False

    def start(self, stored: Callable[[], Awaitable[Iterable[int]]]) -> None:
        """Only the first call does anything."""

        async def load() -> None:
            for key in await retry_storage(stored):
                self.wake(key)

        if not self._started:
            self._started = True
            self._api.tasks.spawn(load())

    def close(self) -> None:
        self._alarms.close()

    def wake(self, key: int) -> None:
        self._lanes.kick(key)

    def server(self, guild: int) -> discord.Guild | None:
        """None if the bot has left it. While that cannot be told, the step is broken off and tried again."""
        found = self._api.client.get_guild(guild)
        if self._engine.store.shards.of(guild) not in self._heard or (found and found.unavailable):
            raise NotConnectedError
        return found

    async def _work(self, key: int) -> None:
        due: float | None
        try:
            due = await self._step(key)
        except NotConnectedError:
            due = self._engine.now() + CONNECTING_SECONDS
        except (StorageError, *FAILURES):
            due = self._engine.now() + RETRY_SECONDS
        except Exception:
            log.exception("A planned step failed")
            due = self._engine.now() + LONGEST_WAIT_SECONDS
        self._alarms.set(key, due and min(due, self._engine.now() + LONGEST_WAIT_SECONDS))
