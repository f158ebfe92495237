"""What Discord's client makes of a line that starts like an item of a list."""

import re
from collections.abc import Iterator

_CODE_BLOCK = re.compile(r"```.+?```", re.DOTALL)
_LIST_ITEM = re.compile(r"(?:>(?:>>)? )? *(?:[-*]|\d{1,9}\.) +\S")
_NUMBERED_RUN = re.compile(r"^(\d{1,9})\. +\S.*(?:\n\d{1,9}\. +\S.*)*", re.MULTILINE)


def list_items(text: str) -> Iterator[str]:
    """The lines that are shown with a bullet or a number of Discord's own."""
    return filter(_LIST_ITEM.match, _CODE_BLOCK.sub("\n", text).split("\n"))


def renumbered(text: str) -> str:
    """A list counts on from its first number, whatever the other lines say."""

    def count_on(run: re.Match[str]) -> str:
        items = (line.partition(".")[2] for line in run[0].split("\n"))
        return "\n".join(f"{number}.{item}" for number, item in enumerate(items, int(run[1])))

    pieces = re.split(f"({_CODE_BLOCK.pattern})", text, flags=re.DOTALL)
    pieces[::2] = (_NUMBERED_RUN.sub(count_on, prose) for prose in pieces[::2])
    return "".join(pieces)
