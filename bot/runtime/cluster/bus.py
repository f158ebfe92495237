"""What a process needs from those that hold the other shards."""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Protocol


class ForwardedEvent(NamedTuple):
    """One gateway event on its way to the process that owns its table."""

    user: int
    event: str
    data: Any
    # When it came from Discord.
    at: float
    # A server and not a shard, so that it still arrives after a change of the shard count.
    guild: int = 0
    # None unless it is stored.
    id: int | None = None


class SeatedAt(NamedTuple):
    """An unfinished table that a person sits at."""

    table: int
    game: str
    guild: int
    channel: int
    playing: bool
    # Whether it keeps them from other tables of the same game.
    busy: bool


class Signal(StrEnum):
    """Heard by every process that is connected at the time, and never stored."""

    # With the shard that has events waiting.
    EVENTS_WAITING = "parcels"
    # With the id of an interaction that its owner has answered.
    ANSWERED = "answered"
    # With a number that names the gateway session of shard 0, or zero when it has none.
    DM_PULSE = "dm-pulse"
    # With a number of the asker's choice, which comes back once every earlier DM event has been handed over.
    DMS_ASKED = "dms-asked"
    DMS_HEARD = "dms-heard"
    # With a person who has asked to be erased.
    ERASURE_ASKED = "erasure-asked"
    # With a person whose erasure is complete.
    FORGOTTEN = "forgotten"
    # With a person who has chosen how to be spoken of.
    GENDER_CHOSEN = "gender-chosen"


class ClusterBus(Protocol):
    async def places(self, users: Collection[int]) -> dict[int, list[SeatedAt]]:
        """In any process, and in the order of `Directory.tables_of`."""

    async def guilds(self, table_ids: Collection[int]) -> dict[int, int]:
        """The server of each table that still has an owner."""

    async def send(self, batch: Sequence[ForwardedEvent]) -> None: ...

    async def waiting(self) -> list[ForwardedEvent]:
        """For this process's shards, oldest first."""

    async def drop(self, batch: Sequence[ForwardedEvent]) -> None: ...

    async def expire(self, before: float) -> None: ...

    async def signal(self, signal: Signal, value: int) -> None: ...

    def listen(self, signal: Signal, hear: Callable[[int], None]) -> None: ...

    async def reserve_identify(self, lane: int) -> bool:
        """False while another process has this lane of Discord's limit on identifying."""

    async def release_identify(self, lane: int) -> None: ...
