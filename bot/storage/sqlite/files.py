"""The files that make up a SQLite database."""

import glob
import logging
import stat
from pathlib import Path
from typing import TypeAlias

log = logging.getLogger(__name__)

Identity: TypeAlias = tuple[int, int] | None

_OTHER_USERS = stat.S_IRWXG | stat.S_IRWXO


def log_files(database: Path) -> tuple[Path, Path]:
    """The write-ahead log, which holds the latest commits, and its index."""
    return Path(f"{database}-wal"), Path(f"{database}-shm")


def identity(file: Path) -> Identity:
    """Differs once the name leads to another file, or to none."""
    try:
        status = file.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def make_private(database: Path) -> None:
    """They hold the roles of running games. SQLite gives the files that it makes the database's mode."""
    copies = database.parent.glob(f"{glob.escape(database.name)}.before-*")
    for file in filter(Path.is_file, (database, *log_files(database), *copies)):
        mode = stat.S_IMODE(file.stat().st_mode)
        try:
            if mode & _OTHER_USERS:
                file.chmod(mode & ~_OTHER_USERS)
        except OSError as error:
            # Another user's file, or a file system without modes. Refusing would not make it any safer.
            log.warning("Other users can read %s, and that cannot be changed (%s)", file, error.strerror)
