"""Lists that may be too long to show whole."""

from collections.abc import Sequence

from bot.text.catalogue import Translator

NAMES_SHOWN = 11


def capped(say: Translator, items: Sequence[str], most: int) -> tuple[Sequence[str], str | None]:
    """The items to show, and words for the rest. Those words take a place, so they never hide just one."""
    if len(items) <= most:
        return items, None
    return items[: most - 1], say("list-more", count=len(items) - most + 1)


def shortened(say: Translator, items: Sequence[str], most: int = NAMES_SHOWN) -> str:
    shown, rest = capped(say, items, most)
    return ", ".join(shown) + (f" {rest}" if rest else "")
