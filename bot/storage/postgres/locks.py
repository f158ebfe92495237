"""PostgreSQL's advisory locks, which say who plays which shards. Each ends with its connection."""

from enum import IntEnum

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.runtime.cluster.shards import Shards


class Lock(IntEnum):
    """The first half of a key. Releases that run side by side must agree on these."""

    # Held for one transaction, by a process that is migrating or taking shards.
    DOOR = 0x4D414600
    # Shared by all who play, with their shard count. Under two counts, two shards could hold one server.
    COUNT = 0x4D414601
    SHARD = 0x4D414602
    IDENTIFY = 0x4D414603
    # Held for one transaction: an erasure and the end of a game must each see what the other stored.
    ERASURE = 0x4D414604


_HELD = sa.text(
    "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = :kind "
    "AND objsubid = 2 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


async def for_transaction(connection: AsyncConnection, lock: Lock, *, shared: bool = False) -> None:
    """On SQLite there is nothing to do: its transactions take turns anyway."""
    if connection.dialect.name == "postgresql":
        await _call(connection, "pg_advisory_xact_lock" + "_shared" * shared, lock, 0)


async def held(connection: AsyncConnection, lock: Lock) -> set[int]:
    return set(await connection.scalars(_HELD, {"kind": lock.value}))


async def take(connection: AsyncConnection, lock: Lock, number: int) -> bool:
    return await _call(connection, "pg_try_advisory_lock", lock, number)


async def release(connection: AsyncConnection, lock: Lock, number: int) -> None:
    await _call(connection, "pg_advisory_unlock", lock, number)


async def take_shards(connection: AsyncConnection, shards: Shards) -> bool:
    """All or none, so that two standbys never end up with half each. Call it behind the door."""
    for shard in shards.ids:
        if not await take(connection, Lock.SHARD, shard):
            await connection.execute(sa.select(sa.func.pg_advisory_unlock_all()))
            return False
    await _call(connection, "pg_advisory_lock_shared", Lock.COUNT, shards.total)
    return True


async def _call(connection: AsyncConnection, function: str, lock: Lock, number: int) -> bool:
    return bool(await connection.scalar(sa.select(getattr(sa.func, function)(lock.value, number))))
