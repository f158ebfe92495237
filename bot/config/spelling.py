"""Respells what plainly means a valid value. Anything else is left for validation to refuse."""

import re

from pydantic import BaseModel, BeforeValidator

# Three digits after a comma could be thousands, so those stay an error.
_DECIMAL_COMMA = re.compile(r"\d+,\d{1,2}")


def _plain(value: object) -> object:
    # pydantic would take true for 1; as a word it is refused.
    if not isinstance(value, str | bool):
        return value
    word = str(value).strip().lower()
    return word.replace(",", ".") if _DECIMAL_COMMA.fullmatch(word) else word


def _items(value: object) -> object:
    if isinstance(value, str):
        # A variable can only hold text: a,b or ["a", "b"].
        value = [item.strip(" \"'") for item in value.strip(" []").split(",") if item.strip()]
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _pairs(value: object) -> object:
    if isinstance(value, str):
        # A variable can only hold text: a=x,b=y or {"a": "x", "b": "y"}.
        pairs = [re.split("[=:]", item) for item in value.strip(" {}").split(",") if item.strip()]
        if all(len(pair) == 2 for pair in pairs):
            value = {key.strip(" \"'"): item.strip(" \"'") for key, item in pairs}
    return {_plain(key): item for key, item in value.items()} if isinstance(value, dict) else value


# For a number or one of a few words, and for a list of those.
Plain = BeforeValidator(_plain)
Items = BeforeValidator(_items)
# For a table whose keys are words.
Pairs = BeforeValidator(_pairs)


def like(defaults: BaseModel) -> BeforeValidator:
    """For a game's rules, each of which is a number, a word or a list."""
    lists = {key for key, default in defaults if isinstance(default, tuple)}

    def respell(section: object) -> object:
        if not isinstance(section, dict):
            return section
        return {key: _items(value) if key in lists else _plain(value) for key, value in section.items()}

    return BeforeValidator(respell)
