"""The `mafiani` command. Slow imports wait inside the commands, so that `--help` answers at once."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot import logs
from bot.core.errors import SetupError

app = typer.Typer(
    add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["--help", "-h"]}
)

ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config",
        metavar="FILE",
        help="The settings. Without it, config.toml in the current folder, if there is one.",
    ),
]


class Language(StrEnum):
    CS = "cs"
    EN = "en"


def _between(least: int, most: int) -> Callable[[int], int]:
    """Unlike typer's own `min` and `max`, this names both ends when it refuses."""

    def accept(number: int) -> int:
        if not least <= number <= most:
            raise typer.BadParameter(f"must be from {least} to {most}")
        return number

    return accept


@app.callback(invoke_without_command=True)
def mafiani(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A Discord bot that moderates the party game Mafiáni. To see it without a token: mafiani demo"""
    if version:
        from importlib import metadata

        print("mafiani", metadata.version("mafiani"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


@app.command()
def run(file: ConfigFile = None) -> None:
    """Connect to Discord and moderate games until Ctrl-C."""
    from bot.config import load, readiness

    config = load(file)
    readiness.require_token(config)
    logs.configure(config.log.level)

    import bot.app

    bot.app.run(config)


@app.command()
def check(file: ConfigFile = None) -> None:
    """Validate the settings offline and print them without secrets."""
    from bot.config import load, readiness
    from bot.config.listing import listing
    from bot.config.loading import file_in_use

    config = load(file)
    heading = logs.printable(f"# From {file_in_use(file) or 'the defaults'} and the environment")
    # The exit status must give the verdict even when nobody reads the listing.
    with suppress(BrokenPipeError):
        print(heading, *listing(config), sep="\n")
    readiness.require_token(config)
    readiness.require_writable_database(config)
    print("\n# All in order. Whether Discord accepts the token shows when you start: mafiani run")


@app.command()
def demo(
    port: Annotated[
        int, typer.Option(callback=_between(0, 65535), help="The page's port; 0 takes a free one.")
    ] = 0,
    language: Annotated[
        Language | None, typer.Option(case_sensitive=False, help="The language of the game.")
    ] = None,
    players: Annotated[int, typer.Option(callback=_between(4, 60), help="Seats at the table, 4 to 60.")] = 7,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal.")] = None,
    auto: Annotated[
        bool, typer.Option("--auto", help="Play a whole game with no browser and print it.")
    ] = False,
) -> None:
    """Play in your browser, on a local stand-in for Discord. Needs no token and reads no settings."""
    import bot.showcase

    # Only now, because importing simcord makes discord.py warn about a client that is never used.
    logs.configure("warning")

    chosen = language.value if language else None
    if auto:
        bot.showcase.auto(players=players, seed=seed, language=chosen or "en")
    else:
        bot.showcase.visit(port=port, players=players, seed=seed, language=chosen)


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_stdout()
    try:
        return app(arguments, prog_name="mafiani", standalone_mode=False) or 0
    except SetupError as error:
        return _refuse(str(error))
    except typer.TyperException as error:
        reason = error.format_message().replace("Value error, ", "").rstrip(".")
        return _refuse(f"{reason} (see mafiani --help).")
    except SystemExit as stop:
        # typer reports failure when the reader leaves early, as `head` does.
        if isinstance(stop.__context__, BrokenPipeError):
            return 0
        raise
    finally:
        _release_stdout()


def _refuse(reason: str) -> int:
    with suppress(BrokenPipeError):
        print(logs.printable(reason), file=sys.stderr)
    return 2


def _prepare_stdout() -> None:
    if not isinstance(sys.stdout, io.TextIOWrapper):
        return
    # No legacy code page holds Czech and emoji. A terminal shows what it can, and a file gets all of it.
    keep_encoding = sys.stdout.isatty() or "PYTHONIOENCODING" in os.environ
    # Line by line, because a reader on a pipe is waiting for the demo's address.
    sys.stdout.reconfigure(encoding=None if keep_encoding else "utf-8", errors="replace", line_buffering=True)


def _release_stdout() -> None:
    """Python flushes once more on exit, and complains aloud if the pipe has closed."""
    if sys.__stdout__ is None:
        return
    try:
        sys.__stdout__.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
