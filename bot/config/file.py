"""Reads a TOML file, whichever editor saved it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from bot.core.errors import SetupError

SIZE_LIMIT = 256 * 1024

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    text = _plain_spaces(decode(_bytes_of(path)))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{path}, {_explain(error, text)}.") from None
    except (RecursionError, ValueError):
        raise SetupError(f"{path} holds a value too long or too deeply nested to read; remove it.") from None


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(SIZE_LIMIT + 1)
    except FileNotFoundError:
        raise SetupError(
            f"There is no file {path}; check the path, or copy config.example.toml there."
        ) from None
    except OSError as error:
        raise SetupError(
            f"Cannot read {path} ({error.strerror}); give --config a file that this user may read."
        ) from None
    if len(content) > SIZE_LIMIT:
        raise SetupError(
            f"{path} is over {SIZE_LIMIT // 1024} kB, too big for a config file; "
            "start from a copy of config.example.toml."
        )
    return content


def decode(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content:
        # TOML is mostly ASCII, so in unmarked UTF-16 the zero bytes show the byte order.
        encoding = "utf-16-be" if content[::2].count(0) > content[1::2].count(0) else "utf-16-le"
    if encoding:
        text = content.decode(encoding, errors="replace")
    else:
        text = "".join(map(_decode_line, content.splitlines(keepends=True)))
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", ""))


def _decode_line(line: bytes) -> str:
    """Line by line, so that one comment typed in Czech Windows' "ANSI" does not garble a UTF-8 path."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1250", errors="replace")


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
