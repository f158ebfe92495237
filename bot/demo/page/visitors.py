"""The person behind each browser tab."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.demo.world import Person, Reply, World
from bot.text.languages import discord_locale, languages

MOST_VISITORS = 60

_NAMES = (
    *("Karel", "Jana", "Petr", "Eliška", "Tomáš", "Lucie", "Ondřej", "Tereza", "Marek", "Klára"),
    *("Vojtěch", "Anežka", "Jakub", "Barbora", "Matěj", "Zuzana", "Filip", "Hana", "Štěpán", "Alena"),
    *("Adam", "Věra", "David", "Lenka", "Jiří", "Kateřina", "Pavel", "Markéta", "Martin", "Veronika"),
    *("Lukáš", "Adéla", "Michal", "Kristýna", "Václav", "Ivana", "Josef", "Marie", "Radek", "Šárka"),
    *("Milan", "Olga", "Zdeněk", "Dana", "Antonín", "Ludmila", "Kryštof", "Blanka", "Šimon", "Irena"),
    *("Hynek", "Monika", "Vilém", "Simona", "Luboš", "Radka", "Otakar", "Jitka", "Cyril", "Božena"),
)


@dataclass
class Visitor:
    #: The tab keeps this across reloads, and proves with it who it is.
    key: str = field(repr=False)
    person: Person
    world: World
    language: str
    open_tabs: int = 0
    dismissed: set[int] = field(default_factory=set)
    #: The answer that opened the visitor's latest modal.
    form: Reply | None = None

    @contextmanager
    def present(self) -> Iterator[None]:
        self.open_tabs += 1
        try:
            yield
        finally:
            self.open_tabs -= 1


class Visitors:
    def __init__(self, world: World, guild: int, language: str | None) -> None:
        self._world, self._guild = world, guild
        #: Everybody's language, once one has been chosen.
        self.language = language
        self._by_key: dict[str, Visitor] = {}

    def __iter__(self) -> Iterator[Visitor]:
        return iter(self._by_key.values())

    def find(self, key: str) -> Visitor | None:
        return self._by_key.get(key)

    def returning(self, keys: Iterable[str]) -> Visitor | None:
        """The first of these who has no tab open."""
        return next((visitor for visitor in map(self.find, keys) if visitor and not visitor.open_tabs), None)

    def follow_choice(self, options: Iterable[tuple[str, str]]) -> None:
        """Take up a language that was chosen in one of the bot's menus, given each option's label and value.

        One person usually sits behind all the tabs, so they all change.
        """
        for label, code in options:
            if code in languages() and languages()[code].name in label:
                self.language = code
                for visitor in self:
                    visitor.language, visitor.person.locale = code, discord_locale(code)

    def admit(self, language: str) -> Visitor | None:
        """A new member of the server, or None once it is full. The first one may manage it."""
        count = len(self._by_key)
        if count >= MOST_VISITORS:
            return None
        taken = {person.name for person in self._world.people.values()}
        name = next((name for name in _NAMES if name not in taken), f"Host {count + 1}")
        person = self._world.add_person(
            self._guild, name, locale=discord_locale(language), manager=count == 0
        )
        visitor = Visitor(secrets.token_urlsafe(), person, self._world, language)
        self._by_key[visitor.key] = visitor
        return visitor
