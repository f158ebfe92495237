"""Reads and copies a SQLite file without writing to it, even while the bot is running."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path


def revisions_of(path: Path) -> list[str]:
    """Empty for a database that the bot has never opened."""
    with closing(_read_only(path)) as database:
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            return []
        return [revision for (revision,) in database.execute("SELECT version_num FROM alembic_version")]


def back_up(path: Path, target: Path) -> None:
    """The target appears whole or not at all, and only its owner may read it."""
    handle, name = tempfile.mkstemp(prefix=f"{target.name}.", suffix=".part", dir=target.parent)
    os.close(handle)
    part = Path(name)
    try:
        with closing(_read_only(path)) as source, closing(sqlite3.connect(part)) as copy:
            # In one step, which reads one snapshot. In several, each commit of the bot would start it over.
            source.backup(copy)
            # One file, with no log beside it.
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("the database is damaged")
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
