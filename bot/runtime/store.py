"""What the runtime needs from a database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from bot.core.events import Entry, Event
from bot.core.performances import Finish
from bot.core.table import Setup, Table
from bot.runtime.calendar import Calendar
from bot.runtime.cluster.shards import Shards
from bot.runtime.outbox import OutboxItem
from bot.runtime.people import People
from bot.runtime.restraints import Before, Restraint
from bot.runtime.rooms import Rooms
from bot.runtime.seasons import Seasons
from bot.runtime.subscriptions import Subscriptions
from bot.runtime.voter_input import Reaction, Voter


class StorageError(Exception):
    """The database cannot be used just now, and nothing of the attempt was stored.

    Where that cannot be known, because the connection was lost, no later attempt is stored either.
    """


class BusyElsewhereError(Exception):
    """Someone is alive at a table of another process, and so nothing was stored."""

    def __init__(self, channel: int) -> None:
        self.channel = channel


class Reservation(NamedTuple):
    """Whom a table keeps from other tables of its game, and which of them it did not keep before."""

    table: int
    game: str
    busy: set[int]
    new: set[int]


@dataclass(slots=True)
class Change:
    """What one step of one table stores, all or nothing."""

    table_id: int
    table: Table | None = None
    first_entry: int = 0
    entries: Sequence[Entry] = ()
    outgoing: Sequence[OutboxItem] = ()
    reactions: Mapping[Voter, tuple[Reaction, ...]] = field(default_factory=dict)
    # Only in the step that ends a game.
    finish: Finish | None = None
    # Only for a shared store.
    reservation: Reservation | None = None
    # The plan that it carries out, which is so carried out only once.
    plan: int | None = None
    # The table as it is stored, so that rows which it never had need no deleting.
    had: Table | None = None


@dataclass(slots=True)
class StoredTable:
    table: Table
    # None if this release cannot read the journal.
    entries: list[Entry] | None
    outgoing: list[OutboxItem]
    reactions: dict[Voter, tuple[Reaction, ...]]


class Store(Protocol):
    # Only these shards' tables and restraints are loaded.
    shards: Shards
    # Whether other processes may be playing from it.
    shared: bool
    people: People
    rooms: Rooms
    calendar: Calendar
    seasons: Seasons
    subscriptions: Subscriptions

    async def commit(self, change: Change) -> None: ...

    async def restore_reservations(self, every: Sequence[Reservation]) -> None:
        """For tables that come from a store that was not shared."""

    async def retire(self, table: Table) -> None:
        """The table has nothing more to say: drop its outbox, and never load it again."""

    async def load(self) -> list[StoredTable]:
        """A damaged game is closed, and in its place comes a closed table that only has to say so."""

    async def latest(self, table_id: int) -> Table | None:
        """The last game of this one's kind that has ended in its channel, which may be this one."""

    async def latest_in(self, guild: int, channel: int, game: str, since: float) -> Table | None:
        """The last game of this kind that has ended in the channel, unless that was too long ago."""

    async def ending(self, table_id: int) -> tuple[Table, Event] | None:
        """A finished table and its last event, without the cost of reading its journal."""

    async def stop_waiting(self, table_id: int, user: int) -> None:
        """Take a latecomer off the list of a table that has retired."""

    async def end_waiting(self, guild: int, channel: int) -> None:
        """Empty the latecomers' lists of the channel's finished games."""

    async def beat(self, served: Mapping[int, float]) -> None:
        """Note for each shard until when all its tables were being served."""

    async def last_beats(self) -> dict[tuple[int, int], float]:
        """By shard count and shard, those of earlier counts included."""

    async def dm_channel(self, user: int) -> int | None: ...

    async def save_dm_channel(self, user: int, channel: int) -> None: ...

    async def server_setup(self, guild: int, game: str) -> Setup:
        """Its settings hold only what the server has changed."""

    async def save_server_setup(self, guild: int, game: str, setup: Setup) -> None: ...

    async def presets(self, guild: int, game: str) -> dict[str, Mapping[str, Any]]: ...

    async def save_preset(self, guild: int, game: str, name: str, settings: Mapping[str, Any] | None) -> None:
        """None deletes it."""

    async def restraints(self) -> dict[Restraint, Before]: ...

    async def save_restraint(self, restraint: Restraint, before: Before) -> None: ...

    async def drop_restraint(self, restraint: Restraint) -> None: ...
