"""Describes a slash command to discord.py, which reads a command's options from its function's signature."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import Parameter, Signature
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.discord_ui.commands.request import Request, TextOption
from bot.discord_ui.commands.statistics import ABOUT_A_PLAYER
from bot.text.catalogue import translator
from bot.text.languages import DEFAULT, for_discord_locale

MOST_SUGGESTIONS = 25

SlashCommand: TypeAlias = app_commands.Command[Any, ..., None]


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        key, language = string.extras.get("key"), for_discord_locale(locale.value)
        return translator(language)(key) if key and language != DEFAULT else None


def localised(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(translator(DEFAULT)(key), key=key)


def declared(
    name: str,
    options: Sequence[TextOption],
    request: Callable[[discord.Interaction], Request],
    answer: Callable[[Request], Awaitable[None]],
) -> SlashCommand:
    async def callback(interaction: discord.Interaction, **values: object) -> None:
        await answer(request(interaction))

    def suggesting(suggest: Callable[[Request, str], list[str]]) -> Any:
        async def choices(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            found = suggest(request(interaction), typed)[:MOST_SUGGESTIONS]
            return [app_commands.Choice(name=each, value=each) for each in found]

        return choices

    about = {option.name: f"option-{name}-{option.name}-about" for option in options}
    parameters = list(map(_parameter, options))
    if name in ABOUT_A_PLAYER:
        about["player"] = "option-player-about"
        parameters.append(Parameter("player", Parameter.KEYWORD_ONLY, default=None, annotation=discord.User))
    first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=discord.Interaction)
    callback.__signature__ = Signature([first, *parameters])  # type: ignore[attr-defined]
    app_commands.rename(**{option: localised(f"option-{option}") for option in about})(callback)
    app_commands.describe(**{option: localised(key) for option, key in about.items()})(callback)
    app_commands.autocomplete(**{o.name: suggesting(o.suggest) for o in options if o.suggest})(callback)
    return app_commands.Command(
        name=localised(f"command-{name}"), description=localised(f"command-{name}-about"), callback=callback
    )


def _parameter(option: TextOption) -> Parameter:
    default = Parameter.empty if option.required else ""
    kind = app_commands.Range[str, 1, option.limit]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)
