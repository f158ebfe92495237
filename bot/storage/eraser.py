"""Erases a person or a server, in transactions short enough for running games not to notice."""

import asyncio
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.gender import Gender
from bot.core.table import FORGOTTEN, NO_SERVER
from bot.runtime.cluster.shards import WHOLE, Shards
from bot.storage import calendar, schema
from bot.storage.backend import Backend, owned
from bot.storage.postgres import locks
from bot.storage.schema import departures, dm_channels, erasures, occupants, people, tables, votes

# Each has rows on a dozen pages, which a commit must write twice.
SEATS_AT_ONCE = 12
# Fewer, since each takes its journal along.
TABLES_AT_ONCE = 10
# Without a pause, the next batch would take the one connection back before a waiting game wakes.
PAUSE_SECONDS = 0.005

_OF_SERVERS = (
    *(schema.ratings, schema.server_setups, schema.presets, schema.restraints),
    *(schema.plans, schema.subscriptions, schema.seasons, schema.achievements),
)
# A person's rows in these belong to no table of play, and go at once.
_OF_PEOPLE = (
    *(schema.ratings, people, schema.rooms),
    *(schema.sign_ups, schema.subscriptions, schema.season_scores, schema.achievements),
)


class SqlEraser:
    def __init__(self, database: Backend, shards: Shards = WHOLE) -> None:
        """People are erased everywhere, and servers only on these shards."""
        self._database = database
        self._shards = shards

    async def request(self, user: int) -> list[tuple[int, int]]:
        in_a_vote = (votes.c.user_id == user) | (votes.c.target == user)
        known_at = sa.union(
            *(
                sa.select(t.c.user_id, t.c.table_id).filter_by(user_id=user)
                for t in (occupants, schema.scores, schema.guesses, schema.latecomers)
            ),
            sa.select(sa.literal(user, sa.BigInteger), votes.c.table_id).where(in_a_vote),
            sa.select(tables.c.narrator, tables.c.id).where(tables.c.narrator == user),
        )
        mark = insert(erasures).from_select(["user_id", "table_id"], known_at).on_conflict_do_nothing()
        marked = sa.exists().where(erasures.c.user_id == user, erasures.c.table_id == tables.c.id)
        still_open = sa.select(tables.c.guild, tables.c.channel).distinct().where(tables.c.active, marked)
        async with self._database.transaction() as connection:
            await locks.for_transaction(connection, locks.Lock.ERASURE)
            await connection.execute(mark)
            signed_up = sa.select(schema.sign_ups.c.plan_id).filter_by(user_id=user)
            await connection.execute(calendar.revised(schema.plans.c.id.in_(signed_up)))
            await connection.execute(schema.plans.update().filter_by(organiser=user).values(organiser=None))
            for table in _OF_PEOPLE:
                await connection.execute(table.delete().filter_by(user_id=user))
            # Those of closed tables may be thousands, and go with their seats.
            at_open_tables = schema.performances.c.table_id.in_(sa.select(tables.c.id).where(tables.c.active))
            await connection.execute(
                schema.performances.delete().filter_by(user_id=user).where(at_open_tables)
            )
            await _complete(connection, user)
            return [(guild, channel) for guild, channel in await connection.execute(still_open)]

    async def sweep(self, user: int | None = None) -> set[int]:
        # An open table is held in memory, and would write the person back.
        closed = ~sa.exists().where(tables.c.id == erasures.c.table_id, tables.c.active)
        due = sa.select(erasures).where(closed).limit(SEATS_AT_ONCE)
        if user is not None:
            due = due.where(erasures.c.user_id == user)
        complete: set[int] = set()
        while True:
            async with self._database.transaction() as connection:
                # The lock holds up every process, so it is not taken for nothing.
                if not await connection.scalar(sa.select(due.exists())):
                    return complete
                await locks.for_transaction(connection, locks.Lock.ERASURE)
                rows = (await connection.execute(due)).all()
                for each in {row.user_id for row in rows}:
                    await _unseat(connection, each, [row.table_id for row in rows if row.user_id == each])
                    if await _complete(connection, each):
                        complete.add(each)
            if len(rows) < SEATS_AT_ONCE:
                return complete
            await self._give_way()

    async def pending(self) -> bool:
        async with self._database.transaction() as connection:
            return await connection.scalar(sa.select(erasures.c.user_id).limit(1)) is not None

    async def note_servers(self, present: Collection[int], now: float) -> dict[int, float]:
        ours = owned(departures.c.guild, self._shards)
        async with self._database.transaction() as connection:
            known = {g for table in (tables, *_OF_SERVERS) for g in await connection.scalars(_guilds(table))}
            # A damaged game is kept as it was, and on SQLite its server may then be no number.
            known = {guild for guild in known if isinstance(guild, int)}
            noted = {
                row.guild: row.since for row in await connection.execute(sa.select(departures).where(ours))
            }
            gone = {
                guild: noted.get(guild, now) for guild in filter(self._shards.owns, known.difference(present))
            }
            if gone != noted:
                await connection.execute(departures.delete().where(ours))
                if gone:
                    rows = [{"guild": guild, "since": since} for guild, since in gone.items()]
                    await connection.execute(departures.insert(), rows)
        return gone

    async def purge_server(self, guild: int) -> None:
        async with self._database.transaction() as connection:
            for table in _OF_SERVERS:
                await connection.execute(table.delete().filter_by(guild=guild))
        # Chosen now, so that if the bot is invited back meanwhile, the new games stay.
        async with self._database.transaction() as connection:
            closed = sa.select(tables.c.id).where(tables.c.guild == guild, ~tables.c.active)
            doomed = list(await connection.scalars(closed))
        for start in range(0, len(doomed), TABLES_AT_ONCE):
            await self._give_way()
            async with self._database.transaction() as connection:
                await _drop_tables(connection, doomed[start : start + TABLES_AT_ONCE])

    async def scrub(self) -> bool:
        return await self._database.scrub()

    async def _give_way(self) -> None:
        await asyncio.sleep(PAUSE_SECONDS)
        await self._database.flush()
        await asyncio.sleep(PAUSE_SECONDS)


async def _unseat(connection: AsyncConnection, user: int, table_ids: Sequence[int]) -> None:
    """The seat stays, so that the game is whole for everyone else."""
    seats = occupants.update().where(occupants.c.user_id == user, occupants.c.table_id.in_(table_ids))
    await connection.execute(
        seats.values(
            user_id=FORGOTTEN.user, name=FORGOTTEN.name, username=FORGOTTEN.username, gender=FORGOTTEN.gender
        )
    )
    hosted = tables.update().where(tables.c.host == user, tables.c.id.in_(table_ids))
    await connection.execute(hosted.values(host=None))
    narrated = tables.update().where(tables.c.narrator == user, tables.c.id.in_(table_ids))
    await connection.execute(narrated.values(narrator=None, narrator_name=""))
    # Only a table that was closed as damaged still has votes.
    await connection.execute(votes.delete().where(votes.c.table_id.in_(table_ids)))
    beside_seats = (schema.scores, schema.guesses, schema.wills, schema.latecomers)
    for table in (*beside_seats, schema.outbox, schema.performances, erasures):
        await connection.execute(
            table.delete().where(table.c.user_id == user, table.c.table_id.in_(table_ids))
        )
    # A tutorial is nobody else's, and its channel is their DM.
    await connection.execute(tables.delete().where(tables.c.guild == NO_SERVER, tables.c.id.in_(table_ids)))


async def _complete(connection: AsyncConnection, user: int) -> bool:
    """The DM channel goes last, since an open table still writes to it."""
    if await connection.scalar(sa.select(sa.exists().where(erasures.c.user_id == user))):
        return False
    for table in (dm_channels, schema.forwarded_events):
        await connection.execute(table.delete().filter_by(user_id=user))
    # An open table may have given them hints. A gender was chosen after they asked, and so it stays.
    await connection.execute(people.delete().filter_by(user_id=user, gender=Gender.NEITHER))
    await connection.execute(people.update().filter_by(user_id=user).values(hints=""))
    return True


async def _drop_tables(connection: AsyncConnection, table_ids: Sequence[int]) -> None:
    seated = sa.select(occupants.c.user_id).distinct().where(occupants.c.table_id.in_(table_ids))
    # A tutorial needs a DM channel, but is no game: pronouns neither go with it nor stay for it.
    on_a_server = sa.and_(occupants.c.table_id == tables.c.id, tables.c.guild != NO_SERVER)
    kept_for = {dm_channels: sa.true(), people: on_a_server}
    users = {table: list(await connection.scalars(seated.where(seat))) for table, seat in kept_for.items()}
    await connection.execute(tables.delete().where(tables.c.id.in_(table_ids)))
    for table, seat in kept_for.items():
        plays_elsewhere = sa.exists().where(occupants.c.user_id == table.c.user_id, seat)
        await connection.execute(table.delete().where(table.c.user_id.in_(users[table]), ~plays_elsewhere))


def _guilds(table: sa.Table) -> sa.Select[Any]:
    return sa.select(table.c.guild).distinct()
