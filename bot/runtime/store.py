"""What the runtime needs from a database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.core.events import Entry
from bot.core.table import Table
from bot.runtime.hands import Mark, Voter
from bot.runtime.outbox import Post


class StorageError(Exception):
    """The database cannot be used just now, and nothing of the attempt was stored."""


@dataclass(slots=True)
class Change:
    """What one step of one table stores, all or nothing."""

    table_id: int
    table: Table | None = None
    first_entry: int = 0
    entries: Sequence[Entry] = ()
    posts: Sequence[Post] = ()
    marks: Mapping[Voter, tuple[Mark, ...]] = field(default_factory=dict)


@dataclass(slots=True)
class Saved:
    table: Table
    # None if this release cannot read the journal.
    entries: list[Entry] | None
    posts: list[Post]
    marks: dict[Voter, tuple[Mark, ...]]


class Store(Protocol):
    async def commit(self, change: Change) -> None: ...

    async def retire(self, table: Table) -> None:
        """The table has nothing more to say: drop its outbox, and never load it again."""

    async def load(self) -> list[Saved]: ...

    async def beat(self, at: float) -> None:
        """Note that every table was being served until this moment."""

    async def last_beat(self) -> float | None: ...

    async def dm_channel(self, user: int) -> int | None: ...

    async def save_dm_channel(self, user: int, channel: int) -> None: ...
