"""Lays the environment over the file, and turns whatever is wrong with the result into one line.

No message quotes a value, because the token may have been pasted under any key.
"""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.config import file
from bot.config.model import Config
from bot.config.shapes import Key, expectation, is_section, shape_of, walk
from bot.core.errors import SetupError

DEFAULT_FILE = Path("config.toml")

_PREFIX = "MAFIANI_"
_SHAPES = dict(walk(shape_of(Config)))
_SETTINGS = [key for key, shape in _SHAPES.items() if not is_section(shape)]
_VARIABLES = {_PREFIX + "__".join(key).upper(): key for key in _SETTINGS}


def file_in_use(path: Path | None) -> Path | None:
    # A dangling link counts as present, so that it is reported.
    return path or (DEFAULT_FILE if os.path.lexists(DEFAULT_FILE) else None)


def load(path: Path | None) -> Config:
    """The file, then DISCORD_TOKEN, then the MAFIANI_ variables, each overriding the one before."""
    path = file_in_use(path)
    settings = file.read(path) if path else {}
    overrides = _environment()
    for key, (_, value) in overrides.items():
        _put(settings, key, value)
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        key, complaint = _first_problem(error)
        source = overrides[key][0] if key in overrides else path
        raise SetupError(f"{source}: {complaint}") from None


def _environment() -> dict[Key, tuple[str, str]]:
    """For each key that a variable sets, that variable's name and value."""
    found: dict[Key, tuple[str, str]] = {}
    for name in ["DISCORD_TOKEN", *sorted(name for name in os.environ if name.upper().startswith(_PREFIX))]:
        # Windows' `set` and Docker's --env-file keep the quotes, and Compose passes unset variables as empty.
        value = os.environ.get(name, "").strip().strip("\"'")
        if not value:
            continue
        key = ("discord", "token") if name == "DISCORD_TOKEN" else _VARIABLES.get(name.upper())
        if key:
            found[key] = name, value
        else:
            _refuse_if_misspelt(name)
    return found


def _refuse_if_misspelt(name: str) -> None:
    """Other tools use the prefix too: Kubernetes sets MAFIANI_PORT for a service of that name."""
    meant_for_us = "__" in name
    nearest = _nearest(name.removeprefix(_PREFIX).split("__"), _SETTINGS, 0.6 if meant_for_us else 0.8)
    if nearest:
        raise SetupError(f"{name} is not a setting; did you mean {_PREFIX}{'__'.join(nearest).upper()}?")
    if meant_for_us:
        raise SetupError(f"{name} is not a setting; unset it, or see config.example.toml for the keys.")


def _put(settings: dict[str, Any], key: Key, value: str) -> None:
    if len(key) == 1:
        settings[key[0]] = value
    elif isinstance(section := settings.setdefault(key[0], {}), dict):
        _put(section, key[1:], value)


def _first_problem(error: ValidationError) -> tuple[Key, str]:
    problem = error.errors(include_input=False)[0]
    key = tuple(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return key, _unknown(key)
    # The location goes on into list items and the members of a union.
    while key and key not in _SHAPES:
        key = key[:-1]
    if problem["type"] == "value_error" or not key:
        return key, f"{'.'.join(key)} {problem['msg'].removeprefix('Value error, ')}.".strip()
    return key, f"{'.'.join(key)} must be {expectation(_SHAPES[key])}."


def _unknown(key: Key) -> str:
    nearest = _nearest(key, _SHAPES, 0.6)
    # Keys are short, so a long one that is like none of them may be a secret on the wrong side of the "=".
    name = ".".join(key if nearest or len(key[-1]) < 20 else (*key[:-1], "***"))
    if nearest is None:
        siblings = ", ".join(known[-1] for known in _SHAPES if known[:-1] == key[:-1])
        return f"{name} is not a setting; remove it, or use one of {siblings}."
    if is_section(_SHAPES[nearest]):
        return f"{name} is not a setting; did you mean the section [{'.'.join(nearest)}]?"
    if nearest[:-1] == key[:-1]:
        return f"{name} is not a setting; did you mean {'.'.join(nearest)}?"
    place = f"under [{'.'.join(nearest[:-1])}]" if nearest[:-1] else "above the first [section]"
    return f"{name} is not a setting; did you mean {nearest[-1]}, which goes {place}?"


def _nearest(typed: Iterable[str], known: Iterable[Key], cutoff: float) -> Key | None:
    """Goes by the last word, since a key is as often in the wrong section as it is misspelt."""
    spellings = {spelling: key for key in known for spelling in (key[-1], "_".join(key))}
    *_, word = typed
    matches = get_close_matches(word.lower(), spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None
