"""The .env file, which other programs may share."""

import io
import os.path
import re
from pathlib import Path

from dotenv import set_key
from dotenv.parser import parse_stream

from bot.config.variables import PREFIX, TOKEN
from bot.core.errors import SetupError
from bot.textfile import decoded, read_text

NAME = ".env"
SIZE_LIMIT = 64 * 1024
_KIND = "a .env file"
# Also as it is typed into Windows' shells.
_OURS = re.compile(rf"(?im)^[^\S\n]*(?:(?:export|set|setx) +|\$env:)?\"?(?:{TOKEN}\b|{PREFIX})")


def found_in(folders: list[Path]) -> list[Path]:
    # A folder of this name is somebody's virtual environment.
    paths = (folder / NAME for folder in folders)
    return [path for path in paths if os.path.exists(path) and not os.path.isdir(path)]  # noqa: PTH110, PTH112


def read(path: Path) -> dict[str, str]:
    """Only the bot's own lines, so another program's syntax does no harm."""
    variables = {}
    for name, value, (text, line), broken in parse_stream(io.StringIO(read_text(path, SIZE_LIMIT, _KIND))):
        ours = _OURS.search(text) if broken else _OURS.match(text.lstrip())
        if not ours:
            continue
        line += text[: len(text) - len(text.lstrip())].count("\n")
        if not name or not name.isidentifier():
            raise SetupError(f"{path}, line {line}: write NAME=value, with both quotes or none.")
        if "${" in (value or ""):
            raise SetupError(f"{path}, line {line}: ${{…}} is not filled in here; write the value itself.")
        variables[name.upper()] = value or ""
    return variables


def save_token(path: Path, token: str) -> None:
    """Leaves the file's other lines and its encoding, and lets only its owner read it."""
    path.touch(mode=0o600)
    text = decoded(path, SIZE_LIMIT, _KIND)
    path.chmod(0o600)
    encoding = "utf_8_sig" if text.bom and text.encoding == "utf_8" else text.encoding
    set_key(path, TOKEN, token, encoding=encoding, follow_symlinks=True)
