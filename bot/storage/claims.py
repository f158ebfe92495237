"""Keeps a person alive at one table of a game, whichever processes the tables belong to."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.runtime.store import BusyElsewhereError, Claim
from bot.storage.schema import claims, tables
from bot.storage.writer import Row

ADD = insert(claims).on_conflict_do_nothing()


def rows_of(claim: Claim) -> list[Row]:
    # Sorted, so that two processes that want the same people do not wait for each other.
    return [{"user_id": user, "game": claim.game, "table_id": claim.table} for user in sorted(claim.new)]


async def record(connection: AsyncConnection, rows: Sequence[Row]) -> None:
    every: list[Claim] = [row["claim"] for row in rows]
    for claim in every:
        freed = claims.c.user_id.not_in(claim.busy)
        await connection.execute(claims.delete().where(claims.c.table_id == claim.table, freed))
    for claim in (claim for claim in every if claim.new):
        await connection.execute(ADD, rows_of(claim))
        holders = (
            sa.select(tables.c.id, tables.c.channel)
            .join_from(claims, tables)
            .where(claims.c.game == claim.game, claims.c.user_id.in_(claim.new))
        )
        found = (await connection.execute(holders)).all()
        if other := next((row for row in found if row.id != claim.table), None):
            raise BusyElsewhereError(other.channel)
        if len(found) < len(claim.new):
            # The other table let them go between the two statements.
            await record(connection, [{"claim": claim}])
