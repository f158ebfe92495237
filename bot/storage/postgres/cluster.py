"""The bus between processes: a table for what must arrive, and LISTEN/NOTIFY for the rest."""

import json
from collections.abc import Callable, Collection, Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.table import Status
from bot.runtime.cluster.bus import ForwardedEvent, SeatedAt, Signal
from bot.runtime.cluster.shards import Shards
from bot.storage.backend import owned
from bot.storage.postgres import locks
from bot.storage.postgres.database import CHANNEL, Postgres
from bot.storage.postgres.locks import Lock
from bot.storage.schema import forwarded_events, occupants, reservations, tables
from bot.storage.writer import Writer

_DROP = forwarded_events.delete().where(forwarded_events.c.id == sa.bindparam("target"))


class SqlClusterBus:
    def __init__(self, database: Postgres, shards: Shards) -> None:
        self._database = database
        self._shards = shards
        self._writer = Writer(database, (_DROP,))

    async def places(self, users: Collection[int]) -> dict[int, list[SeatedAt]]:
        reservation = (reservations.c.table_id == tables.c.id) & (
            reservations.c.user_id == occupants.c.user_id
        )
        busy = reservations.c.user_id.is_not(None)
        query = (
            sa.select(occupants.c.user_id, *tables.c["id", "game", "guild", "channel"])
            .add_columns(tables.c.status == Status.PLAYING, busy)
            .select_from(occupants.join(tables).outerjoin(reservations, reservation))
            .where(occupants.c.user_id.in_(users), ~occupants.c.has_left)
            .where(tables.c.active, tables.c.status != Status.OVER)
            .order_by(busy.desc(), tables.c.opened_at.desc())
        )
        found: dict[int, list[SeatedAt]] = {user: [] for user in users}
        async with self._database.transaction() as connection:
            for user, *place in await connection.execute(query):
                found[user].append(SeatedAt(*place))
        return found

    async def guilds(self, table_ids: Collection[int]) -> dict[int, int]:
        # The ids come from buttons, which need not be ours.
        possible = [each for each in table_ids if 0 < each < 1 << 63]
        if not possible:
            return {}
        query = sa.select(tables.c.id, tables.c.guild).where(tables.c.id.in_(possible), tables.c.active)
        async with self._database.transaction() as connection:
            return {row.id: row.guild for row in await connection.execute(query)}

    async def send(self, batch: Sequence[ForwardedEvent]) -> None:
        rows = [
            {"guild": p.guild, "user_id": p.user, "event": p.event, "data": json.dumps(p.data), "at": p.at}
            for p in batch
        ]
        async with self._database.transaction() as connection:
            await connection.execute(forwarded_events.insert(), rows)
            for shard in {self._shards.of(forwarded.guild) for forwarded in batch}:
                await _notify(connection, Signal.EVENTS_WAITING, shard)

    async def waiting(self) -> list[ForwardedEvent]:
        query = (
            sa.select(forwarded_events)
            .where(owned(forwarded_events.c.guild, self._shards))
            .order_by(forwarded_events.c.id)
        )
        async with self._database.transaction() as connection:
            found = await connection.execute(query)
        return [ForwardedEvent(r.user_id, r.event, json.loads(r.data), r.at, r.guild, r.id) for r in found]

    async def drop(self, batch: Sequence[ForwardedEvent]) -> None:
        await self._writer.write({_DROP: [{"target": forwarded.id} for forwarded in batch]})

    async def expire(self, before: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(forwarded_events.delete().where(forwarded_events.c.at < before))

    async def signal(self, signal: Signal, value: int) -> None:
        async with self._database.transaction() as connection:
            await _notify(connection, signal, value)

    def listen(self, signal: Signal, hear: Callable[[int], None]) -> None:
        def notified(text: str) -> None:
            name, _, value = text.partition(" ")
            if name == signal and value.isdecimal():
                hear(int(value))

        self._database.listeners.append(notified)

    async def reserve_identify(self, lane: int) -> bool:
        async with self._database.transaction() as connection:
            return await locks.take(connection, Lock.IDENTIFY, lane)

    async def release_identify(self, lane: int) -> None:
        async with self._database.transaction() as connection:
            await locks.release(connection, Lock.IDENTIFY, lane)


async def _notify(connection: AsyncConnection, signal: Signal, value: int) -> None:
    await connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{signal} {value}")))
