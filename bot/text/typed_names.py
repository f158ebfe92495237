"""A list of people as somebody types it."""

import re

from bot.text.likeness import looks
from bot.text.plain import one_line

_SEPARATOR = re.compile(r"[,;\n\r\t\u2028\uff0c\uff1b]")
_NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|[-–•*])\s+")
_AND = re.compile(r"(?:^|\s)(?:and|a|&)\s")


def split(typed: str) -> list[str]:
    """At commas, semicolons and line breaks. A text with none of these has a name in each word."""
    items = [item.strip() for item in _SEPARATOR.split(typed) if item.strip()]
    if len(items) == 1:
        # Discord turns the lines that are pasted into a command into spaces.
        items = [
            word
            for word in items[0].split()
            if not _NUMBERING.match(f"{word} ") and not _AND.match(f"{word} ")
        ]
    elif items and "\n" not in typed:
        items[-1:] = _AND.split(items[-1])
    return [name for item in items if (name := _NUMBERING.sub("", one_line(item)).strip())]


def namesakes(names: list[str]) -> list[str]:
    """Those that look like an earlier one."""
    seen = [looks(name) for name in names]
    return list(
        dict.fromkeys(name for at, name in enumerate(names) if any(seen[at] & other for other in seen[:at]))
    )
