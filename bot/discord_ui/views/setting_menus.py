"""One menu of a game's settings: what it offers, what is chosen, and what choosing does."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from bot.core.commands import Refusal
from bot.discord_ui.views.cards import Field, Menu, Option, Target
from bot.text.catalogue import Translator
from bot.text.languages import AUTOMATIC, languages, nearest

Values: TypeAlias = Mapping[str, Any]

MENU_OPTIONS = 25


class SettingMenu(NamedTuple):
    """Its words are `setting-KEY` for the menu, and `setting-KEY-VALUE` and its `-about` for an option."""

    key: str
    values: Sequence[str]
    chosen: Callable[[Values], Collection[str]]
    apply: Callable[[Values, Sequence[str]], Values | Refusal]
    several: bool = False
    # For options whose words are not in the catalogue under those keys: a label and a description.
    words: Callable[[Translator, str], tuple[str, str | None]] | None = None
    emoji: Callable[[Translator, str], str] | None = None
    placeholder: Callable[[Translator], str] | None = None

    def menu(self, say: Translator, settings: Values, target: Target) -> Menu:
        chosen = self.chosen(settings)
        options = []
        for value in self.values:
            key = f"setting-{self.key}-{value}"
            label, about = self.words(say, value) if self.words else (say(key), say(f"{key}-about"))
            emoji = self.emoji(say, value) if self.emoji else None
            options.append(Option(label, value, emoji, value in chosen, about))
        placeholder = self.placeholder(say) if self.placeholder else say(f"setting-{self.key}")
        return Menu(placeholder, target, tuple(options), self.several)


class SettingForm(NamedTuple):
    """For settings that are typed. Its title, and its button, is `form-KEY`."""

    key: str
    fields: Callable[[Translator, Values], tuple[Field, ...]]
    apply: Callable[[Translator, Values, Sequence[str]], Values | Refusal]


def language_menu(say: Translator, language: str | None, target: Target) -> Menu:
    """A table always has a language. A server may leave it to each lobby's host."""
    chosen = language and nearest(language).code
    options = [Option(each.name, code, each.flag, code == chosen) for code, each in languages().items()]
    if not target.table:
        options.insert(0, Option(say("language-auto"), AUTOMATIC, "🌐", not chosen))
    return Menu(say("menu-language"), target, tuple(options))


def _matching(choices: Mapping[str, Values], settings: Values) -> list[str]:
    return [
        name
        for name, values in choices.items()
        if all(settings.get(key) == value for key, value in values.items())
    ]


def one_of(key: str, choices: Mapping[str, Values]) -> SettingMenu:
    def apply(settings: Values, picked: Sequence[str]) -> Values:
        return {**settings, **choices[picked[0]]} if picked else settings

    return SettingMenu(key, list(choices), lambda settings: _matching(choices, settings)[:1], apply)


def any_of(key: str, choices: Mapping[str, Values], unticked: Values) -> SettingMenu:
    """Each choice sets some keys. A newly ticked one replaces any that it rules out."""

    def apply(settings: Values, picked: Sequence[str]) -> Values | Refusal:
        ticked = _matching(choices, settings)
        added = [item for name in picked if name not in ticked for item in choices[name].items()]
        if len(added) != len(dict(added)):
            return Refusal("settings-clash")
        removed = {key: unticked[key] for name in ticked if name not in picked for key in choices[name]}
        return {**settings, **removed, **dict(added)}

    return SettingMenu(key, list(choices), lambda settings: _matching(choices, settings), apply, several=True)
