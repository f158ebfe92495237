"""Games that are played in one room, on one person's phone. They have no clock, so only a tap changes one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from bot.core.events import Entry, Event

# A room that nobody has touched for so long is deleted, names and all.
IDLE_ROOM_DAYS = 30


class StoredRoom(NamedTuple):
    leader: int
    language: str
    settings: Mapping[str, Any]
    # As typed, in seat order.
    names: tuple[str, ...]
    # Empty before the deal.
    entries: tuple[Entry, ...] = ()
    # How far the phone has got, in the game's own terms.
    progress: Mapping[str, Any] = {}
    # Counts the changes. Zero for a room that has not been stored.
    revision: int = 0
    touched_at: float = 0


class Rooms(Protocol):
    async def of(self, leader: int, kinds: Sequence[type[Event]]) -> StoredRoom | None:
        """A person has one room at most. One that cannot be read is logged, and counts as none."""

    async def save(self, room: StoredRoom) -> bool:
        """Stores it as its next revision. False if another tap, perhaps in another process, came first."""

    async def drop_idle(self, since: float) -> bool:
        """Returns whether there were any."""
