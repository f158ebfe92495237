"""Two games that differ only in secrets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from bot.games.mafiani.setups.deck import Card
from tests.secrecy.horizons import horizons
from tests.secrecy.plot import Plot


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
    #: The game is stopped on the morning after so many nights.
    nights: int = 3
    #: The first nights, where they are not left to chance: each twin's answer to each question.
    written: tuple[tuple[Mapping[str, int], Mapping[str, int]], ...] = ()
    #: Seats that never die, and seats that never vote by day.
    spared: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    #: Seats that are "slow" or "away" whenever they are mafia. If any is named, the others are prompt.
    tempos: Mapping[int, str] = field(default_factory=dict)
    #: Whether a voice channel is linked, to be muted and narrated in.
    voice: bool = False
    language: str = "en"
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

    def holder(self, role):
        """The seat that has this role in both twins, if one does."""
        return next((seat for seat in self.seats if self.roles(seat) == [role, role]), None)

    def is_outsider(self, seat):
        """Dealt none of the differences. A mafioso is one when only the town's secrets differ."""
        first, second = self.roles(seat)
        return first == second and first not in self.varied

    def cards(self, twin):
        return [Card(role) for role in self.casts[twin]]

    def dice(self, twin, now):
        return Dice(self.seed, now)

    def plots(self):
        """For each twin, what chooses its moves at night."""
        return Plot(self), Plot(self)

    def horizons(self, journals):
        return horizons(self, journals)


class Dice(Random):
    """Each throw depends on the moment alone. From a seeded stream, a secret throw would shift the rest."""

    def __init__(self, seed, now: Callable[[], float]):
        super().__init__(seed)
        self._seed, self._now = seed, now

    def random(self):
        return Random(f"{self._seed} {self._now()}").random()
