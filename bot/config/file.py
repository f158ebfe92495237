"""Reads the TOML file, or names the faulty line and its cure."""

import os.path
import re
import tomllib
from pathlib import Path
from typing import Any

from bot.core.errors import SetupError
from bot.textfile import read_text

SIZE_LIMIT = 64 * 1024
# The memory that tomllib takes for a key grows with the square of its dots. An island has at most 75.
MOST_DOTS = 100

_QUOTED_OR_ODD_SPACE = re.compile(r"""(?P<quoted>"[^"\n]*"|'[^'\n]*')|[\xa0\u2000-\u200b\u202f]""")
# Tried in order on the faulty line, without its comment.
_CURES = (
    (r"[“”„‘’‚]", 'use straight quotes (") in place of curly ones'),  # noqa: RUF001
    (r'=\s*".*\\', "write / in place of \\"),
    (r"=\s*\d+,\d+\s*$", "write the number with a decimal point and no commas"),
    (r"=\s*(?i:true|false|yes|no|on|off)\s*$", "write true or false, in small letters"),
    (r"^\s*```", "remove the lines with ```, which only framed the text you copied"),
    (r"^\s*(;|//)", "start a comment with #"),
    (r"^\s*\[", "write a section's name as [name], on a line of its own"),
)


def read(path: Path) -> dict[str, Any]:
    if not os.path.exists(path):  # noqa: PTH110
        raise SetupError(f"There is no file {path}; check the path, or copy config.example.toml there.")
    text = _plain_spaces(read_text(path, SIZE_LIMIT, "a config file"))
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_DOTS and not line.lstrip().startswith("#"):
            raise SetupError(f"{path}, line {number}: no setting has more than {MOST_DOTS} dots; remove it.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{path}, {_explain(error, text)}.") from None
    except (RecursionError, ValueError):
        raise SetupError(f"{path} holds a value too long or too deeply nested to read; remove it.") from None


def _plain_spaces(text: str) -> str:
    """Web pages and chats hand out no-break and zero-width spaces, which TOML allows only in quotes."""
    return _QUOTED_OR_ODD_SPACE.sub(lambda match: match["quoted"] or " ", text)


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    """Neither the line nor tomllib's words are quoted, since either may hold the token."""
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    if str(error).startswith("Cannot "):
        return f"line {number}: this key or section is already set above; keep only one of them"
    line = lines[number - 1].partition("#")[0]
    cure = next(
        (cure for pattern, cure in _CURES if re.search(pattern, line)),
        'write key = "text" or key = 30, with both quotes around text',
    )
    return f"line {number}: this is not valid TOML; {cure}"
