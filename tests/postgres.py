"""A throwaway PostgreSQL on a Unix socket in a private folder, and ways for tests to use it."""

import asyncio
import contextlib
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from bot.demo import fast_time

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
_INITDB = _DEBIAN[-1] if _DEBIAN else shutil.which("initdb")
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def missing():
    """Why there can be no server here, if there cannot."""
    if sys.platform == "win32":
        return "The throwaway PostgreSQL needs a Unix socket"
    if _INITDB is None:
        return "PostgreSQL's server programs are not installed (on Debian: apt-get install postgresql)"
    return None if find_spec("asyncpg") else "asyncpg is not installed (the extra postgres)"


class Server:
    def __init__(self, durable=False):
        self._durable = durable
        self._names = itertools.count()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="pg"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self.run("initdb", "-D", "data", "-U", "t", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        with contextlib.suppress(subprocess.CalledProcessError):
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-c listen_addresses='' -k {self.folder} -c fsync={self._durable}"
        self.run("pg_ctl", "-D", "data", "-o", options, "-l", "log", "-w", "start")

    def stop(self, mode="fast"):
        self.run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")

    def run(self, program, *arguments):
        command = [Path(_INITDB).resolve().with_name(program), *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, capture_output=True)

    def url(self, name):
        return f"postgresql://t@/{name}?host={self.folder}"

    def new_database(self):
        name = f"test{next(self._names)}"
        query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    @contextlib.contextmanager
    def pgbouncer(self, url, **settings):
        """Gives the address of the same database through a PgBouncer, whose socket is in the same folder."""
        name, port = re.search(r"@/(\w+)", url)[1], 6432 + next(self._names)
        (self.folder / "users").write_text('"t" "right"')
        usual = {
            "listen_port": port,
            "unix_socket_dir": self.folder,
            "auth_type": "trust",
            "auth_file": "users",
        }
        lines = (f"{key} = {value}\n" for key, value in (usual | settings).items())
        (self.folder / "pool.ini").write_text(
            f"[databases]\n{name} = host={self.folder}\n[pgbouncer]\n{''.join(lines)}"
        )
        with subprocess.Popen([PGBOUNCER, "-q", "pool.ini"], cwd=self.folder, user=self._user) as pooler:
            try:
                while not (self.folder / f".s.PGSQL.{port}").exists():
                    assert pooler.poll() is None
                    time.sleep(0.02)
                yield f"{url}&port={port}"
            finally:
                pooler.kill()


def query(url, sql, *parameters):
    """Blocks, as sqlite3 does, and takes its question marks."""
    import asyncpg

    numbers = itertools.count(1)
    numbered = re.sub(r"\?", lambda _: f"${next(numbers)}", sql)

    async def ask():
        connection = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await connection.fetch(numbered, *parameters)]
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()


def on_virtual_time(monkeypatch):
    """Make the virtual clock wait for the server's answers, and for the notifications that they set off."""
    from bot.storage.postgres import cluster
    from bot.storage.postgres.database import Postgres

    transaction, try_to_open, notify = Postgres.transaction, Postgres._try_to_open, cluster._notify
    databases = set()

    @contextlib.asynccontextmanager
    async def timeless_transaction(self):
        with fast_time.standing_still(), contextlib.ExitStack() as listening:
            async with transaction(self) as connection:
                awaited = []
                connection.info.update(notifications=awaited, listening=listening, url=self._url)
                yield connection
            for database, heard in awaited:
                while database._open and not heard:
                    time.sleep(0.0002)  # noqa: ASYNC251 (the loop's own clock stands still)
                    await asyncio.sleep(0)

    async def awaited_notify(connection, signal, value):
        for database in databases:
            if database._open and database._url == connection.info["url"]:
                heard = []
                database.listeners.append(heard.append)
                connection.info["listening"].callback(database.listeners.remove, heard.append)
                connection.info["notifications"].append((database, heard))
        await notify(connection, signal, value)

    async def timeless_try(self):
        with fast_time.standing_still():
            obstacle = await try_to_open(self)
        if obstacle is None:
            databases.add(self)
        return obstacle

    monkeypatch.setattr(Postgres, "transaction", timeless_transaction)
    monkeypatch.setattr(Postgres, "_try_to_open", timeless_try)
    monkeypatch.setattr(cluster, "_notify", awaited_notify)
