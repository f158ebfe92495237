"""Looks sentences up in the Fluent catalogues. No other module knows the library."""

from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from importlib import resources

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

LANGUAGES = ("cs", "en")
REMEMBERED = 2048


def sources(language: str) -> list[str]:
    folder = resources.files("bot.text") / "locales" / language
    return [file.read_text("utf-8-sig") for file in folder.iterdir() if file.name.endswith(".ftl")]


class Translator:
    """The bot's voice in one language. Counts must be numbers, for the plurals; ids must be strings."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would break Discord's own markup, such as <t:…>.
        self._bundle = FluentBundle([language], use_isolating=False)
        for source in sources(language):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(source))
        self._remembered = lru_cache(REMEMBERED, typed=True)(self._format)

    def __call__(self, key: str, /, **variables: int | str) -> str:
        # Formatting a number is slow, and every tally repeats a few. Text may be a name, which is not kept.
        if all(isinstance(value, int | Enum) for value in variables.values()):
            return self._remembered(key, **variables)
        return self._format(key, **variables)

    def _format(self, key: str, /, **variables: int | str) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise errors[0]
        return str(text)

    def listing(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.language)

    def duration(self, seconds: float) -> str:
        """In the largest unit that loses little."""
        for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
            if seconds >= size and (seconds % size == 0 or seconds >= 3 * size):
                return self(f"duration-{unit}", count=round(seconds / size))
        return self("duration-seconds", count=round(seconds))


@cache
def translator(language: str) -> Translator:
    return Translator(language)
