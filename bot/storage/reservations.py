"""Keeps a person alive at one table of a game, whichever processes the tables belong to."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.runtime.store import BusyElsewhereError, Reservation
from bot.storage.schema import reservations, tables
from bot.storage.writer import Row

ADD = insert(reservations).on_conflict_do_nothing()


def rows_of(reservation: Reservation) -> list[Row]:
    # Sorted, so that two processes that want the same people do not wait for each other.
    return [
        {"user_id": user, "game": reservation.game, "table_id": reservation.table}
        for user in sorted(reservation.new)
    ]


async def save(connection: AsyncConnection, rows: Sequence[Row]) -> None:
    every: list[Reservation] = [row["reservation"] for row in rows]
    for reservation in every:
        freed = reservations.c.user_id.not_in(reservation.busy)
        await connection.execute(
            reservations.delete().where(reservations.c.table_id == reservation.table, freed)
        )
    for reservation in (reservation for reservation in every if reservation.new):
        await connection.execute(ADD, rows_of(reservation))
        holders = (
            sa.select(tables.c.id, tables.c.channel)
            .join_from(reservations, tables)
            .where(
                reservations.c.game == reservation.game,
                reservations.c.user_id.in_(reservation.new),
            )
        )
        found = (await connection.execute(holders)).all()
        if other := next((row for row in found if row.id != reservation.table), None):
            raise BusyElsewhereError(other.channel)
        if len(found) < len(reservation.new):
            # The other table let them go between the two statements.
            await save(connection, [{"reservation": reservation}])
