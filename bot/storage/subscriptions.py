"""Who is pinged when a lobby opens, in SQL."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from bot.storage.backend import Backend
from bot.storage.schema import subscriptions


class SqlSubscriptions:
    def __init__(self, database: Backend) -> None:
        self._database = database

    async def users(self, guild: int, game: str) -> Sequence[int]:
        query = sa.select(subscriptions.c.user_id).filter_by(guild=guild, game=game)
        async with self._database.transaction() as connection:
            return list(await connection.scalars(query))

    async def add(self, guild: int, game: str, user: int, channel: int) -> None:
        add = insert(subscriptions).values(guild=guild, game=game, user_id=user, channel=channel, pinged_at=0)
        async with self._database.transaction() as connection:
            await connection.execute(
                add.on_conflict_do_update(
                    index_elements=list(subscriptions.primary_key), set_={"channel": channel}
                )
            )

    async def remove(self, guild: int, game: str, user: int) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(subscriptions.delete().filter_by(guild=guild, game=game, user_id=user))

    async def take(
        self, guild: int, game: str, skip: Collection[int], since: float, now: float, asked_in: int | None
    ) -> list[int]:
        of = subscriptions.c
        due = [of.guild == guild, of.game == game, of.pinged_at < since, of.user_id.not_in(skip)]
        due += [] if asked_in is None else [of.channel == asked_in]
        async with self._database.transaction() as connection:
            users = sorted(await connection.scalars(sa.select(of.user_id).where(*due)))
            if users:
                await connection.execute(subscriptions.update().where(*due).values(pinged_at=now))
        return users
