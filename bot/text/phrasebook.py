"""The ways of saying things to the computers, from each language's `typed.toml`."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from bot.text import languages

_GAP = re.compile(r"\{([a-z]+\d?)\}")


class Phrasebook(NamedTuple):
    # By what they mean. Each matches whole words.
    patterns: Mapping[str, Sequence[re.Pattern[str]]]
    # A name's ending, and one that can take its place.
    endings: Sequence[tuple[str, str]]

    def declined(self, name: str) -> set[str]:
        return {
            name.removesuffix(old) + new for old, new in self.endings if name.endswith(old) and name != old
        }


@cache
def phrasebook() -> Phrasebook:
    """Of all the languages together, since people mix them."""
    patterns: defaultdict[str, list[re.Pattern[str]]] = defaultdict(list)
    endings: list[tuple[str, str]] = []
    for code in languages.languages():
        if not (file := languages.LOCALES / code / "typed.toml").exists():
            continue
        book = tomllib.loads(file.read_text("utf-8-sig"))
        endings += [(old, new) for old, several in book.get("declension", ()) for new in several.split()]
        for meaning, ways in book["lines"].items():
            patterns[meaning] += [
                _compiled(way, book["words"]) for way in ([ways] if isinstance(ways, str) else ways)
            ]
    return Phrasebook(dict(patterns), endings)


def _compiled(way: str, words: Mapping[str, str]) -> re.Pattern[str]:
    filled = _GAP.sub(lambda gap: words.get(gap[1]) or rf"(?P<{gap[1]}>\w+)", way)
    return re.compile(rf"\b(?:{filled})\b")
