"""Lists that may be too long to show whole."""

from collections.abc import Iterable, Sequence

from bot.text.catalogue import Translator
from bot.text.plain import length

NAMES_SHOWN = 11


def capped(say: Translator, items: Sequence[str], most: int) -> tuple[Sequence[str], str | None]:
    """The items to show, and words for the rest. Those words take a place, so they never hide just one."""
    if len(items) <= most:
        return items, None
    return items[: most - 1], say("list-more", count=len(items) - most + 1)


def shortened(say: Translator, items: Sequence[str], most: int = NAMES_SHOWN) -> str:
    shown, rest = capped(say, items, most)
    return ", ".join(shown) + (f" {rest}" if rest else "")


def pages(lines: Iterable[str], room: int) -> list[str]:
    """At least one. No line is split."""
    found = [""]
    for line in lines:
        if length(found[-1]) + 1 + length(line) > room:
            found.append("")
        found[-1] = f"{found[-1]}\n{line}".strip()
    return found
