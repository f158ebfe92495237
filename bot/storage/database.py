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
from bot.storage import backup
from bot.storage.revisions import Revisions

log = logging.getLogger(__name__)

# Short, so that a click is still answered in time when another program has locked the file.
BUSY_SECONDS = 1


class Database:
    shared = False
    held = True

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._lock = FileLock(f"{self._path}.lock")
        self._identity: tuple[int, int] | None = None
        self.engine = create_async_engine(
            sa.URL.create("sqlite+aiosqlite", database=str(self._path)),
            connect_args={"timeout": BUSY_SECONDS},
            hide_parameters=True,
            pool_size=1,
            max_overflow=0,
        )
        sa.event.listen(self.engine.sync_engine, "connect", _configure)
        sa.event.listen(self.engine.sync_engine, "begin", _begin)

    async def open(self) -> None:
        try:
            self._lock.acquire(blocking=False)
            revisions = Revisions(str(self._path))
            found = self._revisions_found()
            if revisions.outdated(found):
                await self._migrate(revisions, keep_copy=bool(found))
            else:
                # Fails now, and not in a game, if the file cannot be written.
                async with self.engine.begin():
                    pass
            self._identity = self._identify()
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
        await self.engine.dispose()
        self._lock.release()

    async def lost(self) -> None:
        """Nobody can take the file's lock from a process that lives."""
        await asyncio.Event().wait()

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            # SQLite goes on writing to a file that was deleted, and a restart would find none of it.
            if self._identify() != self._identity:
                raise StorageError
            async with self.engine.begin() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise
        except (OSError, sqlite3.Error, sa.exc.DatabaseError, sa.exc.TimeoutError) as error:
            raise StorageError from error

    async def empty_log(self) -> bool:
        """The write-ahead log keeps old copies of pages. False if another program's reading holds it."""
        try:
            async with self.engine.connect() as connection:
                # Past SQLAlchemy, which would begin a transaction.
                driver: Any = (await connection.get_raw_connection()).driver_connection
                # Every game would wait as long as this does.
                await driver.execute_fetchall("PRAGMA busy_timeout = 0")
                try:
                    ((busy, _, _),) = await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await driver.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        except (OSError, sqlite3.Error, sa.exc.DatabaseError, sa.exc.TimeoutError):
            return False
        return not busy

    def _identify(self) -> tuple[int, int]:
        status = self._path.stat()
        return status.st_dev, status.st_ino

    def _revisions_found(self) -> Collection[str]:
        """Nothing is written to the file before this has passed."""
        # The file holds the roles of running games, so only its owner may read it.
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
    cursor.close()


def _begin(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
