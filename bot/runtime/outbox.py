"""Messages that a table owes, stored with the events that caused them and worded only when sent."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from bot.core.events import Event, Viewer

LOBBY = "lobby"
NEW_HOST = "table-host"
TOO_LATE = "vote-too-late"


class Letter(NamedTuple):
    """A message that should go to one seat, or to the channel."""

    to: Viewer
    topic: str
    part: int = 0
    # The ballot that this message shows or concerns.
    ballot: str | None = None
    # Whether the message is kept up to date after it is sent.
    live: bool = False


# Names the letters for an event, given the public view just after it.
Addresser: TypeAlias = Callable[[Event, Any], Iterable[Letter]]


class Stage(StrEnum):
    OWED = "owed"
    LIVE = "live"
    DONE = "done"


@dataclass(eq=False, slots=True)
class Post:
    table: int
    number: int
    key: str
    letter: Letter
    # The person it goes to, or None for the table's channel.
    user: int | None
    # The journal entry that it tells of, if any.
    entry: int | None
    created_at: float
    stage: Stage = Stage.OWED
    channel: int | None = None
    message: int | None = None


class Outbox:
    def __init__(self, posts: Iterable[Post] = ()) -> None:
        self.posts: list[Post] = []
        self.unfinished: list[Post] = []
        self.counts: Counter[int | None] = Counter()
        self.extend(posts)

    def extend(self, posts: Iterable[Post]) -> None:
        for post in posts:
            self.posts.append(post)
            self.counts[post.user] += 1
            if post.stage is not Stage.DONE:
                self.unfinished.append(post)

    def finish(self, post: Post) -> None:
        post.stage = Stage.DONE
        if post in self.unfinished:
            self.unfinished.remove(post)

    def showing(self, ballot: str, user: int | None) -> list[Post]:
        return [p for p in self.unfinished if p.letter.live and p.letter.ballot == ballot and p.user == user]


def post_key(table: int, user: int | None, earlier: int) -> str:
    """The nonce of a message. Its reader can see it, so it counts only the messages that this reader got."""
    return hashlib.sha256(f"{table}:{user}:{earlier}".encode()).hexdigest()[:16]
