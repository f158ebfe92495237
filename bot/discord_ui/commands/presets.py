"""Named sets of rules: the game's own, and those that a server has saved."""

import hashlib
from collections.abc import Mapping

from bot.core.commands import Refusal
from bot.discord_ui.views.setting_menus import SettingMenu, Values, one_of
from bot.runtime.store import Store
from bot.text.catalogue import Translator
from bot.text.plain import escape, one_line

LIMIT = 15
NAME_LIMIT = 40
# Sets a server's presets apart from the game's, whatever they are called.
_OWN = "own:"


class Presets:
    """One server's, as they stood when they were read."""

    def __init__(self, store: Store, guild: int, game: str, named: Mapping[str, Values]) -> None:
        self._store, self._guild, self._game = store, guild, game
        self._named = named
        self._base = next(iter(named.values()), {})
        self._own: dict[str, Values] = {}

    async def read(self) -> "Presets":
        stored = await self._store.presets(self._guild, self._game)
        # A rule newer than the preset takes its default.
        self._own = {_OWN + name: {**self._base, **values} for name, values in stored.items()}
        return self

    @property
    def setting_menu(self) -> SettingMenu:
        return one_of("preset", {**self._own, **self._named})._replace(words=_words)

    def own_name(self, settings: Values) -> str | None:
        """The server's preset that these settings match, if any."""
        return next(
            (name.removeprefix(_OWN) for name in self.setting_menu.chosen(settings) if name in self._own),
            None,
        )

    def clashing_name(self, name: str, settings: Values) -> str | None:
        """The server's preset that saving under this name would replace, if any."""
        names, typed = [own.removeprefix(_OWN) for own in self._own], one_line(name).strip()
        alike = (each for each in names if each.casefold() == typed.casefold())
        # Rules that are saved already replace nothing.
        return None if self.own_name(settings) else typed if typed in names else next(alike, None)

    async def replace(self, key: str, settings: Values) -> Refusal | None:
        names = (own.removeprefix(_OWN) for own in self._own)
        name = next((name for name in names if key_of(name) == key), None)
        return Refusal("preset-gone") if name is None else await self.save(name, settings)

    async def save(self, name: str, settings: Values) -> Refusal | None:
        name = one_line(name).strip()
        if not 0 < len(name) <= NAME_LIMIT:
            return Refusal("preset-name", {"limit": NAME_LIMIT})
        if (twin := self.own_name(settings)) not in (None, name):
            # A preset is recognised by its rules, so two with the same ones could not be told apart.
            return Refusal("preset-twin", {"name": escape(twin or "")})
        if len(self._own) >= LIMIT and _OWN + name not in self._own:
            return Refusal("too-many-presets", {"limit": LIMIT})
        await self._store.save_preset(
            self._guild, self._game, name, {key: settings[key] for key in self._base}
        )
        await self.read()
        return None

    async def delete(self, settings: Values) -> None:
        if name := self.own_name(settings):
            await self._store.save_preset(self._guild, self._game, name, None)
            await self.read()


def key_of(name: str) -> str:
    """Stands for a preset in a button's id, which has no room for every name."""
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def _words(say: Translator, value: str) -> tuple[str, str | None]:
    if value.startswith(_OWN):
        return value.removeprefix(_OWN), say("preset-own")
    return say(f"setting-preset-{value}"), say(f"setting-preset-{value}-about")
