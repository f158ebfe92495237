"""What the queries need from SQLite or PostgreSQL."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.runtime.cluster.shards import TIME_SHIFT, Shards


class Backend(Protocol):
    @property
    def shared(self) -> bool:
        """Whether other processes may be playing from this database."""

    @property
    def held(self) -> bool:
        """False whenever another process may have taken over."""

    async def open(self) -> None:
        """Become the only writer of this process's tables, with the schema up to date."""

    async def close(self) -> None: ...

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]: ...

    async def lost(self) -> None:
        """Returns once `held` is false for good."""

    async def flush(self) -> None:
        """Write out now what would otherwise pile up, and hold a later commit up for longer."""

    async def scrub(self) -> bool:
        """Remove the copies of deleted rows from the disk. False if that has to be tried again."""


def upsert(table: sa.Table) -> sa.Executable:
    """SQLite took this clause from PostgreSQL, so one statement serves both."""
    statement = insert(table)
    values = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def owned(guild: sa.ColumnElement[int], shards: Shards) -> sa.ColumnElement[bool]:
    return sa.true() if shards.whole else (guild // (1 << TIME_SHIFT) % shards.total).in_(shards.ids)
