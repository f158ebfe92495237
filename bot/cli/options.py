"""Options that several commands take."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.text.languages import languages


def language_option(about: str) -> Any:
    def accept(code: str | None) -> str | None:
        if code is not None and code.lower() not in languages():
            raise typer.BadParameter(f"{code!r} is not one of {', '.join(map(repr, languages()))}")
        return code and code.lower()

    return typer.Option(callback=accept, metavar=f"[{'|'.join(languages())}]", help=about)


def between(least: int, most: int) -> Callable[[int], int]:
    """Unlike typer's own `min` and `max`, this names both ends when it refuses."""

    def accept(number: int) -> int:
        if not least <= number <= most:
            raise typer.BadParameter(f"must be from {least} to {most}")
        return number

    return accept


Players = Annotated[int, typer.Option(callback=between(4, 60), help="Seats at the table, 4 to 60.")]

ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config",
        metavar="FILE",
        help="The settings. Without it, config.toml in the current folder. A .env file wins over it.",
    ),
]
