"""Finds a table by its id, its channel, its server or a person at it."""

from collections import defaultdict
from collections.abc import Iterator

from bot.core.table import Status
from bot.runtime.live import LiveTable


class Directory:
    def __init__(self) -> None:
        self._by_id: dict[int, LiveTable] = {}
        self._by_channel: dict[int, LiveTable] = {}
        self._by_guild: defaultdict[int, dict[LiveTable, None]] = defaultdict(dict)
        self._by_person: defaultdict[int, dict[LiveTable, bool]] = defaultdict(dict)
        self._listed: dict[LiveTable, tuple[int, ...]] = {}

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
        tables = self._by_person.get(user, {})
        return sorted(tables, key=lambda live: (not tables[live], -live.table.opened_at))

    def table_of(self, user: int, game: str) -> LiveTable | None:
        return next((live for live in self.tables_of(user) if live.table.game == game), None)

    def busy_at(self, user: int, game: str) -> LiveTable | None:
        tables = self._by_person.get(user, {})
        return next((live for live, busy in tables.items() if busy and live.table.game == game), None)

    def reserve(self, live: LiveTable, users: set[int]) -> None:
        """Reserve people while a commit is under way, so that no other table takes them meanwhile."""
        for user in users:
            self._by_person[user][live] = True
        self._listed[live] = tuple(users.union(self._listed.get(live, ())))

    def refresh(self, live: LiveTable) -> None:
        self._unlist(live)
        table = live.table
        self._by_id[table.id] = live
        self._by_guild[table.guild][live] = None
        if table.status is not Status.OVER:
            self._by_channel[table.channel] = live
            busy = live.busy_people(table, live.journal)
            self._listed[live] = tuple(set(table.people))
            for user in table.people:
                self._by_person[user][live] = user in busy

    def remove(self, live: LiveTable) -> None:
        self._unlist(live)
        self._by_id.pop(live.table.id, None)
        self._by_guild[live.table.guild].pop(live, None)
        if not self._by_guild[live.table.guild]:
            del self._by_guild[live.table.guild]

    def _unlist(self, live: LiveTable) -> None:
        if self._by_channel.get(live.table.channel) is live:
            del self._by_channel[live.table.channel]
        for user in self._listed.pop(live, ()):
            del self._by_person[user][live]
            if not self._by_person[user]:
                del self._by_person[user]
