"""Picks the bot's own variables out of the environment or a .env file."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.config.mistakes import SETTINGS, Key, nearest
from bot.core.errors import SetupError

PREFIX = "MAFIANI_"
TOKEN = "DISCORD_TOKEN"
LONGEST_NAME_SHOWN = 60


class Variable(NamedTuple):
    # As a refusal names it.
    place: str
    value: str


def _name_of(key: Key) -> str:
    return PREFIX + "__".join(key).upper()


_KEYS = {TOKEN: ("discord", "token")} | {_name_of(key): key for key in SETTINGS}


def ours(variables: Mapping[str, str], where: str = "") -> dict[Key, Variable]:
    found = {}
    # In this order, MAFIANI_DISCORD__TOKEN wins over DISCORD_TOKEN.
    for name in sorted(variables, key=str.upper):
        # Windows' `set` and Docker's --env-file keep the quotes, and Compose passes unset variables as empty.
        value = variables[name].strip().strip("\"'")
        if value and name.upper() in _KEYS:
            found[_KEYS[name.upper()]] = Variable(where + name, value)
        elif value and name.upper().startswith(PREFIX):
            _refuse_if_misspelt(name[:LONGEST_NAME_SHOWN], where)
    return found


def _refuse_if_misspelt(name: str, where: str) -> None:
    """Other tools use the prefix too: Kubernetes sets MAFIANI_SERVICE_HOST for a service of that name."""
    meant_for_us = "__" in name
    word = name[len(PREFIX) :].rpartition("__")[2]
    if meant := nearest(word, SETTINGS, 0.6 if meant_for_us else 0.8):
        raise SetupError(f"{where}{name} is not a setting; did you mean {_name_of(meant)}?")
    # Kubernetes writes no files.
    if meant_for_us or where:
        raise SetupError(
            f"{where}{name} is not a setting; remove it, or see config.example.toml for the keys."
        )
