"""`mafiani demo`."""

from typing import Annotated

import typer

from bot import logs
from bot.cli.options import Players, between, language_option
from bot.text.languages import DEFAULT

commands = typer.Typer()


@commands.command()
def demo(
    port: Annotated[
        int, typer.Option(callback=between(0, 65535), help="The page's port; 0 takes a free one.")
    ] = 0,
    language: Annotated[str | None, language_option("The language of the game.")] = None,
    players: Players = 7,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal.")] = None,
    auto: Annotated[
        bool, typer.Option("--auto", help="Play a whole game with no browser and print it.")
    ] = False,
) -> None:
    """Play in your browser, on a local stand-in for Discord. Needs no token and reads no settings."""
    import bot.showcase

    # Only now, because importing simcord makes discord.py warn about a client that is never used.
    logs.configure("warning")

    if auto:
        bot.showcase.auto(players=players, seed=seed, language=language or DEFAULT)
    else:
        bot.showcase.visit(port=port, players=players, seed=seed, language=language)
