"""People's genders and first-time hints, in SQL."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from bot.core.gender import Gender
from bot.storage import reading
from bot.storage.backend import Backend
from bot.storage.schema import people

PEOPLE_AT_ONCE = 1000


class SqlPeople:
    def __init__(self, database: Backend) -> None:
        self._database = database

    async def gender(self, user: int) -> Gender:
        return next((row.gender for row in await self._rows([user])), Gender.NEITHER)

    async def save_gender(self, user: int, gender: Gender) -> None:
        save = insert(people).values(user_id=user, gender=gender)
        async with self._database.transaction() as connection:
            await connection.execute(
                save.on_conflict_do_update(index_elements=["user_id"], set_={"gender": gender})
            )

    async def hints(self, users: Collection[int]) -> dict[int, frozenset[str]]:
        found = {row.user_id: frozenset(row.hints.split()) for row in await self._rows(users)}
        return dict.fromkeys(users, frozenset[str]()) | found

    async def add_hint(self, users: Collection[int], hint: str) -> None:
        add = insert(people).values(user_id=sa.bindparam("user"), hints=f"{hint} ")
        add = add.on_conflict_do_update(
            index_elements=["user_id"],
            set_={"hints": people.c.hints + add.excluded.hints},
            where=~(" " + people.c.hints).contains(f" {hint} ", autoescape=True),
        )
        async with self._database.transaction() as connection:
            await connection.execute(add, [{"user": user} for user in sorted(users)])

    async def _rows(self, users: Collection[int]) -> list[Any]:
        wanted, rows = list(users), []
        for first in range(0, len(wanted), PEOPLE_AT_ONCE):
            query = sa.select(people).where(people.c.user_id.in_(wanted[first : first + PEOPLE_AT_ONCE]))
            async with self._database.transaction() as connection:
                rows += await reading.sound(
                    connection,
                    query,
                    lambda row: row._replace(gender=Gender(row.gender)),
                    "A person's row is damaged, so they are treated as new",
                )
        return rows
