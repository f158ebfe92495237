"""The SQLite file and those beside it: who may read them, what stays in them, and their deletion."""

import asyncio
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from benchmarks import statistics
from bot.demo import fast_time
from bot.runtime.store import StorageError
from bot.storage import schema
from bot.storage.eraser import SqlEraser
from bot.storage.sqlite.backup import back_up
from tests.releases import frozen
from tests.storage.places import InSqlite, copy_as_a_crash_leaves_it, opened

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="no file modes, and no deleting of open files"
)


@pytest.fixture
def place(tmp_path):
    (tmp_path / "data").mkdir()
    return InSqlite(tmp_path / "data" / "a[1].db")


def beside(place, suffix):
    return Path(f"{place.path}{suffix}")


async def save(database, user):
    async with database.transaction() as connection:
        await connection.execute(schema.dm_channels.insert(), {"user_id": user, "channel": 0})


def after_a_crash(place):
    crashed = InSqlite(copy_as_a_crash_leaves_it(place.path, place.path.parent.with_name("crashed")))
    assert crashed.sql("PRAGMA integrity_check") == [("ok",)]
    return [user for (user,) in crashed.sql("SELECT user_id FROM dm_channels ORDER BY 1")]


@pytest.mark.parametrize("deleted", [["-wal"], ["-shm"], ["-wal", "-shm"]], ids=" ".join)
async def test_what_is_stored_before_and_after_a_deletion_survives_a_crash(place, deleted, caplog):
    async with opened(place.database()) as database:
        for round_ in range(2):
            await save(database, 10 * round_)
            for suffix in deleted:
                beside(place, suffix).unlink()
            await asyncio.gather(*(save(database, 10 * round_ + n) for n in (1, 2)))
        assert after_a_crash(place) == [0, 1, 2, 10, 11, 12]
        assert place.sql("SELECT count(*) FROM dm_channels") == [(6,)]
    assert caplog.text.count("was deleted") == 2


async def test_a_deletion_during_a_transaction_is_made_good_before_it_counts_as_stored(place):
    async with opened(place.database()) as database:
        async with database.transaction() as connection:
            await connection.execute(schema.dm_channels.insert(), {"user_id": 1, "channel": 0})
            beside(place, "-wal").unlink()
        assert after_a_crash(place) == [1]


async def test_a_new_log_that_another_program_made_does_not_pass_for_ours(place):
    async with opened(place.database()) as database:
        await save(database, 1)
        beside(place, "-wal").unlink()
        beside(place, "-wal").touch()
        await save(database, 2)
        assert after_a_crash(place) == [1, 2]


@pytest.mark.parametrize(("before", "after"), [(0, 10), (10, 0)])
def test_a_deletion_loses_nothing_while_nobody_plays(place, before, after):
    async def idle():
        async with opened(place.database()) as database:
            await save(database, 1)
            await asyncio.sleep(before)
            beside(place, "-wal").unlink()
            await asyncio.sleep(after)
            return after_a_crash(place)

    assert fast_time.run(idle()) == [1]


async def test_nothing_more_is_stored_while_a_reader_keeps_the_deleted_log_from_being_saved(place):
    async with opened(place.database()) as database:
        await save(database, 1)
        with closing(sqlite3.connect(place.path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM dm_channels").fetchall()
            await save(database, 2)
            beside(place, "-wal").unlink()
            with pytest.raises(StorageError):
                await save(database, 3)
        await save(database, 4)
        assert after_a_crash(place) == [1, 2, 4]


async def test_an_existing_file_and_all_that_holds_its_data_become_the_owners_alone(place):
    shutil.copy(frozen.FOLDER / "0.1.sqlite3", place.path)
    shutil.copy(place.path, beside(place, ".before-0"))
    place.path.with_name("notes").touch()
    # The open connection keeps the log and its index there, as a crash would.
    with closing(sqlite3.connect(place.path)) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; INSERT INTO dm_channels VALUES (1, 2)")
        for file in place.path.parent.iterdir():
            file.chmod(0o644)
        back_up(place.path, place.path.with_name("backup"))
        async with opened(place.database()):
            modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in place.path.parent.iterdir()}
    assert modes.pop("notes") == 0o644
    modes.pop("a[1].db.lock")
    assert modes.keys() >= {"a[1].db", "a[1].db-wal", "a[1].db-shm", "a[1].db.before-0", "backup"}
    assert modes == dict.fromkeys(modes, 0o600)


async def test_a_file_whose_mode_cannot_be_changed_is_used_and_named(place, monkeypatch, caplog):
    def refuse(*_):
        raise PermissionError(1, "Operation not permitted")

    place.path.touch()
    place.path.chmod(0o666)
    monkeypatch.setattr(Path, "chmod", refuse)
    async with opened(place.database()) as database:
        await save(database, 1)
    assert f"Other users can read {place.path}" in caplog.text


@pytest.mark.slow
async def test_no_copy_of_an_erased_id_stays_between_the_rows(place, tmp_path, monkeypatch):
    monkeypatch.setattr(statistics, "PEOPLE", 30)
    async with opened(place.database()) as database:
        statistics.fill(place.path, 500, Random(1))
        eraser, users = SqlEraser(database), [10**17 + number for number in range(10)]
        for user in users:
            await eraser.request(user)
            await eraser.sweep(user)
        assert await eraser.scrub()
        folder = copy_as_a_crash_leaves_it(place.path, tmp_path / "copy").parent
    disk = b"".join(file.read_bytes() for file in folder.iterdir())
    assert [user for user in users if user.to_bytes(8) in disk] == []
    assert (users[-1] + 1).to_bytes(8) in disk
