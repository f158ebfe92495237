"""The runtime's store, in SQL."""

import logging
from collections import defaultdict, namedtuple
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.events import Entry, Event
from bot.core.table import Setup, Table
from bot.runtime.hands import Mark
from bot.runtime.restraints import Before, Kind, Restraint
from bot.runtime.shards import WHOLE, Shards
from bot.runtime.store import Change, Claim, Saved
from bot.storage import claims, results, rows, schema
from bot.storage.backend import Backend, owned, upsert
from bot.storage.writer import Row, Step, Writer

log = logging.getLogger(__name__)

LOADED_AT_ONCE = 50


def _delete_one(table: sa.Table) -> sa.Executable:
    return table.delete().where(*(column == sa.bindparam(column.name) for column in table.primary_key))


def _delete_of_table(table: sa.Table) -> sa.Executable:
    return table.delete().where(table.c.table_id == sa.bindparam("target"))


_THE_TABLE = schema.tables.c.id == sa.bindparam("target")

_ORDER: tuple[Step, ...] = (
    SAVE_TABLE := upsert(schema.tables),
    CLEAR_SITTERS := _delete_of_table(schema.sitters),
    ADD_SITTER := schema.sitters.insert(),
    CLEAR_SCORES := _delete_of_table(schema.scores),
    ADD_SCORE := schema.scores.insert(),
    ADD_EVENT := schema.events.insert(),
    claims.record,
    claims.ADD,
    results.record,
    SAVE_POST := upsert(schema.posts),
    SAVE_MARKS := upsert(schema.marks),
    CLEAR_POSTS := _delete_of_table(schema.posts),
    CLEAR_MARKS := _delete_of_table(schema.marks),
    RETIRE_TABLE := schema.tables.update().where(_THE_TABLE).values(active=False),
    DELETE_TABLE := schema.tables.delete().where(_THE_TABLE),
    SAVE_DM_CHANNEL := upsert(schema.dm_channels),
    SAVE_SERVER_SETUP := upsert(schema.server_setups),
    SAVE_RESTRAINT := upsert(schema.restraints),
    DROP_RESTRAINT := _delete_one(schema.restraints),
    SAVE_PRESET := upsert(schema.presets),
    DROP_PRESET := _delete_one(schema.presets),
    SAVE_HEARTBEAT := upsert(schema.heartbeats),
)


class SqlStore:
    def __init__(
        self, database: Backend, events: Mapping[str, Sequence[type[Event]]], shards: Shards = WHOLE
    ) -> None:
        """`events` gives each game's kinds of event."""
        self._database = database
        self.shards = shards
        self.shared = database.shared
        self._kinds = {game: {kind.__name__: kind for kind in kinds} for game, kinds in events.items()}
        self._writer = Writer(database, _ORDER)

    async def drain(self) -> None:
        await self._writer.drain()

    async def commit(self, change: Change) -> None:
        table_id = change.table_id
        write: dict[Step, Sequence[Row]] = {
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
            write[CLEAR_SITTERS] = write[CLEAR_SCORES] = [{"target": table_id}]
            write[ADD_SITTER] = rows.sitter_rows(change.table)
            write[ADD_SCORE] = rows.score_rows(change.table)
        if change.finish is not None:
            write[results.record] = [{"finish": change.finish}]
        if change.claim is not None:
            write[claims.record] = [{"claim": change.claim}]
        await self._writer.write(write)

    async def restore_claims(self, every: Sequence[Claim]) -> None:
        await self._writer.write({claims.ADD: [row for claim in every for row in claims.rows_of(claim)]})

    async def retire(self, table: Table) -> None:
        statements = (CLEAR_POSTS, CLEAR_MARKS, RETIRE_TABLE) if table.dealt else (DELETE_TABLE,)
        await self._writer.write({statement: [{"target": table.id}] for statement in statements})

    async def load(self) -> list[Saved]:
        ours = schema.tables.c.active & owned(schema.tables.c.guild, self.shards)
        async with self._database.transaction() as connection:
            tables = await _tables(connection, ours)
        saved = []
        # The rows of thousands of games would take more memory than the games.
        for first in range(0, len(tables), LOADED_AT_ONCE):
            saved += await self._load(tables[first : first + LOADED_AT_ONCE])
        return saved

    async def _load(self, tables: Sequence[Table]) -> list[Saved]:
        these = schema.tables.c.id.in_([table.id for table in tables])
        async with self._database.transaction() as connection:
            events, posts, marks = [
                await _rows_of(connection, table, these)
                for table in (schema.events, schema.posts, schema.marks)
            ]
        saved = []
        for table in tables:
            hands = {(m.ballot, m.seat): tuple(Mark(*mark) for mark in m.standing) for m in marks[table.id]}
            outbox = [rows.post_from(post) for post in posts[table.id]]
            saved.append(Saved(table, self._entries(table, events[table.id]), outbox, hands))
        return saved

    async def table(self, table_id: int) -> Table | None:
        async with self._database.transaction() as connection:
            table = next(iter(await _tables(connection, schema.tables.c.id == table_id)), None)
            return table and await _without_erased_scores(connection, table)

    async def beat(self, served: Mapping[int, float]) -> None:
        beats = [{"shard_count": self.shards.total, "shard": shard, "at": at} for shard, at in served.items()]
        await self._writer.write({SAVE_HEARTBEAT: beats})

    async def last_beats(self) -> dict[tuple[int, int], float]:
        async with self._database.transaction() as connection:
            found = await connection.execute(sa.select(schema.heartbeats))
        return {(row.shard_count, row.shard): row.at for row in found}

    async def dm_channel(self, user: int) -> int | None:
        query = sa.select(schema.dm_channels.c.channel).where(schema.dm_channels.c.user_id == user)
        async with self._database.transaction() as connection:
            channel: int | None = await connection.scalar(query)
        return channel

    async def save_dm_channel(self, user: int, channel: int) -> None:
        await self._writer.write({SAVE_DM_CHANNEL: [{"user_id": user, "channel": channel}]})

    async def server_setup(self, guild: int, game: str) -> Setup:
        query = sa.select(schema.server_setups).filter_by(guild=guild, game=game)
        async with self._database.transaction() as connection:
            row = (await connection.execute(query)).first()
        return Setup(row.language, row.settings, row.voice) if row else Setup(None, {})

    async def save_server_setup(self, guild: int, game: str, setup: Setup) -> None:
        await self._writer.write({SAVE_SERVER_SETUP: [{"guild": guild, "game": game, **setup._asdict()}]})

    async def presets(self, guild: int, game: str) -> dict[str, Mapping[str, Any]]:
        query = sa.select(schema.presets).filter_by(guild=guild, game=game).order_by(schema.presets.c.name)
        async with self._database.transaction() as connection:
            return {row.name: row.settings for row in await connection.execute(query)}

    async def save_preset(self, guild: int, game: str, name: str, settings: Mapping[str, Any] | None) -> None:
        key = {"guild": guild, "game": game, "name": name}
        await self._writer.write(
            {DROP_PRESET: [key]} if settings is None else {SAVE_PRESET: [{**key, "settings": settings}]}
        )

    async def restraints(self) -> dict[Restraint, Before]:
        async with self._database.transaction() as connection:
            found = await connection.execute(
                sa.select(schema.restraints).where(owned(schema.restraints.c.guild, self.shards))
            )
        return {
            Restraint(row.guild, Kind(row.kind), row.channel, row.target): Before(
                row.allowed_before, row.denied_before
            )
            for row in found
        }

    async def save_restraint(self, restraint: Restraint, before: Before) -> None:
        row = {**restraint._asdict(), "allowed_before": before.allowed, "denied_before": before.denied}
        await self._writer.write({SAVE_RESTRAINT: [row]})

    async def drop_restraint(self, restraint: Restraint) -> None:
        await self._writer.write({DROP_RESTRAINT: [restraint._asdict()]})

    def _entries(self, table: Table, events: Sequence[Any]) -> list[Entry] | None:
        try:
            # Posts name entries by number, so past a gap one would tell its reader another's secret.
            if events and events[-1].number != len(events) - 1:
                raise ValueError("Events are missing")
            return [rows.entry_from(event, self._kinds[table.game]) for event in events]
        except (KeyError, ValueError):
            log.exception("The journal cannot be read", extra={"table": table.id})
            return None


async def _tables(connection: AsyncConnection, which: sa.ColumnElement[bool]) -> list[Table]:
    found = await connection.execute(
        sa.select(schema.tables).where(which).order_by(schema.tables.c.opened_at)
    )
    sitters, scores = [await _rows_of(connection, table, which) for table in (schema.sitters, schema.scores)]
    return [rows.table_from(row, sitters[row.id], scores[row.id]) for row in found]


async def _without_erased_scores(connection: AsyncConnection, table: Table) -> Table:
    """A rematch must not carry on the score of someone whose erasure has yet to reach this table."""
    scores, marks = table.evening.scores, schema.erasures.c
    asked = sa.select(marks.user_id).where(
        marks.table_id == table.id, marks.user_id.in_([score.user for score in scores])
    )
    erased = set(await connection.scalars(asked))
    kept = tuple(score for score in scores if score.user not in erased)
    return replace(table, evening=table.evening._replace(scores=kept))


@cache
def _plain(table: sa.Table) -> Any:
    return namedtuple("Plain", table.columns.keys())


async def _rows_of(
    connection: AsyncConnection, table: sa.Table, which: sa.ColumnElement[bool]
) -> defaultdict[int, list[Any]]:
    """The rows that belong to the chosen tables of play, grouped by their id."""
    chosen = sa.select(schema.tables.c.id).where(which)
    found = defaultdict(list)
    result = await connection.execute(
        sa.select(table).where(table.c.table_id.in_(chosen)).order_by(*table.primary_key)
    )
    # A named tuple's fields are read several times faster than a row's.
    for row in map(_plain(table)._make, result.all()):
        found[row.table_id].append(row)
    return found
