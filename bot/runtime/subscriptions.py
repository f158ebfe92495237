"""Who has asked to be pinged when a lobby opens on a server."""

from collections.abc import Collection, Sequence
from typing import Protocol


class Subscriptions(Protocol):
    async def users(self, guild: int, game: str) -> Sequence[int]: ...

    async def add(self, guild: int, game: str, user: int, channel: int) -> None: ...

    async def remove(self, guild: int, game: str, user: int) -> None: ...

    async def take(
        self, guild: int, game: str, skip: Collection[int], since: float, now: float, asked_in: int | None
    ) -> list[int]:
        """Those who have had no ping since then, and asked in that channel if one is given.

        From now on they count as having had one.
        """
