"""An empty database of either kind, and a way to look into it from outside the bot."""

import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing, contextmanager

import pytest

from bot.runtime.cluster.shards import WHOLE
from bot.storage.sqlite.database import Database
from tests import postgres

only_sqlite = pytest.mark.parametrize("place", ["sqlite"], indirect=True)
only_postgres = pytest.mark.parametrize("place", ["postgres"], indirect=True)


@asynccontextmanager
async def opened(database):
    try:
        await database.open()
        yield database
    finally:
        await database.close()


class InSqlite:
    def __init__(self, path):
        self.path = path

    def database(self):
        return Database(self.path)

    def sql(self, statement):
        with closing(sqlite3.connect(self.path)) as raw, raw:
            return raw.execute(statement).fetchall()

    @contextmanager
    def failing(self, table):
        self.sql(f"CREATE TRIGGER fault BEFORE INSERT ON {table} BEGIN SELECT abs(-9223372036854775808); END")
        yield
        self.sql("DROP TRIGGER fault")


class InPostgres:
    path = None

    def __init__(self, url):
        self.url = url

    def database(self, shards=WHOLE, lease_seconds=120, wait=False):
        from bot.storage.postgres.database import Postgres

        return Postgres(self.url, shards, lease_seconds, wait=wait)

    def sql(self, statement):
        return postgres.query(self.url, statement)

    @contextmanager
    def failing(self, table):
        self.sql("CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'")
        self.sql(f"CREATE TRIGGER fault BEFORE INSERT ON {table} EXECUTE FUNCTION fault()")
        yield
        self.sql("DROP FUNCTION fault CASCADE")

    def cut_connections(self):
        ours = "application_name = 'mafiani' AND datname = current_database()"
        self.sql(f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE {ours}")


def copy_as_a_crash_leaves_it(database, folder):
    """In another process, since closing a file here would drop SQLite's locks on it."""
    copying = "import shutil, sys; shutil.copytree(*sys.argv[1:])"
    subprocess.run([sys.executable, "-I", "-S", "-c", copying, database.parent, folder], check=True)
    return folder / database.name
