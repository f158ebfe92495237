"""`mafiani db backup` and `mafiani db copy`."""

import os.path
from pathlib import Path
from typing import Annotated

import typer

from bot import logs
from bot.cli.options import ConfigFile
from bot.core.errors import SetupError

# The copy holds its lock while it reads SQLite, and no standby is waiting for it.
COPY_LEASE_SECONDS = 600

commands = typer.Typer()
db = typer.Typer(help="Back up the SQLite database, or move it to PostgreSQL.")
commands.add_typer(db, name="db")


@db.command()
def backup(
    # As text, since a Path drops the slash that ends a folder's name.
    name: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A new file. Without it, a dated one beside the database."),
    ] = None,
    file: ConfigFile = None,
) -> None:
    """Take a consistent copy of the SQLite database, even while the bot is running.

    The copy's integrity is checked, and no file is ever overwritten. Given a folder, it writes a dated file
    there.
    """
    import sqlite3
    import time

    from bot.storage.sqlite.backup import back_up

    source = _sqlite_file(file, "back it up with pg_dump")
    dated = f"{source.stem}-{time.strftime('%Y%m%d-%H%M%S')}{source.suffix}"
    if name and os.path.basename(name) in ("", os.curdir) and not os.path.isdir(name):  # noqa: PTH112, PTH119
        raise SetupError(f"There is no folder {name}; create it first, or name a file.")
    target = Path(name) if name else source.parent
    target = target / dated if os.path.isdir(target) else target  # noqa: PTH112
    if os.path.lexists(target):
        raise SetupError(f"{target} exists already; name a new file.")
    try:
        back_up(source, target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot copy {source} to {target} ({cause}); check both paths.") from None
    print(logs.printable(f"Backed up to {target}"))


@db.command()
def copy(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgresql://user@host/name")],
    file: ConfigFile = None,
) -> None:
    """Copy everything from the SQLite database to PostgreSQL, and verify it. Stop the bot first.

    The copy is one transaction, which commits only once every table has been read back and found the same.
    The SQLite file keeps its data, so delete it when you are satisfied.
    """
    import asyncio

    from bot.config import readiness
    from bot.config.model import postgres_url

    if (target := postgres_url(url)) is None:
        raise SetupError("The target must be an address like postgresql://user@host/name.")
    source = _sqlite_file(file, "point it at the SQLite file until the copy is made")
    readiness.require_postgres_driver()
    counts = asyncio.run(_copy(source, target))
    for name, rows in counts.items():
        print(f"{rows:10} {name}")
    print(f"Copied and verified {sum(counts.values())} rows. Now set storage.url to the new address.")


async def _copy(path: Path, url: str) -> dict[str, int]:
    from contextlib import AsyncExitStack

    from sqlalchemy.exc import DBAPIError

    from bot.runtime.cluster.shards import WHOLE
    from bot.runtime.store import StorageError
    from bot.storage import transfer
    from bot.storage.postgres.database import Postgres
    from bot.storage.sqlite.database import Database

    source, target = Database(path), Postgres(url, WHOLE, COPY_LEASE_SECONDS, wait=False)
    async with AsyncExitStack() as closing:
        for database in (source, target):
            closing.push_async_callback(database.close)
            await database.open()
        try:
            return await transfer.copy(source, target)
        except (StorageError, DBAPIError):
            raise SetupError(
                "The copy failed, and the SQLite file is unchanged. PostgreSQL's log may say why."
            ) from None


def _sqlite_file(file: Path | None, advice: str) -> Path:
    import sqlite3

    from bot.config import load
    from bot.storage.sqlite.backup import revisions_of

    storage = load(file).storage
    if storage.is_postgres:
        raise SetupError(f"storage.url names a PostgreSQL database; {advice}.")
    if not os.path.isfile(storage.path):  # noqa: PTH113
        raise SetupError(
            f"There is no database at {storage.path}; give --config, or run this in the bot's folder."
        )
    try:
        ours = revisions_of(storage.path)
    except sqlite3.Error as error:
        raise SetupError(f"Cannot read {storage.path} ({error}); check storage.url.") from None
    if not ours:
        raise SetupError(f"{storage.path} holds none of the bot's tables; check storage.url.")
    return storage.path
