"""A CSV file that Czech Excel opens with its letters and columns right, and with words left as words."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from babel.dates import get_month_names

from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.likeness import folded

_TRUTHS = {"true", "false", "pravda", "nepravda"}
_ROMAN_MONTHS = {"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"}
_WORD_AND_NUMBERS = re.compile(r"([^\W\d_]+)[\d\s./-]*\d")


def write(rows: Iterable[Sequence[str | int]]) -> bytes:
    """Excel needs the byte order mark to see UTF-8, and takes the comma for a decimal point."""
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(
        [_as_text(c) if isinstance(c, str) else c for c in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """An apostrophe keeps it from becoming a formula, a number, a truth value or a date."""
    dated = _WORD_AND_NUMBERS.fullmatch(text)
    is_safe = (
        text[:1].isalpha() and folded(text) not in _TRUTHS and not (dated and _is_month(folded(dated[1])))
    )
    return text if is_safe else f"'{text}"


def _is_month(word: str) -> bool:
    names = (
        folded(name)
        for code in languages()
        for context in ("format", "stand-alone")
        for width in ("abbreviated", "wide")
        for name in get_month_names(width, context, translator(code).locale).values()
    )
    return word in _ROMAN_MONTHS or any(name.startswith(word) and len(word) >= 3 for name in names)
