"""Two games that differ only in secrets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from tests.stage import RiggedDeal

HOST = 1


@dataclass(frozen=True)
class Twins:
    #: The roles in seat order, for each twin.
    casts: tuple[tuple[str, ...], tuple[str, ...]]
    #: The roles whose holders, moves and mishaps differ between the twins.
    varied: frozenset[str]
    rules: Mapping[str, object]
    seed: int = 0
    #: So many of the last seats are computers'.
    computers: int = 0
    #: The host stops the game on the morning after so many nights.
    nights: int = 3
    #: The victim of each night, where it is not left to chance.
    victims: tuple[int, ...] = ()
    #: Seats that never die. A game left to computers is over in an instant, so the host is one.
    spared: tuple[int, ...] = (HOST,)
    #: Chances that replace those of `repertoire.MOVES`.
    chances: Mapping[type, float] = field(default_factory=dict)

    @property
    def seats(self):
        return range(1, len(self.casts[0]) + 1)

    @property
    def people(self):
        return self.seats[: len(self.seats) - self.computers]

    def roles(self, seat):
        return [cast[seat - 1] for cast in self.casts]

    def is_outsider(self, seat):
        """Entitled to none of the differences. A mafioso is one when only Cattani's secrets differ."""
        first, second = self.roles(seat)
        return first == second and first not in self.varied


class Dice(RiggedDeal):
    """Each throw depends on the moment alone. From a seeded stream, a secret throw would shift the rest."""

    def __init__(self, seed, now: Callable[[], float]):
        super().__init__(seed)
        self._seed, self._now = seed, now

    def random(self):
        return Random(f"{self._seed} {self._now()}").random()
