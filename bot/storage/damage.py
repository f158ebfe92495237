"""Closes a game whose rows are damaged, and leaves those rows as they are for the host to look into."""

import secrets
from collections.abc import Mapping
from typing import Any

from bot.core.commands import Interruption
from bot.core.events import Seat
from bot.core.game import Game
from bot.core.table import Occupant, Status, Table
from bot.runtime.outbox import MessageSpec, OutboxItem, nonce_for
from bot.runtime.store import StoredTable
from bot.storage import schema
from bot.storage.reading import RawRows
from bot.text.languages import DEFAULT


def farewell(raw: RawRows, games: Mapping[str, Game[Any]]) -> StoredTable:
    """A closed table of its own that owes the notice, since storing the damaged one would overwrite it.

    The notice goes to the channel, or to the people if the channel is what cannot be read.
    """
    columns = schema.tables.c
    channel = next(iter(raw.salvaged(columns.channel)), 0)
    users = [] if channel else dict.fromkeys(raw.salvaged(schema.occupants.c.user_id))
    # The sender searches the history from this moment on for a notice that it may have sent already.
    at = max([*raw.salvaged(columns.opened_at), *raw.salvaged(schema.outbox.c.created_at)], default=0)
    game = next(games[key] for key in (*raw.salvaged(columns.game), *games) if key in games)
    table = Table(
        id=secrets.randbits(62) + 1,
        game=game.key,
        guild=next(iter(raw.salvaged(columns.guild)), 0),
        channel=channel,
        language=next(iter(raw.salvaged(columns.language)), DEFAULT),
        settings=game.complete_settings({}),
        host=None,
        occupants=tuple(Occupant(user, "?", Seat(seat)) for seat, user in enumerate(users, 1)),
        opened_at=at,
        expires_at=at,
        status=Status.OVER,
        interruption=Interruption.FAULT,
        ended_at=at,
    )
    readers = [(None, None)] if channel else [(occupant.seat, occupant.user) for occupant in table.occupants]
    outgoing = [
        OutboxItem(
            table.id, number, nonce_for(table.id, user, 0), MessageSpec(seat, "table-fault"), user, None, at
        )
        for number, (seat, user) in enumerate(readers)
    ]
    return StoredTable(table, [], outgoing, {})
