"""Words what is wrong with the settings. No value is quoted, since the token may be under any key."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import BaseModel, ValidationError

from bot.config.model import Config

Key = tuple[str, ...]

SECTIONS = {name: value for name, value in Config() if isinstance(value, BaseModel)}
SETTINGS: list[Key] = [
    *((name,) for name in Config.model_fields if name not in SECTIONS),
    *((name, key) for name, section in SECTIONS.items() for key, _ in section),
]
_KNOWN = [*SETTINGS, *((name,) for name in SECTIONS)]

_QUOTED_SECRET = re.compile(r'(?<= )"[^"]*[^"\s/]{20}[^"]*"')

# Where pydantic's own words are a programmer's.
_EXPECTED = {
    "model_type": "a [section] with keys of its own",
    "tuple_type": "a list in [brackets]",
    "dict_type": 'a table, such as {{ key = "text" }}',
    "string_type": "text in quotes",
    "string_too_long": "at most {max_length} characters long",
    "greater_than_equal": "at least {ge:.15g}",
    "less_than_equal": "at most {le:.15g}",
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    **dict.fromkeys(("int_type", "int_parsing", "int_parsing_size", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number"),
}


def first_mistake(invalid: ValidationError) -> tuple[Key, str]:
    errors = invalid.errors(include_input=False)
    # A location goes on into the items of a list and the members of a union.
    key = tuple(map(str, errors[0]["loc"][:2]))
    if errors[0]["type"] == "extra_forbidden":
        return key, _unknown(key)
    if errors[0]["type"] == "value_error":
        complaint = errors[0]["msg"].removeprefix("Value error, ")
        # A mistake in a role or a set-up quotes the word, and none of their words is as long as a secret.
        if key in (("rules", "setup"), ("rules", "roles")):
            complaint = _QUOTED_SECRET.sub('"***"', complaint)
            where = "; `mafiani roles` lists them" * ("roles" in key and ";" not in complaint)
            complaint = f"has a mistake: {complaint}{where}"
        if not key:
            # A check across sections begins with the key that it blames.
            name, _, complaint = complaint.partition(" ")
            key = tuple(name.split("."))
        return key, f"{'.'.join(key)} {complaint}" + "." * (not complaint.endswith("?"))
    expected = dict.fromkeys(
        _EXPECTED.get(error["type"], "").format_map(error.get("ctx", {}))
        or error["msg"].removeprefix("Input should be ").replace("'", '"')
        for error in errors
        if error["loc"][:2] == key
    )
    each = "each item of " * any(isinstance(step, int) for step in errors[0]["loc"])
    return key, f"{each}{'.'.join(key)} must be {', or '.join(expected)}."


def nearest(word: str, known: Iterable[Key], cutoff: float) -> Key | None:
    """Goes by a key's last word, since it is as often in the wrong section as it is misspelt."""
    spellings = {spelling: key for key in known for spelling in (key[-1], "_".join(key))}
    matches = get_close_matches(word.lower(), spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def _unknown(key: Key) -> str:
    meant = nearest(key[-1], _KNOWN, 0.6)
    # Keys are short, so a long one that is like none of them may be a secret on the wrong side of the "=".
    name = ".".join(key if meant or len(key[-1]) < 20 else (*key[:-1], "***"))
    if meant is None:
        siblings = ", ".join(known[-1] for known in _KNOWN if known[:-1] == key[:-1])
        return f"{name} is not a setting; remove it, or use one of {siblings}."
    if meant not in SETTINGS:
        return f"{name} is not a setting; did you mean the section [{meant[0]}]?"
    if meant[:-1] == key[:-1]:
        return f"{name} is not a setting; did you mean {'.'.join(meant)}?"
    place = f"under [{meant[0]}]" if meant[:-1] else "above the first [section]"
    return f"{name} is not a setting; did you mean {meant[-1]}, which goes {place}?"
