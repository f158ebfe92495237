"""Messages that a table owes, stored with the events that caused them and worded only when sent."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from bot.core.events import Event, Viewer

LOBBY = "lobby"
BALLOT = "ballot"
# The compact count that follows a ballot down a busy channel.
COUNT = "count"
NEW_HOST = "table-host"
# Calls those who have been given a seat in a lobby.
CALL = "lobby-call"
READY_CHECK = "ready-check"
TOO_LATE = "vote-too-late"


class MessageSpec(NamedTuple):
    """A message that should go to one seat, or to the channel."""

    to: Viewer
    topic: str
    part: int = 0
    # The ballot that this message shows or concerns.
    ballot: str | None = None
    # Whether the message is kept up to date after it is sent.
    live: bool = False


# Names the messages for an event, given the public view just after it.
Addresser: TypeAlias = Callable[[Event, Any], Iterable[MessageSpec]]


class Stage(StrEnum):
    OWED = "owed"
    LIVE = "live"
    DONE = "done"


@dataclass(eq=False, slots=True)
class OutboxItem:
    table: int
    number: int
    key: str
    spec: MessageSpec
    # The person it goes to, or None for the table's channel.
    user: int | None
    # The journal entry that it tells of, if any.
    entry: int | None
    created_at: float
    stage: Stage = Stage.OWED
    channel: int | None = None
    message: int | None = None

    @property
    def is_announcement(self) -> bool:
        """The game waits for these. A count only repeats one, so nothing waits for it."""
        return self.user is None and self.spec.topic != COUNT


class Outbox:
    def __init__(self, items: Iterable[OutboxItem] = ()) -> None:
        self.items: list[OutboxItem] = []
        self.unfinished: list[OutboxItem] = []
        self.counts: Counter[int | None] = Counter()
        self.extend(items)

    def extend(self, items: Iterable[OutboxItem]) -> None:
        for item in items:
            self.items.append(item)
            self.counts[item.user] += 1
            if item.stage is not Stage.DONE:
                self.unfinished.append(item)

    def finish(self, item: OutboxItem) -> None:
        item.stage = Stage.DONE
        if item in self.unfinished:
            self.unfinished.remove(item)


def nonce_for(table: int, user: int | None, earlier: int) -> str:
    """The nonce of a message. Its reader can see it, so it counts only the messages that this reader got."""
    return hashlib.sha256(f"{table}:{user}:{earlier}".encode()).hexdigest()[:16]
