"""Copies every row from one database to an empty one, and reads it all back before committing."""

import hashlib
import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.errors import SetupError
from bot.storage.backend import Backend
from bot.storage.schema import heartbeats, metadata

ROWS_AT_ONCE = 2000


async def copy(source: Backend, target: Backend) -> dict[str, int]:
    """Returns the number of rows in each table."""
    counts = {}
    async with source.transaction() as reading, target.transaction() as writing:
        # All that a trial start leaves behind.
        await writing.execute(heartbeats.delete())
        for table in metadata.sorted_tables:
            if await writing.scalar(sa.select(sa.exists().select_from(table))):
                raise SetupError("The PostgreSQL database already holds the bot's data. Name an empty one.")
        for table in metadata.sorted_tables:
            read = written = counts[table.name] = 0
            async for rows in _pages(reading, table):
                await writing.execute(table.insert(), [row._asdict() for row in rows])
                counts[table.name] += len(rows)
                read += _digest(rows)
            async for rows in _pages(writing, table):
                written += _digest(rows)
            if written != read:
                raise SetupError(f"The copy of the table {table.name} differs, so nothing was copied.")
    return counts


async def _pages(connection: AsyncConnection, table: sa.Table) -> AsyncIterator[Sequence[Any]]:
    async with connection.stream(sa.select(table)) as result:
        try:
            async for rows in result.partitions(ROWS_AT_ONCE):
                yield rows
        except ValueError:
            raise SetupError(
                f"A row of {table.name} holds broken JSON, so nothing was copied. Mend or delete it."
            ) from None


def _digest(rows: Sequence[Any]) -> int:
    """A sum, since the two databases need not return the rows in the same order."""
    return sum(int.from_bytes(hashlib.sha256(json.dumps(tuple(row)).encode()).digest()) for row in rows)
