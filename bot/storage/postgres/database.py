"""Holds a process's shards on PostgreSQL, through one connection that is never made again.

The locks end with that connection, and every query goes through it. So a former owner has no way to write,
and nothing is ever built on a commit whose answer was lost: whoever owns the shards next reads the database.
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.core.errors import SetupError
from bot.runtime.background.tasks import Tasks
from bot.runtime.cluster.shards import Shards
from bot.runtime.store import StorageError
from bot.storage import revisions, schema
from bot.storage.postgres import locks
from bot.storage.postgres.connection import CONNECT_SECONDS, FAILURES, connect, obstacle, state_of
from bot.storage.postgres.locks import Lock

log = logging.getLogger(__name__)

CHANNEL = "mafiani"
STANDBY_SECONDS = 0.5
PING_SECONDS = 1

# Classes of SQLSTATE. Bad data and broken constraints are faults of one write, not of the database.
_BAD_WRITE = ("22", "23")
# A session stays read-only even once its server is not, so only a new one can write again.
_READ_ONLY = "25006"
_FORBIDDEN = sa.text(
    "SELECT name FROM unnest(CAST(:tables AS text[])) name, "
    "unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) act "
    "WHERE NOT has_table_privilege(to_regclass(name), act) ORDER BY name"
)


class Postgres:
    shared = True

    def __init__(self, url: str, shards: Shards, lease_seconds: float, *, wait: bool = True) -> None:
        """Unless told not to `wait`, `open` stands by until the server is up and the shards are free."""
        self._url = url
        self._shards = shards
        self._lease_seconds = lease_seconds
        self._wait = wait
        self._revisions = revisions.Revisions("in PostgreSQL")
        self._driver: Any = None
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()
        self._lost = asyncio.Event()
        # When the query under way was sent, and the last one that was answered.
        self._asked_at = self._heard_at = 0.0
        self._tasks = Tasks()
        # Called with the text of each notification.
        self.listeners: list[Callable[[str], None]] = []
        # Called after each vain try for the shards, with whether the server was reached.
        self.on_waiting: Callable[[bool], None] = lambda reached: None

    @property
    def held(self) -> bool:
        # A process that wakes from a freeze has yet to hear that its connection was ended.
        return self._open and asyncio.get_running_loop().time() < self._heard_at + self._lease_seconds

    @property
    def _open(self) -> bool:
        return self._driver is not None and not self._lost.is_set() and not self._driver.is_closed()

    async def open(self) -> None:
        told = None
        while reason := await self._try_to_open():
            if not self._wait:
                raise SetupError(f"{reason}. Check the address, and stop every process that uses it.")
            self.on_waiting(self._connection is not None)
            if reason != told:
                log.warning("%s. Standing by for %s.", told := reason, str(self._shards))
            await asyncio.sleep(STANDBY_SECONDS)
        log.info("This process now holds %s", str(self._shards))
        self._driver.add_termination_listener(lambda _: self._lost.set())
        self._tasks.spawn(self._ping())
        self._tasks.spawn(self._watch())

    async def close(self) -> None:
        await self._tasks.close()
        await self._disconnect()

    async def lost(self) -> None:
        await self._lost.wait()

    async def flush(self) -> None:
        """PostgreSQL does so in the background."""

    async def scrub(self) -> bool:
        """PostgreSQL recycles its log and vacuums by itself."""
        return True

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn:
            if self._connection is None or not self._open:
                self._lost.set()
                raise StorageError
            try:
                async with self._connection.begin():
                    yield self._connection
            except FAILURES as error:
                if state_of(error).startswith(_BAD_WRITE):
                    raise
                if state_of(error) == _READ_ONLY:
                    self._lost.set()
                raise StorageError from error
            finally:
                if self._connection.invalidated or not self._open:
                    self._lost.set()

    async def _try_to_open(self) -> str | None:
        """Returns what is in the way."""
        try:
            connection = self._connection = self._connection or await self._connect()
            if not await self._is_writable():
                await self._disconnect()
                return "PostgreSQL is read-only"
            patience = asyncio.timeout(CONNECT_SECONDS + self._lease_seconds)
            async with patience, connection.begin():
                await locks.for_transaction(connection, Lock.DOOR)
                # Asked at each try, since a newer release may have migrated while this one stood by.
                outdated = self._revisions.outdated(await connection.run_sync(revisions.stored))
                counts = await locks.held(connection, Lock.COUNT)
                if outdated and counts:
                    return "The database needs a migration, and an older release is playing"
                if counts - {self._shards.total}:
                    return "A process with another shard count is playing"
                if outdated:
                    patience.reschedule(None)
                    await connection.run_sync(self._revisions.upgrade)
                if table := await connection.scalar(_FORBIDDEN, {"tables": list(schema.metadata.tables)}):
                    raise SetupError(
                        f"The user in storage.url may not read and write the table {table}. "
                        "Connect as the user who owns the bot's tables, or grant the rights."
                    )
                taken = await locks.take_shards(connection, self._shards)
            return None if taken else "Another process is playing"
        except FAILURES as error:
            await self._disconnect()
            return obstacle(error)

    async def _is_writable(self) -> bool:
        # Asked, since a pooler repeats at login what some earlier session was told.
        encoding, read_only = await self._driver.fetchrow(
            "SELECT current_setting('server_encoding'), current_setting('transaction_read_only')",
            timeout=CONNECT_SECONDS,
        )
        if encoding != "UTF8":
            await self._disconnect()
            raise SetupError(
                "This PostgreSQL database cannot hold every name. Use createdb -E UTF8 -T template0."
            )
        return bool(read_only == "off")

    async def _connect(self) -> AsyncConnection:
        self._driver = await connect(self._url, self._lease_seconds)
        await self._driver.add_listener(CHANNEL, self._notified)
        unused = [self._driver]

        async def the_connection() -> Any:
            if not unused:
                raise ConnectionError
            return unused.pop()

        engine = create_async_engine(
            "postgresql+asyncpg://", async_creator=the_connection, poolclass=sa.NullPool, hide_parameters=True
        )
        sa.event.listen(engine.sync_engine, "before_cursor_execute", self._asked)
        sa.event.listen(engine.sync_engine, "after_cursor_execute", self._answered)
        return await engine.connect()

    async def _disconnect(self) -> None:
        # Without a goodbye, which a server that has fallen silent would never answer.
        if self._driver is not None:
            self._driver.terminate()
        if self._connection is not None:
            with contextlib.suppress(*FAILURES):
                await self._connection.close()
        self._driver = self._connection = None

    def _notified(self, _connection: object, _process: int, _channel: str, text: str) -> None:
        for listener in self.listeners:
            listener(text)

    def _asked(self, *_: object) -> None:
        self._asked_at = asyncio.get_running_loop().time()

    def _answered(self, *_: object) -> None:
        self._heard_at = self._asked_at

    async def _ping(self) -> None:
        while self._open:
            with contextlib.suppress(StorageError):
                async with self.transaction() as connection:
                    await connection.execute(sa.select(1))
            await asyncio.sleep(PING_SECONDS)

    async def _watch(self) -> None:
        """A cut network closes nothing. Twice the lease, so that one slow query is not taken for that."""
        loop = asyncio.get_running_loop()
        while (left := self._heard_at + 2 * self._lease_seconds - loop.time()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)
        self._lost.set()
        self._driver.terminate()
