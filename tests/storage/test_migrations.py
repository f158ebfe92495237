"""The migrations of stored data, on both databases."""

import json

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.runtime.people import ALL_HINTS
from bot.storage import revisions, schema
from bot.storage.people import SqlPeople
from tests.storage.places import opened


def back_to_the_first_schema(connection):
    schema.metadata.drop_all(connection)
    connection.execute(sa.text("DROP TABLE alembic_version"))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", revisions.SCRIPTS)
    command.upgrade(config, "1")


async def test_the_old_normal_pace_becomes_the_new_one_in_mafiani_alone(place):
    async with opened(place.database()) as database, database.transaction() as connection:
        await connection.run_sync(back_to_the_first_schema)
    old = json.dumps({"fixed_nights": False, "mafia_seconds": 90.0, "trial": True})
    for number, game in enumerate(("mafiani", "other")):
        place.sql(f"INSERT INTO server_setups (guild, game, settings) VALUES (1, '{game}', '{old}')")
        place.sql(
            "INSERT INTO tables (id, game, guild, channel, language, settings, opened_at, expires_at, status,"
            " outcomes, active)"
            f" VALUES ({number}, '{game}', 1, 1, 'en', '{old}', 0, 0, 'over', '{{}}', false)"
        )
    async with opened(place.database()):
        servers, tables = (
            [
                json.loads(text)
                for (text,) in place.sql(f"SELECT CAST(settings AS text) FROM {name} ORDER BY game")
            ]
            for name in ("server_setups", "tables")
        )
    assert servers == [{"mafia_seconds": 45, "trial": True}, json.loads(old)]
    assert tables == [{"fixed_nights": True, "mafia_seconds": 45, "trial": True}, json.loads(old)]


async def test_whoever_has_finished_a_game_of_mafiani_needs_no_hints(place):
    async with opened(place.database()) as database, database.transaction() as connection:
        await connection.run_sync(back_to_the_first_schema)
    for number, (game, user) in enumerate((("mafiani", 1), ("mafiani", 1), ("ostrov", 2))):
        place.sql(
            "INSERT INTO tables (id, game, guild, channel, language, settings, opened_at, expires_at, status,"
            f" outcomes, active) VALUES ({number}, '{game}', 1, 1, 'en', '{{}}', 0, 0, 'over', '{{}}', false)"
        )
        place.sql(
            "INSERT INTO performances (table_id, user_id, guild, game, ended_at, role, won, votes, hits)"
            f" VALUES ({number}, {user}, 1, '{game}', 0, 'citizen', true, 0, 0)"
        )
    async with opened(place.database()) as database:
        assert await SqlPeople(database).hints([1, 2]) == {1: {ALL_HINTS}, 2: set()}
