"""A game's events in order, and the one place where views are cut from them."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from bot.core.events import Entry, Event, Viewer
from bot.core.game import Game

S = TypeVar("S")


class Journal(Generic[S]):
    def __init__(self, game: Game[S], entries: Iterable[Entry] = ()) -> None:
        self.game = game
        self.entries: list[Entry] = []
        self.state = game.initial
        self._views: dict[Viewer, tuple[int, S]] = {}
        for entry in entries:
            self.append(entry)

    def append(self, entry: Entry) -> None:
        self.state = self.game.apply(self.state, entry.event)
        self.entries.append(entry)

    def extend(self, at: float, events: Iterable[Event]) -> None:
        for event in events:
            self.append(Entry(at, event))

    def fork(self) -> "Journal[S]":
        """A copy to try a change on, while this one goes on showing only what is stored."""
        copy = Journal(self.game)
        copy.entries, copy.state, copy._views = self.entries.copy(), self.state, self._views.copy()
        return copy

    def view(self, viewer: Viewer) -> S:
        """What the viewer has been told. The same object comes back until they are told more."""
        read, view = self._views.get(viewer, (0, self.game.initial))
        for entry in self.entries[read:]:
            if entry.event.audience.includes(viewer):
                view = self.game.apply(view, entry.event)
        self._views[viewer] = len(self.entries), view
        return view

    def told(self, viewer: Viewer) -> list[Entry]:
        """The entries that the viewer may read: their own while the game runs, and all of them after it."""
        over = self.game.is_over(self.state)
        return [entry for entry in self.entries if over or entry.event.audience.includes(viewer)]
