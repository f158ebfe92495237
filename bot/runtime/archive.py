"""What can be asked of finished games: statistics, and erasure."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol


class RoleTotals(NamedTuple):
    role: str
    games: int
    wins: int
    votes: int
    hits: int


class Standing(NamedTuple):
    user: int
    name: str
    place: int
    mu: float
    # Of rated games only.
    games: int
    wins: int


class PastGame(NamedTuple):
    ended_at: float
    players: int
    outcome: str | None
    # These three are one person's, and None if the game is not in their statistics.
    role: str | None
    won: bool | None
    mu_change: float | None


class Best(NamedTuple):
    user: int
    name: str
    points: int


class Statistics(Protocol):
    async def roles(self, guild: int, game: str, user: int) -> Sequence[RoleTotals]:
        """The most played first."""

    async def standing(self, guild: int, game: str, user: int) -> Standing | None: ...

    async def achievements(self, guild: int, game: str, user: int) -> dict[str, int]:
        """How often they have earned each."""

    async def leaders(self, guild: int, game: str, limit: int) -> Sequence[Standing]: ...

    async def bests(self, guild: int, game: str) -> Sequence[Best]:
        """The highest first, among games comparable with the one last scored on the server."""

    async def history(
        self, guild: int, game: str, user: int, limit: int, *, only_theirs: bool
    ) -> Sequence[PastGame]:
        """The newest first."""


class Eraser(Protocol):
    """Every long deletion is a run of short transactions, and one that is cut off can be taken up again."""

    async def request(self, user: int) -> Sequence[tuple[int, int]]:
        """Drop the person's ratings, and mark every table that knows them for `sweep`.

        Returns the server and channel of each open table, which `sweep` leaves until it closes.
        """

    async def sweep(self, user: int | None = None) -> set[int]:
        """Erase this person, or everyone, from the marked tables. Returns whose erasure is now complete."""

    async def pending(self) -> bool: ...

    async def note_servers(self, present: Collection[int], now: float) -> dict[int, float]:
        """Returns each server that has data here but not the bot, and since when."""

    async def purge_server(self, guild: int) -> None: ...

    async def scrub(self) -> bool:
        """Remove the copies of deleted rows from the disk. False if that has to be tried again."""
