"""The runtime's store, in SQL."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.events import Entry, Event
from bot.core.table import Table
from bot.runtime.hands import Mark
from bot.runtime.store import Change, Saved
from bot.storage import rows, schema
from bot.storage.database import Database
from bot.storage.writer import Row, Writer

log = logging.getLogger(__name__)


def _upsert(table: sa.Table) -> sa.Executable:
    statement = insert(table)
    values = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def _delete_of_table(table: sa.Table) -> sa.Executable:
    return table.delete().where(table.c.table_id == sa.bindparam("target"))


_THE_TABLE = schema.tables.c.id == sa.bindparam("target")

_ORDER = (
    SAVE_TABLE := _upsert(schema.tables),
    CLEAR_SITTERS := _delete_of_table(schema.sitters),
    ADD_SITTER := schema.sitters.insert(),
    ADD_EVENT := schema.events.insert(),
    SAVE_POST := _upsert(schema.posts),
    SAVE_MARKS := _upsert(schema.marks),
    CLEAR_POSTS := _delete_of_table(schema.posts),
    CLEAR_MARKS := _delete_of_table(schema.marks),
    RETIRE_TABLE := schema.tables.update().where(_THE_TABLE).values(active=False),
    DELETE_TABLE := schema.tables.delete().where(_THE_TABLE),
    SAVE_DM_CHANNEL := _upsert(schema.dm_channels),
    SAVE_HEARTBEAT := _upsert(schema.heartbeats),
)


class SqlStore:
    def __init__(self, database: Database, events: Mapping[str, Sequence[type[Event]]]) -> None:
        """`events` gives each game's kinds of event."""
        self._database = database
        self._kinds = {game: {kind.__name__: kind for kind in kinds} for game, kinds in events.items()}
        self._writer = Writer(database, _ORDER)

    async def drain(self) -> None:
        await self._writer.drain()

    async def commit(self, change: Change) -> None:
        table_id = change.table_id
        write: dict[sa.Executable, Sequence[Row]] = {
            ADD_EVENT: [
                rows.entry_row(table_id, *each) for each in enumerate(change.entries, change.first_entry)
            ],
            SAVE_POST: [rows.post_row(post) for post in change.posts],
            SAVE_MARKS: [
                {"table_id": table_id, "ballot": ballot, "seat": seat, "standing": standing}
                for (ballot, seat), standing in change.marks.items()
            ],
        }
        if change.table is not None:
            write[SAVE_TABLE] = [rows.table_row(change.table)]
            write[CLEAR_SITTERS] = [{"target": table_id}]
            write[ADD_SITTER] = rows.sitter_rows(change.table)
        await self._writer.write(write)

    async def retire(self, table: Table) -> None:
        statements = (CLEAR_POSTS, CLEAR_MARKS, RETIRE_TABLE) if table.dealt else (DELETE_TABLE,)
        await self._writer.write({statement: [{"target": table.id}] for statement in statements})

    async def load(self) -> list[Saved]:
        async with self._database.transaction() as connection:
            query = sa.select(schema.tables).where(schema.tables.c.active).order_by(schema.tables.c.opened_at)
            tables = (await connection.execute(query)).all()
            sitters, events, posts, marks = [
                await _of_active_tables(connection, table)
                for table in (schema.sitters, schema.events, schema.posts, schema.marks)
            ]
        return [
            Saved(
                rows.table_from(row, sitters[row.id]),
                self._entries(row, events[row.id]),
                [rows.post_from(post) for post in posts[row.id]],
                {(m.ballot, m.seat): tuple(Mark(*mark) for mark in m.standing) for m in marks[row.id]},
            )
            for row in tables
        ]

    async def beat(self, at: float) -> None:
        await self._writer.write({SAVE_HEARTBEAT: [{"shard": 0, "at": at}]})

    async def last_beat(self) -> float | None:
        async with self._database.transaction() as connection:
            at: float | None = await connection.scalar(sa.select(sa.func.min(schema.heartbeats.c.at)))
        return at

    async def dm_channel(self, user: int) -> int | None:
        query = sa.select(schema.dm_channels.c.channel).where(schema.dm_channels.c.user_id == user)
        async with self._database.transaction() as connection:
            channel: int | None = await connection.scalar(query)
        return channel

    async def save_dm_channel(self, user: int, channel: int) -> None:
        await self._writer.write({SAVE_DM_CHANNEL: [{"user_id": user, "channel": channel}]})

    def _entries(self, table: Any, events: Sequence[Any]) -> list[Entry] | None:
        try:
            return [rows.entry_from(event, self._kinds[table.game]) for event in events]
        except (KeyError, ValueError):
            log.exception("The journal of table %x cannot be read", table.id)
            return None


async def _of_active_tables(connection: AsyncConnection, table: sa.Table) -> defaultdict[int, list[Any]]:
    active = sa.select(schema.tables.c.id).where(schema.tables.c.active)
    found = defaultdict(list)
    for row in await connection.execute(
        sa.select(table).where(table.c.table_id.in_(active)).order_by(*table.primary_key)
    ):
        found[row.table_id].append(row)
    return found
