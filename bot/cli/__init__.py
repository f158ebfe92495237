"""The `mafiani` command. Slow imports wait inside the commands, so that `--help` answers at once."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from bot import logs
from bot.cli import cards, db, demo, hosting, odds, ostrov, replay, roles, simulate
from bot.core.errors import SetupError

app = typer.Typer(
    add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["--help", "-h"]}
)
for group in (hosting, cards, db, demo, odds, ostrov, replay, roles, simulate):
    app.add_typer(group.commands)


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
