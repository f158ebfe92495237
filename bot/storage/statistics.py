"""Reads the statistics. Each query walks one index, and none reads a journal."""

import sqlalchemy as sa

from bot.core.ratings import POINTS_PER_MU, points
from bot.runtime.archive import Best, PastGame, RoleTotals, Standing
from bot.storage import schema
from bot.storage.backend import Backend
from bot.storage.schema import performances, ratings, results


def totals_by_role(guild: int, game: str, user: int) -> sa.Executable:
    of, games = performances.c, sa.func.count()
    # Grouping by the bare column makes SQLite walk the whole server in the index of points, to save a sort.
    role = of.role.concat(sa.literal_column("''"))
    wins = sa.func.sum(sa.cast(of.won, sa.Integer))
    return (
        sa.select(role, games, wins, sa.func.sum(of.votes), sa.func.sum(of.hits))
        .where(of.user_id == user, of.guild == guild, of.game == game)
        .group_by(role)
        .order_by(games.desc(), role)
    )


class SqlStatistics:
    def __init__(self, database: Backend) -> None:
        self._database = database

    async def roles(self, guild: int, game: str, user: int) -> list[RoleTotals]:
        async with self._database.transaction() as connection:
            return [RoleTotals(*row) for row in await connection.execute(totals_by_role(guild, game, user))]

    async def standing(self, guild: int, game: str, user: int) -> Standing | None:
        query = sa.select(ratings).filter_by(user_id=user, guild=guild, game=game)
        others = sa.select(sa.func.count()).select_from(ratings).filter_by(guild=guild, game=game)
        async with self._database.transaction() as connection:
            row = (await connection.execute(query)).first()
            if row is None:
                return None
            shown_higher = ratings.c.mu > (points(row.mu) + 0.5) / POINTS_PER_MU
            ahead = (await connection.execute(others.where(shown_higher))).scalar_one()
        return Standing(user, row.name, ahead + 1, row.mu, row.games, row.wins)

    async def achievements(self, guild: int, game: str, user: int) -> dict[str, int]:
        query = sa.select(*schema.achievements.c["key", "times"]).filter_by(
            user_id=user, guild=guild, game=game
        )
        async with self._database.transaction() as connection:
            return {row.key: row.times for row in await connection.execute(query)}

    async def leaders(self, guild: int, game: str, limit: int) -> list[Standing]:
        query = sa.select(ratings).filter_by(guild=guild, game=game).order_by(ratings.c.mu.desc())
        async with self._database.transaction() as connection:
            rows = (await connection.execute(query.limit(limit))).all()
        # Those who are shown the same rating share a place.
        shown = [points(row.mu) for row in rows]
        return [
            Standing(r.user_id, r.name, shown.index(points(r.mu)) + 1, r.mu, r.games, r.wins) for r in rows
        ]

    async def bests(self, guild: int, game: str) -> list[Best]:
        of, best = performances.c, sa.func.max(performances.c.points)
        latest = (
            sa.select(of.role)
            .join(results, results.c.table_id == of.table_id)
            .where(results.c.guild == guild, results.c.game == game)
            .order_by(results.c.ended_at.desc())
            .limit(1)
        )
        name = (
            sa.select(schema.occupants.c.name)
            .join(results, results.c.table_id == schema.occupants.c.table_id)
            .where(schema.occupants.c.user_id == of.user_id, results.c.guild == guild)
            .order_by(results.c.ended_at.desc())
            .limit(1)
            .scalar_subquery()
        )
        async with self._database.transaction() as connection:
            scope = (of.guild == guild, of.game == game, of.role == await connection.scalar(latest))
            query = sa.select(of.user_id, name, best).where(*scope).group_by(of.user_id)
            return [Best(*row) for row in await connection.execute(query.order_by(best.desc(), of.user_id))]

    async def history(
        self, guild: int, game: str, user: int, limit: int, *, only_theirs: bool
    ) -> list[PastGame]:
        theirs = (performances.c.table_id == results.c.table_id) & (performances.c.user_id == user)
        walked = (performances if only_theirs else results).c
        query = (
            sa.select(
                *results.c["ended_at", "players", "outcome"],
                *performances.c["role", "won", "mu_change"],
            )
            .select_from(results.join(performances, theirs, isouter=not only_theirs))
            .where(walked.guild == guild, walked.game == game)
            .order_by(walked.ended_at.desc())
            .limit(limit)
        )
        async with self._database.transaction() as connection:
            return [PastGame(*row) for row in await connection.execute(query)]
