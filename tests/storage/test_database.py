import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.core.errors import SetupError
from bot.storage.database import Database
from bot.storage.schema import metadata


@asynccontextmanager
async def opened(path):
    database = Database(path)
    try:
        await database.open()
        yield database
    finally:
        await database.close()


async def test_the_migrations_give_the_schema(tmp_path):
    async with opened(tmp_path / "a.db") as database, database.transaction() as connection:
        drift = await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
    assert drift == []


async def test_a_second_process_is_refused_until_the_first_is_gone(tmp_path):
    async with opened(tmp_path / "a.db"):
        with pytest.raises(SetupError, match="Another mafiani process"):
            async with opened(tmp_path / "a.db"):
                pass
    async with opened(tmp_path / "a.db"):
        pass


async def test_a_newer_database_is_refused(tmp_path):
    async with opened(tmp_path / "a.db"):
        pass
    with closing(sqlite3.connect(tmp_path / "a.db")) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(SetupError, match="newer release"):
        async with opened(tmp_path / "a.db"):
            pass


async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "a.db").write_text("my notes " * 100)
    with pytest.raises(SetupError, match=r"a\.db cannot be used"):
        async with opened(tmp_path / "a.db"):
            pass
    assert (tmp_path / "a.db").read_text() == "my notes " * 100
