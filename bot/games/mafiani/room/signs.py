"""With no leader, a deed by day takes the player's private sign, since anyone may be holding the phone."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from bot.core.commands import Command
from bot.core.events import Seat
from bot.games.mafiani import commands as c
from bot.games.mafiani.roles.spec import When
from bot.games.mafiani.state import State

SIGNS = range(100, 1000)
# Further misses slow the tries down. To stop them would let anyone take a player's power away.
FREE_MISSES_A_DAY = 3
WAIT_SECONDS = 60


class Miss(NamedTuple):
    """A try that came to nothing. Whether the sign or the role was wanting is not kept."""

    seat: Seat
    round: int
    at: float


class Signs(NamedTuple):
    """It is stored: rename nothing, and give a new field a default."""

    # In seat order.
    drawn: tuple[int, ...] = ()
    misses: tuple[Miss, ...] = ()

    def of(self, seat: Seat) -> str | None:
        return str(self.drawn[seat - 1]) if self.drawn else None

    def dealt(self, view: State, rng: Random) -> "Signs":
        """Everyone has one if any role in the public pool acts by day."""
        if self.drawn or not any(a.when is When.DAY for role in view.pool for a in role.spec.abilities):
            return self
        return Signs(tuple(rng.choice(SIGNS) for _ in view.seats))

    def missed_today(self, view: State) -> tuple[Miss, ...]:
        return tuple(miss for miss in self.misses if miss.round == view.round)

    def after_miss(self, view: State, seat: Seat, now: float) -> "Signs":
        return self._replace(misses=(*self.missed_today(view), Miss(seat, view.round, now)))

    def seconds_to_wait(self, view: State, now: float) -> int:
        today = self.missed_today(view)
        if len(today) < FREE_MISSES_A_DAY or not 0 <= now - today[-1].at < WAIT_SECONDS:
            return 0
        return ceil(today[-1].at + WAIT_SECONDS - now)


def deed_among(commands: Sequence[Command]) -> c.Reveal | c.Act | None:
    """The command that the rules take or refuse by its player's secret role."""
    return next((command for command in commands if isinstance(command, c.Reveal | c.Act)), None)
