"""The bot's languages, one for each folder in `locales`. Cheap to import, since `--help` lists them."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

LOCALES = Path(__file__).with_name("locales")
# Every message is written in this language first, so every chain of fallbacks ends with it.
DEFAULT = "en"
# In place of a language: that of the Discord of whoever opens the lobby.
AUTOMATIC = "auto"

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")


class Language(NamedTuple):
    """The folder's name is the code. The other fields are the keys of its `language.toml`."""

    code: str
    # How menus show it. They hold 24 languages at most.
    name: str
    flag: str = "🌐"
    # The languages of Discord that pick it, and that get its names of the slash commands.
    discord_locales: Sequence[str] = ()
    # The language that supplies a missing message.
    fallback: str = DEFAULT
    # The Piper voice that speaks it. Without one, the narrator has only sounds.
    voice: str | None = None
    # Spellings that make the voice say a word rightly.
    said_as: Mapping[str, str] = {}

    def sources(self) -> list[str]:
        return _read(LOCALES / self.code)

    def overlay(self, wording: str) -> list[str]:
        """The catalogues whose messages replace the usual ones in this wording."""
        return _read(LOCALES / self.code / wording)


def _read(folder: Path) -> list[str]:
    return [file.read_text("utf-8-sig") for file in sorted(folder.glob("*.ftl"))]


@cache
def languages() -> Mapping[str, Language]:
    found = {}
    for folder in sorted(LOCALES.iterdir()):
        if folder.is_dir() and _CODE.fullmatch(folder.name):
            file = folder / "language.toml"
            about = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
            found[folder.name] = Language(folder.name, **{"name": folder.name, **about})
    return found


def nearest(code: str) -> Language:
    """For any code, such as a browser's, or a stored one whose folder has gone."""
    known, code = languages(), code.lower()
    base = code.partition("-")[0]
    return known.get(code) or known.get(base) or known[DEFAULT]


def chain(code: str) -> list[Language]:
    """The language, and then those that it falls back to."""
    found = [nearest(code)]
    while found[-1].code != DEFAULT:
        following = nearest(found[-1].fallback)
        found.append(nearest(DEFAULT) if following in found else following)
    return found


def for_discord_locale(locale: str) -> str:
    return next((each.code for each in languages().values() if locale in each.discord_locales), DEFAULT)


def for_reader(own: str, of_server: str | None) -> str:
    """The language away from a table: the reader's own, unless the server has one that Discord lacks."""
    return of_server if of_server and not nearest(of_server).discord_locales else own


def discord_locale(code: str) -> str:
    """What a reader of the language would set their Discord to."""
    return next(locale for language in chain(code) for locale in language.discord_locales)
