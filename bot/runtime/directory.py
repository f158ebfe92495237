"""Finds a table by its id, its channel, its server or a person at it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bot.core.table import Status
from bot.runtime.live import LiveTable


class _Listing(NamedTuple):
    people: tuple[int, ...] = ()
    # Those of them who could not sit at another table of the game.
    busy: tuple[int, ...] = ()


class Directory:
    def __init__(self) -> None:
        self._by_id: dict[int, LiveTable] = {}
        self._by_channel: dict[int, LiveTable] = {}
        self._by_guild: defaultdict[int, dict[LiveTable, None]] = defaultdict(dict)
        # Tuples, since there is one for each person, and nearly all have one table.
        self._by_person: dict[int, tuple[LiveTable, ...]] = {}
        self._listed: dict[LiveTable, _Listing] = {}

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._by_id.values()))

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, table_id: int) -> LiveTable | None:
        return self._by_id.get(table_id)

    def in_channel(self, channel: int) -> LiveTable | None:
        return self._by_channel.get(channel)

    def in_guild(self, guild: int) -> list[LiveTable]:
        return list(self._by_guild.get(guild, ()))

    def tables_of(self, user: int) -> list[LiveTable]:
        """Unfinished tables that the person sits at: where they still play first, then the newest."""
        tables = self._by_person.get(user, ())
        return sorted(tables, key=lambda live: (user not in self._listed[live].busy, -live.table.opened_at))

    def table_of(self, user: int, game: str) -> LiveTable | None:
        return next((live for live in self.tables_of(user) if live.table.game == game), None)

    def busy_at(self, user: int, game: str) -> LiveTable | None:
        tables = (live for live in self._by_person.get(user, ()) if user in self._listed[live].busy)
        return next((live for live in tables if live.table.game == game), None)

    def reserve(self, live: LiveTable, users: set[int]) -> None:
        """Reserve people while a commit is under way, so that no other table takes them meanwhile."""
        listed = self._listed.get(live, _Listing())
        self._list(live, _Listing(tuple(users.union(listed.people)), tuple(users.union(listed.busy))))

    def refresh(self, live: LiveTable) -> None:
        table = live.table
        self._by_id[table.id] = live
        self._by_guild[table.guild][live] = None
        if table.status is Status.OVER:
            self._unlist(live)
        else:
            self._by_channel[table.channel] = live
            self._list(live, _Listing(tuple(table.people), tuple(live.busy_people(table, live.journal))))

    def remove(self, live: LiveTable) -> None:
        self._unlist(live)
        self._by_id.pop(live.table.id, None)
        self._by_guild[live.table.guild].pop(live, None)
        if not self._by_guild[live.table.guild]:
            del self._by_guild[live.table.guild]

    def _list(self, live: LiveTable, listing: _Listing) -> None:
        before, self._listed[live] = self._listed.get(live, _Listing()).people, listing
        if before == listing.people:
            return
        for user in set(before).difference(listing.people):
            self._by_person[user] = tuple(other for other in self._by_person[user] if other is not live)
            if not self._by_person[user]:
                del self._by_person[user]
        only_this = (live,)
        for user in set(listing.people).difference(before):
            self._by_person[user] = self._by_person.get(user, ()) + only_this

    def _unlist(self, live: LiveTable) -> None:
        if self._by_channel.get(live.table.channel) is live:
            del self._by_channel[live.table.channel]
        self._list(live, _Listing())
        del self._listed[live]
