"""Looks sentences up in the Fluent catalogues."""

import logging
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from babel import localedata
from babel.lists import format_list

from bot.core.gender import Gender, gender_of
from bot.text import messages
from bot.text.icons import STAND_INS
from bot.text.languages import DEFAULT, chain, languages

log = logging.getLogger(__name__)

REMEMBERED = 2048
# `GENDER($name)` selects "he", "she" or "neither". A role's name agrees with `$holder`, if it is given one.
_FUNCTIONS: dict[str, Callable[[Any], Any]] = {"GENDER": gender_of}
_DEFAULTS = {"holder": Gender.NEITHER}
# Each language has its own scenes, and as many as it likes.
SCENE = "scene-"
_further_folders: list[Path] = []


def _further(*within: str) -> list[str]:
    files = (file for folder in _further_folders for file in sorted(folder.joinpath(*within).glob("*.ftl")))
    return [file.read_text("utf-8-sig") for file in files]


class _Catalogue:
    """The messages of one folder, with those of a wording's own folder laid over them."""

    def __init__(self, language: str, wording: str | None) -> None:
        self.language = language
        # Plurals, numbers and lists follow the first language of the chain that Babel knows.
        self.locale = next(filter(localedata.exists, (e.code.replace("-", "_") for e in chain(language))))
        self._reported: set[str] = set()
        usual = languages()[language].sources() + _further(language)
        overlay = languages()[language].overlay(wording) + _further(language, wording) if wording else []
        self.messages = messages.Messages(usual + overlay, self.locale, _FUNCTIONS)
        self.keys = messages.keys(usual + overlay)
        if wording and not overlay:
            # A sentence in the wrong language is better than one that the table has asked not to hear.
            self.keys -= messages.keys(source for each in chain(language) for source in each.overlay(wording))
        # All at once, because the moment at which a message is first needed could give away a role.
        expected = set() if language == DEFAULT else _catalogue(DEFAULT, wording).keys
        if lacking := {key for key in expected - self.keys if not key.startswith(SCENE)}:
            log.warning(
                "The language %s falls back for these messages: %s", language, " ".join(sorted(lacking))
            )

    @cached_property
    def numbered(self) -> dict[str, tuple[str, ...]]:
        """The keys that end in a number, by what comes before it."""
        found: dict[str, tuple[str, ...]] = {}
        for key in sorted(self.keys):
            stem, _, number = key.rpartition("-")
            if number.isdigit():
                found[stem] = (*found.get(stem, ()), key)
        return found

    def report(self, key: str) -> None:
        """Without the variables or Fluent's own complaint, either of which may hold a name or a role."""
        if key not in self._reported:
            self._reported.add(key)
            log.warning("The message %s is missing or broken in the language %s", key, self.language)


_catalogue = cache(_Catalogue)


class Translator:
    """Messages in one language. Counts must be numbers, for the plurals; ids must be strings.

    A wording, such as "gentle", is a subfolder of each language whose messages replace the usual ones.
    Fluent's own FluentLocalization is no use here: it passes over a message's errors in silence.
    """

    def __init__(self, language: str, wording: str | None = None) -> None:
        self.wording = wording
        self._chain = [_catalogue(each.code, wording) for each in chain(language)]
        self.language, self.locale = self._chain[0].language, self._chain[0].locale
        self.keys = frozenset(key for catalogue in self._chain for key in catalogue.keys)
        self._remembered = lru_cache(REMEMBERED, typed=True)(self._format)

    def __call__(self, key: str, /, **variables: int | str) -> str:
        # Formatting a number is slow, and every tally repeats a few. Text may be a name, which is not kept.
        if all(isinstance(value, int | Enum) for value in variables.values()):
            return self._remembered(key, **variables)
        return self._format(key, **variables)

    def _format(self, key: str, /, **variables: int | str) -> str:
        """If no language can say it, a flawed text or the bare key still beats losing the whole message."""
        text = key
        for catalogue in self._chain:
            if key in catalogue.keys:
                formatted, sound = catalogue.messages.format(key, _DEFAULTS | variables)
                text = text if formatted is None else formatted
                if sound:
                    return text
                catalogue.report(key)
        if key not in self.keys:
            self._chain[-1].report(key)
        return text

    def numbered(self, stem: str) -> tuple[str, ...]:
        """The keys `STEM-1`, `STEM-2` and so on, all from the first language of the chain that has any."""
        return next((each.numbered[stem] for each in self._chain if stem in each.numbered), ())

    def icon(self, usual: str) -> str:
        """The emoji itself, or what the wording shows in its place."""
        return STAND_INS.get(self.wording, {}).get(usual, usual)

    @property
    def tag(self) -> str:
        """Names the language and the wording in a button's id. `tagged` reads it."""
        return f"{self.language}+{self.wording}" if self.wording else self.language

    def listing(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def duration(self, seconds: float) -> str:
        """In the largest unit that loses little."""
        for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
            if seconds >= size and (seconds % size == 0 or seconds >= 3 * size):
                return self(f"duration-{unit}", count=round(seconds / size))
        return self("duration-seconds", count=round(seconds))


@cache
def translator(language: str, wording: str | None = None) -> Translator:
    return Translator(language, wording)


def add_words(folder: Path) -> None:
    """Takes the catalogues of a folder that is laid out like `locales`. Call it before the bot starts."""
    _further_folders.append(folder)
    _catalogue.cache_clear()
    translator.cache_clear()


def tagged(tag: str) -> Translator | None:
    """None unless the text is the tag of a translator."""
    language, _, wording = tag.partition("+")
    known = language in languages() and (not wording or wording in STAND_INS)
    return translator(language, wording or None) if known else None
