"""Seasons and their points, in SQL."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import seasons as rule
from bot.core.performances import Finish, Performance
from bot.core.table import Occupant
from bot.runtime import names
from bot.runtime.seasons import Season, SeasonScore
from bot.storage import reading
from bot.storage.backend import Backend
from bot.storage.schema import season_scores, seasons

_add = insert(season_scores)
_ADD_POINTS = _add.on_conflict_do_update(
    index_elements=list(season_scores.primary_key),
    set_={key: _add.excluded[key] for key in ("name", "username")}
    | {key: season_scores.c[key] + _add.excluded[key] for key in ("points", "games", "wins")},
)


class SqlSeasons:
    def __init__(self, database: Backend) -> None:
        self._database = database

    async def latest(self, guild: int, game: str, limit: int) -> Sequence[Season]:
        query = sa.select(seasons).filter_by(guild=guild, game=game).order_by(seasons.c.began_at.desc())
        async with self._database.transaction() as connection:
            complaint = "A season is damaged, so it is left out"
            return await reading.sound(connection, query.limit(limit), Season._make, complaint)

    async def begin(self, season: Season) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(seasons.insert(), season._asdict())

    async def end(self, season: int, at: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(seasons.update().filter_by(id=season, ended_at=None).values(ended_at=at))

    async def table(self, season: int) -> Sequence[SeasonScore]:
        of = season_scores.c
        query = sa.select(season_scores).filter_by(season_id=season)
        query = query.order_by(of.points.desc(), of.wins.desc(), of.games, of.user_id)
        async with self._database.transaction() as connection:
            rows = await reading.sound(
                connection, query, lambda row: row, "A score is damaged, so it is left out"
            )
        people = names.distinct([Occupant(row.user_id, row.name, username=row.username) for row in rows])
        places: dict[tuple[int, int], int] = {}
        return [
            SeasonScore(
                places.setdefault((r.points, r.wins), at), r.user_id, p.name, r.points, r.games, r.wins
            )
            for at, (r, p) in enumerate(zip(rows, people, strict=True), 1)
        ]


async def add_points(connection: AsyncConnection, finish: Finish, kept: Sequence[Performance]) -> None:
    """A game counts for the season in which it ends."""
    table = finish.table
    running = sa.select(seasons.c.id).filter_by(guild=table.guild, game=table.game, ended_at=None)
    if rule.counts(finish) and (season := await connection.scalar(running)):
        people = {occupant.user: occupant for occupant in table.occupants}
        rows = [
            {"season_id": season, "user_id": each.user, "points": rule.points(each), "games": 1}
            | {"wins": int(each.won), "name": people[each.user].display_name}
            | {"username": people[each.user].username}
            for each in kept
        ]
        await connection.execute(_ADD_POINTS, rows)
