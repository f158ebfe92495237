"""`mafiani run` and `mafiani check`."""

import sys
from contextlib import suppress

import typer

from bot import logs
from bot.cli.options import ConfigFile
from bot.runtime import collector

commands = typer.Typer()


@commands.command()
def run(file: ConfigFile = None) -> None:
    """Connect to Discord and moderate games until Ctrl-C."""
    with collector.exempt():
        from bot.config import load, readiness

    config = load(file)
    if (
        not config.discord.token.get_secret_value()
        and sys.stdin
        and sys.stdin.isatty()
        and sys.stderr.isatty()
    ):
        from bot.cli.token_prompt import with_typed_token

        config = with_typed_token(config, file)
    readiness.require_token(config, file)
    logs.configure(config.log.level, as_json=config.log.format == "json")

    with collector.exempt():
        import bot.app

    bot.app.run(config)


@commands.command()
def check(file: ConfigFile = None) -> None:
    """Validate the settings offline and print them without secrets."""
    from bot.config import load, readiness
    from bot.config.listing import listing
    from bot.config.loading import files_in_use

    config = load(file)
    sources = ", then ".join(map(str, ["the environment", *files_in_use(file), "the defaults"]))
    heading = logs.printable(f"# From {sources}")
    # The exit status must give the verdict even when nobody reads the listing.
    with suppress(BrokenPipeError):
        print(heading, *listing(config), sep="\n")
    readiness.require_token(config, file)
    readiness.require_writable_database(config)
    for warning in readiness.speech_warnings(config):
        print(logs.printable(f"# {warning}"))
    print("\n# All in order. Whether Discord accepts the token shows when you start: mafiani run")
