"""A length of time as people type it, such as "90 s", "1,5 hodiny" or "1h 30min"."""

import re

from bot.text.catalogue import Translator, translator
from bot.text.languages import languages
from bot.text.likeness import folded

_UNITS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
_PART = re.compile(r"\s*(\d{1,7}(?:[.,]\d{1,2})?)\s*([^\W\d_]+)\.?\s*,?")


def parse(typed: str) -> float | None:
    """None unless every number has a unit, in any of the bot's languages."""
    parts = _PART.findall(typed)
    sizes = [_size(folded(unit)) for _, unit in parts]
    if not parts or _PART.sub("", typed).strip() or not all(sizes):
        return None
    return sum(float(number.replace(",", ".")) * size for (number, _), size in zip(parts, sizes, strict=True))


def exact(say: Translator, seconds: float) -> str:
    """In words that `parse` reads back."""
    unit, size = next(((u, size) for u, size in _UNITS.items() if seconds and seconds % size == 0), ("", 0))
    if not size or seconds / size >= 1000:
        return f"{seconds:.2f}".rstrip("0").rstrip(".") + " s"
    return say(f"duration-{unit}", count=int(seconds // size))


def _size(word: str) -> int:
    for unit, size in _UNITS.items():
        if any(word in translator(code)(f"unit-{unit}").split() for code in languages()):
            return size
    return 0
