"""Holds a process's shards on PostgreSQL, through one connection that is never made again.

The locks end with that connection, and every query goes through it. So a former owner has no way to write,
and nothing is ever built on a commit whose answer was lost: whoever owns the shards next reads the database.
"""

import asyncio
import contextlib
import logging
import ssl
from collections.abc import AsyncIterator, Callable
from typing import Any

import asyncpg
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.core.errors import SetupError
from bot.runtime.shards import Shards
from bot.runtime.store import StorageError
from bot.runtime.tasks import Tasks
from bot.storage import locks, revisions
from bot.storage.locks import Lock

log = logging.getLogger(__name__)

CHANNEL = "mafiani"
STANDBY_SECONDS = 0.5
PING_SECONDS = 1
CONNECT_SECONDS = 10

_FAILURES = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.TargetServerAttributeNotMatched,
    sa.exc.DBAPIError,
)
# Classes of SQLSTATE. Bad data and broken constraints are faults of one write, not of the database.
_BAD_WRITE = ("22", "23")
# The connection, the server's resources, and its starting or stopping.
_PASSING = ("08", "25P03", "40", "53", "57")
# A session stays read-only even once its server is not, so only a new one can write again.
_READ_ONLY = "25006"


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
        while obstacle := await self._try_to_open():
            if not self._wait:
                raise SetupError(f"{obstacle}. Check the address, and stop every process that uses it.")
            self.on_waiting(self._connection is not None)
            if obstacle != told:
                log.warning("%s. Standing by for %s.", told := obstacle, str(self._shards))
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

    async def empty_log(self) -> bool:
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
            except _FAILURES as error:
                if _state(error).startswith(_BAD_WRITE):
                    raise
                if _state(error) == _READ_ONLY:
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
                taken = await locks.take_shards(connection, self._shards)
            return None if taken else "Another process is playing"
        except _FAILURES as error:
            await self._disconnect()
            if _state(error) and not _state(error).startswith(_PASSING):
                cause = str(getattr(error, "orig", error)).partition("\n")[0].rpartition(">: ")[2]
                raise SetupError(
                    f"PostgreSQL refuses ({cause}). Check storage.url; the server must be version 14 or "
                    "newer, and the user must be allowed to create tables."
                ) from None
            return f"PostgreSQL cannot be reached ({type(error).__name__})"

    async def _is_writable(self) -> bool:
        settings = self._driver.get_settings()
        if settings.server_encoding != "UTF8":
            await self._disconnect()
            raise SetupError(
                "This PostgreSQL database cannot hold every name. Use createdb -E UTF8 -T template0."
            )
        return "on" not in (settings.in_hot_standby, settings.default_transaction_read_only)

    async def _connect(self) -> AsyncConnection:
        # The server drops a connection that falls silent, which frees the shards of a dead machine.
        timeouts = ("idle_session_timeout", "idle_in_transaction_session_timeout", "tcp_user_timeout")
        settings = dict.fromkeys(timeouts, str(round(self._lease_seconds * 1000)))
        try:
            self._driver = await asyncpg.connect(
                self._url, timeout=CONNECT_SECONDS, server_settings={"application_name": CHANNEL, **settings}
            )
        except ssl.SSLCertVerificationError:
            raise SetupError(
                "PostgreSQL's certificate is not trusted. Check the host and sslrootcert in storage.url."
            ) from None
        except ValueError:
            # Its message may quote the password.
            raise SetupError(
                "The PostgreSQL address cannot be read. Write postgresql://user:password@host:5432/database, "
                "with special characters percent-encoded."
            ) from None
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
            with contextlib.suppress(*_FAILURES):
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


def _state(error: BaseException) -> str:
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""
