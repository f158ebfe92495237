"""`mafiani db backup` and `mafiani db copy`, with games in the database."""

import asyncio
import contextlib
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.cli import main
from bot.storage import transfer
from bot.storage.schema import metadata
from bot.storage.sqlite.database import Database
from tests import postgres
from tests.mishaps import TOLD, first_day, query, scenario, town_wins
from tests.stage import Stage
from tests.storage.places import InSqlite, opened


@pytest.fixture
def db(monkeypatch, capsys):
    """Runs `mafiani db` on a database, and returns its status and what it printed."""

    def run(database, *arguments):
        url = database if isinstance(database, str) else f"sqlite:///{database.as_posix()}"
        monkeypatch.setenv("MAFIANI_STORAGE__URL", url)
        with ThreadPoolExecutor(1) as thread:
            status = thread.submit(main, ["db", *map(str, arguments)]).result()
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
async def small(tmp_path):
    place = InSqlite(tmp_path / "small.db")
    async with opened(Database(place.path)):
        place.sql("INSERT INTO dm_channels VALUES (1, 2)")
    return place


@pytest.mark.slow
@scenario
async def test_a_backup_of_a_running_game_is_restored_and_played_to_its_end(stage, db, tmp_path):
    table, ballot = await first_day(stage)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    with contextlib.closing(sqlite3.connect(stage.database)) as unfinished:
        unfinished.execute("DELETE FROM events")
        assert db(stage.database, "backup", tmp_path)[0] == 0
    (backup,) = tmp_path.iterdir()
    assert stat.S_IMODE(backup.stat().st_mode) == stat.S_IMODE(stage.database.stat().st_mode)

    await stage.stop_bot()
    for file in stage.database.parent.glob(f"{stage.database.name}*"):
        file.unlink()
    stage.database.write_bytes(backup.read_bytes())
    await stage.restart()
    await table.sees(TOLD, seconds=10)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_games_and_statistics_move_to_postgresql(stage, db, postgres_url, monkeypatch):
    await town_wins(*await first_day(stage))
    table, ballot = await first_day(stage)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    assert db(stage.database, "copy", postgres_url)[1].startswith("Another mafiani process")
    await stage.stop_bot()

    def sizes():
        return {name: query(stage, f"SELECT count(*) FROM {name}")[0][0] for name in metadata.tables}

    before = sizes()
    status, output = db(stage.database, "copy", postgres_url)
    assert (status, f"verified {sum(before.values())} rows" in output) == (0, True)
    assert "already holds" in db(stage.database, "copy", postgres_url)[1]
    monkeypatch.setattr(Stage, "storage", {"url": postgres_url, "lease_seconds": 120})
    postgres.on_virtual_time(monkeypatch)
    assert sizes() == before
    assert before["ratings"] == 6

    await stage.restart()
    await table.sees(TOLD, seconds=10)
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Gita": ["Hugo"]}
    assert sizes()["claims"] == 5
    await town_wins(table, ballot)
    assert (sizes()["ratings"], sizes()["claims"]) == (12, 0)


def test_a_copy_that_reads_back_differently_is_undone(small, db, postgres_url, monkeypatch):
    pages = transfer._pages

    async def corrupting(connection, table):
        if connection.dialect.name == "postgresql" and table.name == "dm_channels":
            await connection.execute(table.update().values(channel=3))
        async for rows in pages(connection, table):
            yield rows

    monkeypatch.setattr(transfer, "_pages", corrupting)
    assert db(small.path, "copy", postgres_url) == (
        2,
        "The copy of the table dm_channels differs, so nothing was copied.\n",
    )
    assert postgres.query(postgres_url, "SELECT * FROM dm_channels") == []


def test_mistakes_are_one_line_and_change_nothing(small, db, tmp_path):
    (notes := tmp_path / "notes").write_text("my notes " * 100)
    before = small.path.read_bytes()
    for database, arguments, cause in [
        (small.path, ("backup", small.path), "exists already"),
        (small.path, ("backup", tmp_path / "no" / "folder.db"), "Cannot copy"),
        (small.path, ("backup", f"{tmp_path}/backups/"), "no folder"),
        (notes, ("backup",), "not a database"),
        (tmp_path / "absent.db", ("backup",), "no database at"),
        (f"postgresql:///db?host={tmp_path}", ("backup",), "pg_dump"),
        (small.path, ("copy", "other.db"), "postgresql://"),
    ]:
        status, output = db(database, *arguments)
        assert (status, cause in output, output.count("\n")) == (2, True, 1), output
    assert small.path.read_bytes() == before
    assert [file for file in tmp_path.iterdir() if not file.name.startswith("small.db")] == [notes]


@pytest.mark.parametrize("schema", ["", "CREATE TABLE notes (text)"])
def test_an_empty_or_unrelated_database_is_refused_and_left_alone(db, tmp_path, schema):
    other = tmp_path / "other.db"
    with contextlib.closing(sqlite3.connect(other)) as connection:
        connection.executescript(schema)
    before = other.read_bytes()
    for arguments in (["backup"], ["copy", f"postgresql:///db?host={tmp_path}"]):
        assert db(other, *arguments) == (2, f"{other} holds none of the bot's tables; check storage.url.\n")
    assert (list(tmp_path.iterdir()), other.read_bytes()) == ([other], before)


def test_a_trial_start_does_not_block_the_copy(small, db, postgres_url):
    assert db(small.path, "copy", postgres_url)[0] == 0
    postgres.query(postgres_url, "DELETE FROM dm_channels")
    postgres.query(postgres_url, "INSERT INTO heartbeats VALUES (1, 0, 0)")
    assert db(small.path, "copy", postgres_url)[0] == 0
    assert postgres.query(postgres_url, "SELECT * FROM dm_channels") == [(1, 2)]
