"""Slash commands as the picker lists them: one entry for each subcommand, in the visitor's language."""

from collections.abc import Iterator

from discord import AppCommandOptionType, AppCommandType

from bot.demo.simulator import Json
from bot.demo.world import Person

_NESTING = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)


def offered_commands(person: Person, channel: int) -> list[Json]:
    in_guild, in_dms = (
        {command["id"] for command in person.world.simulator.usable_commands(person.id, place)}
        for place in (channel, person.dm)
    )
    return [
        entry | {"inGuild": command["id"] in in_guild, "inDms": command["id"] in in_dms}
        for command in person.world.commands()
        if command["type"] == AppCommandType.chat_input.value
        for entry in _entries([command], person.locale)
    ]


def _entries(path: list[Json], locale: str) -> Iterator[Json]:
    options = path[-1].get("options") or []
    if any(option["type"] in _NESTING for option in options):
        for child in options:
            yield from _entries([*path, child], locale)
        return
    yield {
        "name": " ".join(node["name"] for node in path),
        "label": _label(path, locale),
        # One page serves every language, so a command is found by any of its names.
        "names": sorted(
            {_label(path, each) for node in path for each in node.get("name_localizations") or ()}
        ),
        "description": _translated(path[-1], "description", locale),
        "options": [_option(option, locale) for option in options],
    }


def _label(path: list[Json], locale: str) -> str:
    return " ".join(_translated(node, "name", locale) for node in path)


def _option(option: Json, locale: str) -> Json:
    return option | {
        "label": _translated(option, "name", locale),
        "description": _translated(option, "description", locale),
        "choices": [
            {"label": _translated(choice, "name", locale), "value": choice["value"]}
            for choice in option.get("choices") or ()
        ],
    }


def _translated(node: Json, key: str, locale: str) -> str:
    return str((node.get(f"{key}_localizations") or {}).get(locale) or node[key])
