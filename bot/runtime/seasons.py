"""A server's seasons and their tables."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Season(NamedTuple):
    id: int
    guild: int
    game: str
    name: str
    began_at: float
    ended_at: float | None = None


class SeasonScore(NamedTuple):
    # Equal points and wins share it.
    place: int
    user: int
    name: str
    points: int
    games: int
    wins: int


class Seasons(Protocol):
    async def latest(self, guild: int, game: str, limit: int) -> Sequence[Season]:
        """The newest first. Only that one can be running."""

    async def begin(self, season: Season) -> None: ...

    async def end(self, season: int, at: float) -> None: ...

    async def table(self, season: int) -> Sequence[SeasonScore]: ...
