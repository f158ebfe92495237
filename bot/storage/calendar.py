"""Plans, their sign-ups and the podiums that are due, in SQL."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import evening
from bot.core.performances import Finish
from bot.core.table import Occupant
from bot.runtime.calendar import Plan, PlanStage, Podium
from bot.runtime.cluster.shards import Shards
from bot.storage import reading
from bot.storage.backend import Backend, owned, upsert
from bot.storage.schema import plans, podiums, sign_ups


class SqlCalendar:
    def __init__(self, database: Backend, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def plan_ids(self) -> Sequence[int]:
        async with self._database.transaction() as connection:
            return list(
                await connection.scalars(sa.select(plans.c.id).where(owned(plans.c.guild, self._shards)))
            )

    async def plans(self, guild: int) -> Sequence[Plan]:
        return await self._plans(sa.select(plans).filter_by(guild=guild).order_by(plans.c.starts_at))

    async def plan(self, plan: int) -> Plan | None:
        return next(iter(await self._plans(sa.select(plans).filter_by(id=plan))), None)

    async def add(self, plan: Plan, first: Occupant) -> None:
        await self._run(plans.insert().values(asdict(plan)), _signing_up(plan.id, first, plan.announce_at))

    async def update(self, plan: int, **values: Any) -> None:
        await self._run(plans.update().filter_by(id=plan).values(values))

    async def advance(self, plan: Plan) -> None:
        others = sign_ups.c.user_id != (plan.organiser or 0)
        # An organiser who has just been forgotten must not be written back.
        values = {key: value for key, value in asdict(plan).items() if key != "organiser"}
        await self._run(
            plans.update().filter_by(id=plan.id).values(values),
            sign_ups.delete().where(sign_ups.c.plan_id == plan.id, others),
        )

    async def drop(self, plan: int) -> None:
        await self._run(plans.delete().filter_by(id=plan))

    async def sign_ups(self, plan: int) -> list[Occupant]:
        query = sa.select(sign_ups).filter_by(plan_id=plan).order_by(sign_ups.c.at, sign_ups.c.user_id)
        async with self._database.transaction() as connection:
            return await reading.sound(
                connection,
                query,
                lambda row: Occupant(row.user_id, row.name, username=row.username, tapped_at=None),
                "A sign-up is damaged, so it is left out",
            )

    async def sign_up(self, plan: int, person: Occupant, at: float) -> None:
        await self._run(_signing_up(plan, person, at), revised(plans.c.id == plan))

    async def withdraw(self, plan: int, user: int) -> None:
        await self._run(sign_ups.delete().filter_by(plan_id=plan, user_id=user), revised(plans.c.id == plan))

    async def podiums(self, channel: int | None = None) -> Sequence[Podium]:
        wanted = owned(podiums.c.guild, self._shards) if channel is None else podiums.c.channel == channel
        async with self._database.transaction() as connection:
            complaint = "A podium is damaged, so it is not posted"
            return await reading.sound(connection, sa.select(podiums).where(wanted), Podium._make, complaint)

    async def drop_podium(self, podium: Podium) -> None:
        await self._run(podiums.delete().filter_by(channel=podium.channel, table_id=podium.table_id))

    async def _plans(self, query: sa.Select[Any]) -> Sequence[Plan]:
        async with self._database.transaction() as connection:
            return await reading.sound(connection, query, _plan_from, "A plan is damaged, so it is left out")

    async def _run(self, *statements: sa.Executable) -> None:
        async with self._database.transaction() as connection:
            for statement in statements:
                await connection.execute(statement)


def revised(which: sa.ColumnElement[bool]) -> sa.Executable:
    return plans.update().where(which).values(revision=plans.c.revision + 1)


async def note_evening(connection: AsyncConnection, finish: Finish) -> None:
    """Any game in the channel puts its podium off."""
    table, due = finish.table, finish.evening_ends_at
    if evening.has_podium(table.evening) and finish.outcome:
        await connection.execute(upsert(podiums), Podium(table.channel, table.guild, table.id, due)._asdict())
    else:
        await connection.execute(podiums.update().filter_by(channel=table.channel).values(due=due))


def _signing_up(plan: int, person: Occupant, at: float) -> sa.Executable:
    row = {
        "plan_id": plan,
        "user_id": person.user,
        "name": person.name,
        "username": person.username,
        "at": at,
    }
    return insert(sign_ups).values(row).on_conflict_do_nothing()


def _plan_from(row: Any) -> Plan:
    datetime.fromisoformat(row.local_time)
    return Plan(**row._replace(stage=PlanStage(row.stage))._asdict())
