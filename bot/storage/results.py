"""Adds finished games to the statistics, inside the transaction that ends them."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import ratings
from bot.core.performances import Finish
from bot.core.ratings import Skill
from bot.storage import calendar, schema, seasons
from bot.storage.backend import upsert
from bot.storage.postgres import locks
from bot.storage.writer import Row

_SAVE_RATING = upsert(schema.ratings)
_ADD_ACHIEVEMENT = (
    insert(schema.achievements)
    .values(times=1)
    .on_conflict_do_update(
        index_elements=list(schema.achievements.primary_key), set_={"times": schema.achievements.c.times + 1}
    )
)


async def save(connection: AsyncConnection, rows: Sequence[Row]) -> None:
    await locks.for_transaction(connection, locks.Lock.ERASURE, shared=True)
    # One after the other, since each game starts from the ratings that the last one left.
    for row in rows:
        await _save(connection, row["finish"])


async def _save(connection: AsyncConnection, finish: Finish) -> None:
    table = finish.table
    scope = {"guild": table.guild, "game": table.game}
    played = scope | {"table_id": table.id, "ended_at": table.ended_at}
    players = len({occupant.seat for occupant in table.occupants})
    await connection.execute(
        schema.results.insert(),
        played | {"players": players, "outcome": finish.outcome},
    )
    await calendar.note_evening(connection, finish)
    users = [each.user for each in finish.performances]
    asked = sa.select(schema.erasures.c.user_id).filter_by(table_id=table.id)
    forgotten = set(await connection.scalars(asked.where(schema.erasures.c.user_id.in_(users))))
    kept = [each for each in finish.performances if each.user not in forgotten]
    if not kept:
        return
    await seasons.add_points(connection, finish, kept)
    earned = [scope | {"user_id": each.user, "key": key} for each in kept for key in each.achievements]
    if earned:
        await connection.execute(_ADD_ACHIEVEMENT, earned)

    known = sa.select(schema.ratings).filter_by(**scope).where(schema.ratings.c.user_id.in_(users))
    stored = {row.user_id: row for row in await connection.execute(known)}
    before = {
        user: Skill(stored[user].mu, stored[user].sigma) if user in stored else Skill() for user in users
    }
    after = ratings.rate(finish.performances, before)
    await connection.execute(
        schema.performances.insert(),
        [
            played
            | {
                "user_id": each.user,
                "role": each.role,
                "won": each.won,
                "votes": each.votes,
                "hits": each.hits,
                "points": each.points,
                "mu_change": after[each.user].mu - before[each.user].mu if each.user in after else None,
            }
            for each in kept
        ],
    )
    rated = [
        scope
        | after[each.user]._asdict()
        | {
            "user_id": each.user,
            "name": each.name,
            "games": 1 + (stored[each.user].games if each.user in stored else 0),
            "wins": each.won + (stored[each.user].wins if each.user in stored else 0),
        }
        for each in kept
        if each.user in after
    ]
    if rated:
        await connection.execute(_SAVE_RATING, rated)
