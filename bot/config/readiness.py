"""What a real run needs beyond valid settings, found out offline and leaving nothing behind."""

import os.path
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from bot.config import env_file
from bot.config.loading import DEFAULT_FILE, home
from bot.config.model import Config
from bot.core.errors import SetupError
from bot.speech import extra, voices

_SQLITE_HEADER = b"SQLite format 3\0"


def require_token(config: Config, file: Path | None) -> None:
    if config.discord.token.get_secret_value():
        return
    refuse_hidden_extension(file)
    raise SetupError(
        "There is no bot token; copy it from the Developer Portal (Bot, Reset Token), and write "
        f"DISCORD_TOKEN=your-token into {home(file) / env_file.NAME}, or set that environment variable."
    )


def refuse_hidden_extension(file: Path | None) -> None:
    """Notepad adds .txt, and Explorer hides it."""
    for path in (file or DEFAULT_FILE, home(file) / env_file.NAME):
        if os.path.exists(f"{path}.txt") and not os.path.exists(path):  # noqa: PTH110
            raise SetupError(f"There is no bot token; rename {path}.txt to {path.name} if it is in there.")


def speech_warnings(config: Config) -> Iterator[str]:
    """None of these keeps the bot from running."""
    speech = config.speech
    if speech.enabled and not extra.is_installed():
        yield extra.CURE
    for language, name in speech.voice_names.items() if speech.enabled else ():
        try:
            voices.check(name, speech.path)
        except voices.VoiceError as error:
            yield f"The narrator has only sounds in the language {language}: {error}."


def require_postgres_driver() -> None:
    if find_spec("asyncpg") is None:
        raise SetupError(
            "PostgreSQL needs the extra postgres; in the bot's folder, run "
            '.venv/bin/pip install -c constraints.txt -e ".[postgres]"'
        )


def require_writable_database(config: Config) -> None:
    if config.storage.is_postgres:
        require_postgres_driver()
        return
    path = config.storage.path.absolute()
    try:
        if not path.parent.is_dir():
            raise SetupError(
                f"The database's folder {path.parent} does not exist; create it, or change storage.url."
            )
        if path.exists() and not _holds_sqlite(path):
            raise SetupError(f"{path} is not a SQLite database; give storage.url another file name.")
        # SQLite keeps its journal beside the file. Permission bits do not tell on Windows, or for root.
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise SetupError(
            f"Cannot write the database {path} ({error.strerror}); "
            "let this user write to it and its folder, or change storage.url."
        ) from None


def _holds_sqlite(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("r+b") as file:
        return file.read(len(_SQLITE_HEADER)) in (b"", _SQLITE_HEADER)
