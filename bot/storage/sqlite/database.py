"""Opens the SQLite file for one process, and brings its schema up to date."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import AsyncIterator, Collection
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.core.errors import SetupError
from bot.runtime.store import StorageError
from bot.storage.revisions import Revisions
from bot.storage.sqlite import backup, files

log = logging.getLogger(__name__)

# Short, so that a click is still answered in time when another program has locked the file.
BUSY_SECONDS = 1
# Longer than the gap between heartbeats, so the database is idle only while no table is open.
IDLE_SECONDS = 3
# Every game waits while the file is rewritten, so a larger one is left to the host.
MOST_BYTES_REWRITTEN = 16_000_000

_FAILURES = (OSError, sqlite3.Error, sa.exc.DatabaseError, sa.exc.TimeoutError)


class Database:
    shared = False
    held = True

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._lock = FileLock(f"{self._path}.lock")
        self._identity: files.Identity = None
        self._log_files = files.log_files(self._path)
        self._open_log: list[files.Identity] = []
        self._used = asyncio.Event()
        self._emptier: asyncio.Task[None] | None = None
        self.engine = create_async_engine(
            sa.URL.create("sqlite+aiosqlite", database=str(self._path)),
            connect_args={"timeout": BUSY_SECONDS},
            hide_parameters=True,
            pool_size=1,
            max_overflow=0,
        )
        sa.event.listen(self.engine.sync_engine, "connect", _configure)
        sa.event.listen(self.engine.sync_engine, "connect", self._note_log)
        sa.event.listen(self.engine.sync_engine, "begin", _begin)

    async def open(self) -> None:
        try:
            self._lock.acquire(blocking=False)
            revisions = Revisions(str(self._path))
            found = self._revisions_found()
            outdated = revisions.outdated(found)
            files.make_private(self._path)
            if outdated:
                await self._migrate(revisions, keep_copy=bool(found))
            else:
                # Fails now, and not in a game, if the file cannot be written.
                async with self.engine.begin():
                    pass
            self._identity = files.identity(self._path)
            self._emptier = asyncio.create_task(self._empty_log_when_idle())
        except Timeout:
            raise SetupError(
                f"Another mafiani process is using {self._path}. Stop it, or set another storage.url."
            ) from None
        except (OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
            cause = error.strerror if isinstance(error, OSError) else getattr(error, "orig", error)
            raise SetupError(
                f"The database {self._path} cannot be used ({cause}). "
                "Set storage.url to a file of ours in a folder that you may write to."
            ) from None

    async def close(self) -> None:
        if self._emptier:
            self._emptier.cancel()
            await asyncio.wait([self._emptier])
        await self.engine.dispose()
        self._lock.release()

    async def lost(self) -> None:
        """Nobody can take the file's lock from a process that lives."""
        await asyncio.Event().wait()

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            # SQLite goes on writing to a file that was deleted, and a restart would find none of it.
            if files.identity(self._path) != self._identity:
                raise StorageError
            async with self.engine.connect() as connection:
                if not await self._secure_log(connection):
                    raise StorageError
                async with connection.begin():
                    yield connection
                self._used.set()
                # It is committed, so a failure here must not have it tried again. The next one is refused.
                with contextlib.suppress(*_FAILURES):
                    await self._secure_log(connection)
        except sa.exc.IntegrityError:
            raise
        except _FAILURES as error:
            raise StorageError from error

    async def flush(self) -> None:
        """Left to itself, SQLite moves a thousand pages of its log at once, within somebody's commit."""
        with contextlib.suppress(*_FAILURES):
            async with self.engine.connect() as connection:
                await _without_waiting(connection, "PRAGMA wal_checkpoint(PASSIVE)")

    async def scrub(self) -> bool:
        """Remove the copies of deleted rows. False if another program's reading holds some.

        They are in the log, and in the gaps that rows leave when they move from page to page.
        """
        with contextlib.suppress(*_FAILURES):
            async with self.engine.connect() as connection:
                # First, or each try would add the whole database to a log that is being held.
                if not await _checkpoint(connection):
                    return False
                if self._path.stat().st_size <= MOST_BYTES_REWRITTEN:
                    await _without_waiting(connection, "VACUUM")
                return await _checkpoint(connection)
        return False

    def _log_on_disk(self) -> list[files.Identity]:
        return [files.identity(file) for file in self._log_files]

    def _note_log(self, *_: object) -> None:
        self._open_log = self._log_on_disk()

    async def _secure_log(self, connection: AsyncConnection) -> bool:
        """A deleted log lives on only in the open connection, so move it into the database and reconnect."""
        if self._log_on_disk() == self._open_log:
            return True
        if not await _checkpoint(connection):
            return False
        await connection.invalidate()
        self._note_log()
        log.warning("%s or its index was deleted. Nothing is lost; leave them in place.", self._log_files[0])
        return True

    async def _empty_log_when_idle(self) -> None:
        """With no transaction to notice that the log was deleted, it must hold nothing."""
        while await self._used.wait():
            self._used.clear()
            await asyncio.sleep(IDLE_SECONDS)
            if not self._used.is_set() and not await self._try_checkpoint():
                self._used.set()

    async def _try_checkpoint(self) -> bool:
        with contextlib.suppress(*_FAILURES):
            async with self.engine.connect() as connection:
                return await _checkpoint(connection)
        return False

    def _revisions_found(self) -> Collection[str]:
        """Nothing is written to the file before this has passed."""
        if not self._path.exists():
            self._path.touch(mode=0o600)
        return backup.revisions_of(self._path)

    async def _migrate(self, revisions: Revisions, *, keep_copy: bool) -> None:
        copy = self._copy_before(revisions.latest) if keep_copy else None
        async with self.engine.begin() as connection:
            try:
                await connection.run_sync(revisions.upgrade)
            except Exception:
                await connection.rollback()
                # The file is as it was, and a loop of restarts would fill the disk with copies.
                if copy:
                    copy.unlink()
                raise

    def _copy_before(self, revision: str) -> Path:
        copy = self._path.with_name(f"{self._path.name}.before-{revision}")
        while copy.exists():
            copy = copy.with_name(f"{copy.name}-again")
        backup.back_up(self._path, copy)
        log.info("Migrating the database. It was first copied to %s", copy)
        return copy


def _configure(connection: Any, _: object) -> None:
    # The driver's own transactions leave schema changes out, so a failed migration would stay half done.
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    # Or VACUUM would copy everything to the system's folder for temporary files.
    cursor.execute("PRAGMA temp_store = MEMORY")
    # A new database gets its log with the first read.
    cursor.execute("PRAGMA schema_version")
    cursor.close()


async def _checkpoint(connection: AsyncConnection) -> bool:
    """Move the whole log into the database. False if another program's reading holds it."""
    ((busy, _, _),) = await _without_waiting(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


async def _without_waiting(connection: AsyncConnection, statement: str) -> Any:
    """Every game would wait for a lock as long as this does."""
    # Past SQLAlchemy, which would begin a transaction.
    driver: Any = (await connection.get_raw_connection()).driver_connection
    await driver.execute_fetchall("PRAGMA busy_timeout = 0")
    try:
        return await driver.execute_fetchall(statement)
    finally:
        await driver.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")


def _begin(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
