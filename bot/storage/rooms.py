"""The games played in one room, in SQL. Each is one row, which goes when its leader is forgotten."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.dialects.postgresql import insert

from bot.core.events import Event
from bot.runtime.rooms import StoredRoom
from bot.storage import reading, rows
from bot.storage.backend import Backend
from bot.storage.schema import rooms

_EVENT_FIELDS = ("at", "kind", "version", "data")
_EVENTS = TypeAdapter(list[tuple[float, str, int, str]])
_NAMES = TypeAdapter(tuple[str, ...])
_MAPPING = TypeAdapter(dict[str, Any])


class SqlRooms:
    def __init__(self, database: Backend) -> None:
        self._database = database

    async def of(self, leader: int, kinds: Sequence[type[Event]]) -> StoredRoom | None:
        query = sa.select(rooms).where(rooms.c.user_id == leader)
        async with self._database.transaction() as connection:
            found = await reading.sound(connection, query, lambda row: _room(row, kinds), "A room is damaged")
        return next(iter(found), None)

    async def save(self, room: StoredRoom) -> bool:
        events = (rows.entry_row(0, 0, entry) for entry in room.entries)
        values = {
            "language": room.language,
            "settings": dict(room.settings),
            "names": list(room.names),
            "events": [[event[field] for field in _EVENT_FIELDS] for event in events],
            "progress": dict(room.progress),
            "revision": room.revision + 1,
            "touched_at": room.touched_at,
        }
        save: Any = rooms.update().filter_by(user_id=room.leader, revision=room.revision).values(values)
        if not room.revision:
            # It also takes the place of one that is damaged.
            save = insert(rooms).values(user_id=room.leader, **values)
            save = save.on_conflict_do_update(index_elements=["user_id"], set_=values)
        async with self._database.transaction() as connection:
            return bool((await connection.execute(save)).rowcount)

    async def drop_idle(self, since: float) -> bool:
        idle = rooms.c.touched_at < since
        async with self._database.transaction() as connection:
            found = bool(await connection.scalar(sa.select(sa.exists().where(idle))))
            if found:
                await connection.execute(rooms.delete().where(idle))
        return found


def _room(row: Any, kinds: Sequence[type[Event]]) -> StoredRoom:
    named = {kind.__name__: kind for kind in kinds}
    events = [
        SimpleNamespace(**dict(zip(_EVENT_FIELDS, e, strict=True)))
        for e in _EVENTS.validate_python(row.events)
    ]
    if any(event.kind not in named for event in events):
        raise reading.DamageError("An event is of an unknown kind")
    return StoredRoom(
        row.user_id,
        row.language,
        _MAPPING.validate_python(row.settings),
        _NAMES.validate_python(row.names),
        tuple(rows.entry_from(event, named) for event in events),
        _MAPPING.validate_python(row.progress),
        row.revision,
        row.touched_at,
    )
