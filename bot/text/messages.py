"""Fluent messages that are parsed when first needed. Parsing a whole language takes a third of a second."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

# Nothing within a message can look like the first line of another.
_FIRST_LINE = re.compile(r"^(-?[a-zA-Z][a-zA-Z0-9_-]*) *=", re.MULTILINE)
# Finds every reference to a message or a term, and now and then a word that is none.
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][a-zA-Z0-9_-]*)")


@cache
def _split(source: str) -> dict[str, str]:
    starts = list(_FIRST_LINE.finditer(source))
    ends = [*(start.start() for start in starts[1:]), len(source)]
    return {start[1]: source[start.start() : end] for start, end in zip(starts, ends, strict=False)}


def keys(sources: Iterable[str]) -> set[str]:
    return {key for source in sources for key in _split(source) if not key.startswith("-")}


class Messages:
    """A later source overrides an earlier one. Any thread may format."""

    def __init__(
        self, sources: Iterable[str], locale: str, functions: Mapping[str, Callable[[Any], Any]]
    ) -> None:
        # Isolation marks would break Discord's own markup, such as <t:…>.
        self._bundle = FluentBundle([locale], dict(functions), use_isolating=False)
        self._unparsed = {key: text for source in sources for key, text in _split(source).items()}

    def format(self, key: str, variables: dict[str, Any]) -> tuple[str | None, bool]:
        """The text, if the message can be parsed, and whether it came out without an error."""
        if key in self._unparsed:
            self._parse(key)
        pattern = self._bundle.get_message(key).value if self._bundle.has_message(key) else None
        if pattern is None:
            return None, False
        text, errors = self._bundle.format_pattern(pattern, variables)
        return str(text), not errors

    def _parse(self, key: str) -> None:
        wanted, needed = [key], set[str]()
        while wanted:
            if (each := wanted.pop()) not in needed and (text := self._unparsed.get(each)):
                needed.add(each)
                self._bundle.add_resource(FluentParser(with_spans=False).parse(text))
                wanted += _REFERENCE.findall(text)
        # Only now, or another thread could format a message before those that it refers to are there.
        for each in needed:
            self._unparsed.pop(each, None)
