"""The runtime's store, in SQL."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.commands import Interruption
from bot.core.events import Event
from bot.core.game import Game
from bot.core.table import Setup, Status, Table
from bot.runtime.calendar import Calendar, PlanStage
from bot.runtime.cluster.shards import WHOLE, Shards
from bot.runtime.people import People
from bot.runtime.restraints import Before, Restraint, RestraintKind
from bot.runtime.rooms import Rooms
from bot.runtime.seasons import Seasons
from bot.runtime.store import Change, Reservation, StoredTable
from bot.runtime.subscriptions import Subscriptions
from bot.storage import damage, loading, reading, reservations, results, rows, schema
from bot.storage.backend import Backend, owned, upsert
from bot.storage.calendar import SqlCalendar
from bot.storage.people import SqlPeople
from bot.storage.rooms import SqlRooms
from bot.storage.seasons import SqlSeasons
from bot.storage.subscriptions import SqlSubscriptions
from bot.storage.writer import Row, Step, Write, Writer

log = logging.getLogger(__name__)

LOADED_AT_ONCE = 50


def _delete_one(table: sa.Table) -> sa.Executable:
    return table.delete().where(*(column == sa.bindparam(column.name) for column in table.primary_key))


def _delete_of_table(table: sa.Table) -> sa.Executable:
    return table.delete().where(table.c.table_id == sa.bindparam("target"))


_THE_TABLE = schema.tables.c.id == sa.bindparam("target")

_ORDER: tuple[Step, ...] = (
    SAVE_TABLE := upsert(schema.tables),
    CLEAR_OCCUPANTS := _delete_of_table(schema.occupants),
    ADD_OCCUPANT := schema.occupants.insert(),
    CLEAR_SCORES := _delete_of_table(schema.scores),
    ADD_SCORE := schema.scores.insert(),
    CLEAR_VOTES := _delete_of_table(schema.votes),
    ADD_VOTE := schema.votes.insert(),
    CLEAR_GUESSES := _delete_of_table(schema.guesses),
    ADD_GUESS := schema.guesses.insert(),
    CLEAR_WILLS := _delete_of_table(schema.wills),
    ADD_WILL := schema.wills.insert(),
    CLEAR_LATECOMERS := _delete_of_table(schema.latecomers),
    ADD_LATECOMER := schema.latecomers.insert(),
    CARRY_OUT_PLAN := schema.plans.update()
    .where(schema.plans.c.id == sa.bindparam("target"))
    .values(stage=PlanStage.OPENED),
    ADD_EVENT := schema.events.insert(),
    CLEAR_RESERVATIONS := _delete_of_table(schema.reservations),
    reservations.save,
    reservations.ADD,
    results.save,
    SAVE_ITEM := upsert(schema.outbox),
    SAVE_REACTIONS := upsert(schema.reactions),
    CLEAR_ITEMS := _delete_of_table(schema.outbox),
    CLEAR_REACTIONS := _delete_of_table(schema.reactions),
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
    def __init__(self, database: Backend, games: Sequence[Game[Any]], shards: Shards = WHOLE) -> None:
        self._database = database
        self.shards = shards
        self.shared = database.shared
        self.rooms: Rooms = SqlRooms(database)
        self.people: People = SqlPeople(database)
        self.calendar: Calendar = SqlCalendar(database, shards)
        self.seasons: Seasons = SqlSeasons(database)
        self.subscriptions: Subscriptions = SqlSubscriptions(database)
        self._games = {game.key: game for game in games}
        self._loader = loading.Loader(games)
        self._writer = Writer(database, _ORDER)

    async def drain(self) -> None:
        await self._writer.drain()

    async def commit(self, change: Change) -> None:
        await self._writer.write(_write_of(change))

    async def restore_reservations(self, every: Sequence[Reservation]) -> None:
        await self._writer.write(
            {reservations.ADD: [row for reservation in every for row in reservations.rows_of(reservation)]}
        )

    async def retire(self, table: Table) -> None:
        retiring = (CLEAR_GUESSES, CLEAR_WILLS, CLEAR_ITEMS, CLEAR_REACTIONS, RETIRE_TABLE)
        statements = retiring if table.dealt else (DELETE_TABLE,)
        await self._writer.write({statement: [{"target": table.id}] for statement in statements})

    async def load(self) -> list[StoredTable]:
        tables = schema.tables.c
        ours = sa.select(tables.id).where(tables.active, owned(tables.guild, self.shards))
        async with self._database.transaction() as connection:
            ids = list(await connection.scalars(ours.order_by(tables.opened_at)))
        saved = []
        # The rows of thousands of games would take more memory than the games.
        for first in range(0, len(ids), LOADED_AT_ONCE):
            async with self._database.transaction() as connection:
                found = await reading.read(connection, ids[first : first + LOADED_AT_ONCE], loading.OF_A_GAME)
            saved += [await self._game_or_farewell(raw) for raw in found]
        rows.forget_shared()
        return saved

    async def _game_or_farewell(self, raw: reading.RawRows) -> StoredTable:
        try:
            return self._loader.game(raw)
        except ValueError as error:
            _report(raw, error, "it is closed")
        farewell, damaged = damage.farewell(raw, self._games), [{"target": raw.table_id}]
        notice = _write_of(Change(farewell.table.id, farewell.table, outgoing=farewell.outgoing))
        await self._writer.write({**notice, CLEAR_RESERVATIONS: damaged, RETIRE_TABLE: damaged})
        return farewell

    async def latest(self, table_id: int) -> Table | None:
        this = schema.tables.alias("this").c
        return await self._latest(this.guild, this.channel, this.game, this.id == table_id)

    async def latest_in(self, guild: int, channel: int, game: str, since: float) -> Table | None:
        return await self._latest(guild, channel, game, schema.results.c.ended_at > since)

    async def _latest(self, guild: object, channel: object, game: object, only: Any) -> Table | None:
        tables, ended = schema.tables, schema.results
        last = (
            sa.select(tables.c.id)
            .join_from(ended, tables, tables.c.id == ended.c.table_id)
            .where(ended.c.guild == guild, ended.c.game == game, tables.c.channel == channel, only)
            # A game that broke added nothing to the evening, and its settings may be what broke it.
            .where(tables.c.interruption.is_distinct_from(Interruption.FAULT))
            .order_by(ended.c.ended_at.desc())
            .limit(1)
        )
        async with self._database.transaction() as connection:
            for raw in await reading.read(
                connection, list(await connection.scalars(last)), loading.OF_A_TABLE
            ):
                try:
                    return await _without_the_erased(connection, self._loader.table(raw))
                except ValueError as error:
                    _report(raw, error, "it has no rematch")
        return None

    async def ending(self, table_id: int) -> tuple[Table, Event] | None:
        events = schema.events.c
        last = sa.select(schema.events).where(events.table_id == table_id).order_by(events.number.desc())
        async with self._database.transaction() as connection:
            row = (await connection.execute(last.limit(1))).first()
            for raw in await reading.read(connection, [table_id] if row else [], loading.OF_A_TABLE):
                try:
                    ended = self._loader.ending(raw, row)
                    return ended and (await _without_the_erased(connection, ended[0]), ended[1])
                except ValueError as error:
                    _report(raw, error, "its ending cannot be shown")
        return None

    async def stop_waiting(self, table_id: int, user: int) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(schema.latecomers.delete().filter_by(table_id=table_id, user_id=user))

    async def end_waiting(self, guild: int, channel: int) -> None:
        finished = sa.select(schema.tables.c.id).filter_by(guild=guild, channel=channel, status=Status.OVER)
        async with self._database.transaction() as connection:
            await connection.execute(
                schema.latecomers.delete().where(schema.latecomers.c.table_id.in_(finished))
            )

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
        complaint = (
            f"Server {guild}'s defaults are damaged, so it plays by the config until they are set again"
        )
        async with self._database.transaction() as connection:
            found = await reading.sound(connection, query, self._loader.setup, complaint)
        return found[0] if found else Setup(None, {})

    async def save_server_setup(self, guild: int, game: str, setup: Setup) -> None:
        await self._writer.write({SAVE_SERVER_SETUP: [{"guild": guild, "game": game, **setup._asdict()}]})

    async def presets(self, guild: int, game: str) -> dict[str, Mapping[str, Any]]:
        query = sa.select(schema.presets).filter_by(guild=guild, game=game).order_by(schema.presets.c.name)
        complaint = f"A preset is damaged, so server {guild} is not offered it"
        async with self._database.transaction() as connection:
            return dict(
                await reading.sound(
                    connection, query, lambda row: (row.name, self._loader.settings(row)), complaint
                )
            )

    async def save_preset(self, guild: int, game: str, name: str, settings: Mapping[str, Any] | None) -> None:
        key = {"guild": guild, "game": game, "name": name}
        await self._writer.write(
            {DROP_PRESET: [key]} if settings is None else {SAVE_PRESET: [{**key, "settings": settings}]}
        )

    async def restraints(self) -> dict[Restraint, Before]:
        query = sa.select(schema.restraints).where(owned(schema.restraints.c.guild, self.shards))
        complaint = (
            "A restraint is damaged, so a mute or a channel's permission may have to be undone by hand"
        )
        async with self._database.transaction() as connection:
            return dict(await reading.sound(connection, query, _restraint_from, complaint))

    async def save_restraint(self, restraint: Restraint, before: Before) -> None:
        row = {**restraint._asdict(), "allowed_before": before.allowed, "denied_before": before.denied}
        await self._writer.write({SAVE_RESTRAINT: [row]})

    async def drop_restraint(self, restraint: Restraint) -> None:
        await self._writer.write({DROP_RESTRAINT: [restraint._asdict()]})


def _restraint_from(row: Any) -> tuple[Restraint, Before]:
    restraint = Restraint(row.guild, RestraintKind(row.kind), row.channel, row.target)
    return restraint, Before(row.allowed_before, row.denied_before)


def _report(raw: reading.RawRows, error: ValueError, outcome: str) -> None:
    log.error(
        "The game is damaged, so %s. Its rows stay in the database, under the id %s. %s.",
        outcome,
        raw.table_id,
        str(error) if isinstance(error, reading.DamageError) else "A value makes no sense",
        exc_info=error,
        extra={"table": raw.table_id},
    )


def _write_of(change: Change) -> Write:
    table_id = change.table_id
    write: dict[Step, Sequence[Row]] = {
        ADD_EVENT: [
            rows.entry_row(table_id, *each) for each in enumerate(change.entries, change.first_entry)
        ],
        SAVE_ITEM: [rows.item_row(item) for item in change.outgoing],
        SAVE_REACTIONS: [
            {"table_id": table_id, "ballot": ballot, "seat": seat, "standing": standing}
            for (ballot, seat), standing in change.reactions.items()
        ],
    }
    if change.table is not None:
        write[SAVE_TABLE] = [rows.table_row(change.table)]
        write[CLEAR_OCCUPANTS] = write[CLEAR_SCORES] = write[CLEAR_VOTES] = [{"target": table_id}]
        write[ADD_OCCUPANT] = rows.occupant_rows(change.table)
        write[ADD_SCORE] = rows.score_rows(change.table)
        write[ADD_VOTE] = rows.vote_rows(change.table)
        for clear, add, rows_of in (
            (CLEAR_GUESSES, ADD_GUESS, rows.guess_rows),
            (CLEAR_WILLS, ADD_WILL, rows.will_rows),
            (CLEAR_LATECOMERS, ADD_LATECOMER, rows.latecomer_rows),
        ):
            if (kept := rows_of(change.table)) or (change.had and rows_of(change.had)):
                write[clear], write[add] = [{"target": table_id}], kept
    if change.plan is not None:
        write[CARRY_OUT_PLAN] = [{"target": change.plan}]
    if change.finish is not None:
        write[results.save] = [{"finish": change.finish}]
    if change.reservation is not None:
        write[reservations.save] = [{"reservation": change.reservation}]
    return write


async def _without_the_erased(connection: AsyncConnection, table: Table) -> Table:
    """Nothing may be carried on of someone whose erasure has yet to reach this table."""
    users = {*table.people, *(s.user for s in table.evening.scores), *(w.user for w in table.latecomers)}
    users |= {table.narrator} if table.narrator else set()
    erasures = schema.erasures.c
    asked = sa.select(erasures.user_id).where(erasures.table_id == table.id, erasures.user_id.in_(users))
    erased = set(await connection.scalars(asked))
    return replace(
        table,
        evening=table.evening._replace(scores=tuple(s for s in table.evening.scores if s.user not in erased)),
        occupants=tuple(replace(o, left=True) if o.user in erased else o for o in table.occupants),
        latecomers=tuple(each for each in table.latecomers if each.user not in erased),
        narrator_left=table.narrator_left or table.narrator in erased,
    )
