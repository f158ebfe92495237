"""Asks a host at a terminal for the token, and offers to save it."""

import logging
import re
import sys
from contextlib import suppress
from getpass import getpass
from pathlib import Path

import typer
from pydantic import SecretStr

from bot import logs
from bot.config import Config, env_file, readiness
from bot.config.loading import home
from bot.core.errors import SetupError

WHERE = """\
The bot needs its token. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token, and then Copy.
"""
NO_TOKEN = (
    "That is not a bot token, which has three parts joined by dots. The Client Secret and the Public Key "
    "will not do. Paste it once, or press Enter to give up."
)
# Nobody sees what they paste, and a wrong token that is saved is not asked for again.
_TOKEN = re.compile(r"""["']?(?:Bot )?([\w-]{1,200}\.[\w-]{1,200}\.[\w-]{1,200})["']?""", re.ASCII | re.I)


def with_typed_token(config: Config, file: Path | None) -> Config:
    """Unchanged if the host gives up."""
    readiness.refuse_hidden_extension(file)
    _say(WHERE)
    with suppress(EOFError, KeyboardInterrupt, UnicodeError, typer.Abort):
        if token := _ask():
            _offer_to_save(token, home(file) / env_file.NAME)
            discord = config.discord.model_copy(update={"token": SecretStr(token)})
            return config.model_copy(update={"discord": discord})
    _say("")
    return config


def _ask() -> str | None:
    while typed := getpass("Paste the token and press Enter (it will not show): ").strip():
        if token := _TOKEN.fullmatch(typed):
            return token[1]
        _say(NO_TOKEN)
    return None


def _offer_to_save(token: str, path: Path) -> None:
    if not typer.confirm(logs.printable(f"Save it in {path} for the next start?"), default=True, err=True):
        return
    # It would complain of other programs' lines, which it keeps all the same.
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    try:
        env_file.save_token(path, token)
    except (OSError, SetupError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        _say(logs.printable(f"It could not be saved ({cause}), so it holds only until the bot stops."))
    else:
        _say("Saved. Whoever has that file controls the bot. To change the token, edit it there.")


def _say(text: str) -> None:
    print(text, file=sys.stderr)
