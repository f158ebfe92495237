"""Opening a database, and migrating it."""

import asyncio
import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.core.errors import SetupError
from bot.runtime.cluster.shards import Shards
from bot.storage import migrations, revisions
from bot.storage.schema import metadata
from bot.storage.sqlite.backup import back_up
from bot.storage.sqlite.database import Database
from tests.storage.places import InSqlite, only_postgres, only_sqlite, opened

VERSION = "SELECT version_num FROM alembic_version"


NEXT = str(int(revisions.Revisions("").latest) + 1)


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Call it to become a release with one more migration, which ends with the given statement."""

    def install(statement="SELECT 1"):
        scripts = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "next", dirs_exist_ok=True)
        (scripts / "versions" / f"v{NEXT}_next.py").write_text(
            f"from alembic import op\nrevision, down_revision = {NEXT!r}, {latest!r}\n"
            f"def upgrade():\n op.execute('CREATE TABLE novelty (x integer)')\n op.execute({statement!r})\n"
        )
        monkeypatch.setattr(revisions, "SCRIPTS", str(scripts))

    latest = revisions.Revisions("").latest
    return install


async def open_and_close(database):
    async with opened(database):
        pass


def test_each_migration_is_named_after_its_revision():
    scripts = list(ScriptDirectory(revisions.SCRIPTS).walk_revisions())
    assert all(Path(each.path).name.startswith(f"v{each.revision}_") for each in scripts)
    assert revisions.Revisions("").latest == scripts[0].revision


async def test_the_migrations_give_the_schema(place):
    async with opened(place.database()) as database, database.transaction() as connection:
        drift = await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
    assert drift == []


@only_sqlite
async def test_a_second_process_is_refused_until_the_first_is_gone(place):
    async with opened(place.database()):
        with pytest.raises(SetupError, match="Another mafiani process"):
            await open_and_close(place.database())
    await open_and_close(place.database())


async def test_a_newer_database_is_refused(place):
    await open_and_close(place.database())
    place.sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(SetupError, match="newer release"):
        await open_and_close(place.database())
    assert place.sql(VERSION) == [("future",)]


@only_sqlite
async def test_a_newer_file_stays_the_same_to_the_byte(place, tmp_path):
    await open_and_close(place.database())
    place.sql("UPDATE alembic_version SET version_num = 'future'")
    # A backup has no write-ahead log, and turning that on would change its header.
    back_up(place.path, newer := tmp_path / "newer.db")
    before = newer.read_bytes()
    with pytest.raises(SetupError, match="newer release"):
        await open_and_close(Database(newer))
    assert newer.read_bytes() == before


async def test_a_failed_migration_leaves_nothing_behind(place, tmp_path, next_release):
    await open_and_close(place.database())
    before = place.sql(VERSION)
    next_release("SELECT * FROM nowhere")
    with pytest.raises(SetupError, match="nowhere"):
        await open_and_close(place.database())
    assert place.sql(VERSION) == before
    assert list(tmp_path.glob("*.before-*")) == []
    next_release()
    await open_and_close(place.database())
    assert (place.sql(VERSION), place.sql("SELECT * FROM novelty")) == ([(NEXT,)], [])


@only_sqlite
async def test_a_file_is_backed_up_before_a_migration_and_only_then(place, tmp_path, next_release):
    for _ in range(2):
        await open_and_close(place.database())
    assert list(tmp_path.glob("*.before-*")) == []
    place.sql("INSERT INTO dm_channels VALUES (1, 2)")
    before = place.sql(VERSION)
    next_release()
    await open_and_close(place.database())
    backup = InSqlite(tmp_path / f"a.db.before-{NEXT}")
    assert (backup.sql(VERSION), backup.sql("SELECT * FROM dm_channels")) == (before, [(1, 2)])

    place.path.write_bytes(backup.path.read_bytes())
    place.sql("DELETE FROM dm_channels")
    await open_and_close(place.database())
    assert backup.sql("SELECT * FROM dm_channels") == [(1, 2)]
    assert (tmp_path / f"a.db.before-{NEXT}-again").exists()


@only_postgres
async def test_a_migration_waits_until_nobody_plays_and_then_shuts_out_the_old_standby(
    place, next_release, caplog
):
    old_standby = place.database(Shards(2, (0,)))
    async with opened(place.database(Shards(2, (0,)))):
        with pytest.raises(SetupError, match="Another process"):
            await old_standby.open()
        next_release()
        new = place.database(Shards(2, (1,)), wait=True)
        opening = asyncio.create_task(new.open())
        while "needs a migration" not in caplog.text and not opening.done():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert place.sql(VERSION) != [(NEXT,)]
    await opening
    await new.close()
    assert place.sql(VERSION) == [(NEXT,)]
    with pytest.raises(SetupError, match="newer release"):
        await open_and_close(old_standby)


async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "a.db").write_text("my notes " * 100)
    with pytest.raises(SetupError, match=r"a\.db cannot be used"):
        await open_and_close(Database(tmp_path / "a.db"))
    assert (tmp_path / "a.db").read_text() == "my notes " * 100
