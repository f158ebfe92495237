"""The person behind each browser tab."""

import secrets
from dataclasses import dataclass, field

from bot.demo.world import Person, Reply, World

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
    dismissed: set[int] = field(default_factory=set)
    #: The answer that opened the visitor's latest modal.
    form: Reply | None = None


class Visitors:
    def __init__(self, world: World, guild: int) -> None:
        self._world, self._guild = world, guild
        self._by_key: dict[str, Visitor] = {}

    def find(self, key: str) -> Visitor | None:
        return self._by_key.get(key)

    def admit(self, locale: str) -> Visitor | None:
        """A new member of the server, or None once it is full. The first one may manage it."""
        count = len(self._by_key)
        if count >= MOST_VISITORS:
            return None
        taken = {person.name for person in self._world.people.values()}
        name = next((name for name in _NAMES if name not in taken), f"Host {count + 1}")
        person = self._world.add_person(self._guild, name, locale=locale, manager=count == 0)
        visitor = Visitor(secrets.token_urlsafe(), person, self._world)
        self._by_key[visitor.key] = visitor
        return visitor
