"""Finds what a gentle table must not read."""

import re
from functools import cache

from bot.text.icons import GENTLE
from bot.text.languages import LOCALES

ICONS = "💀☠🔪🗡⚔🪓🔫🏹💣🩸⚰⚱🪦👻🕯"


@cache
def _pattern(language):
    lines = (LOCALES / language / GENTLE / "forbidden.txt").read_text("utf-8").splitlines()
    stems = "|".join(line for line in lines if line and not line.startswith("#"))
    return re.compile(rf"\b(?:{stems})\w*|[{ICONS}]", re.IGNORECASE)


def violence(language, text):
    return [found[0] for found in _pattern(language).finditer(text)]
