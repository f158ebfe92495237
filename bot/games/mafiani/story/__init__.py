"""The story: what happened in a finished game, secrets and all, as facts. The debrief words it."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from bot.core.events import Entry, Seat
from bot.games.mafiani.events import GameBegan
from bot.games.mafiani.history import steps
from bot.games.mafiani.state import Role, State
from bot.games.mafiani.story import highlights
from bot.games.mafiani.story.chronicle import Chronicle
from bot.games.mafiani.story.facts import Changed, Chapter, Left
from bot.games.mafiani.story.highlights import Highlight


class Story(NamedTuple):
    chapters: list[Chapter]
    highlights: list[Highlight]
    end: State
    dealt_to_computers: Collection[Seat]

    @property
    def roles(self) -> Mapping[Seat, Role]:
        return self.end.roles

    @property
    def changes(self) -> list[Changed]:
        return [fact for chapter in self.chapters for fact in chapter.all(Changed)]

    @property
    def taken_over(self) -> set[Seat]:
        left = (fact.seat for chapter in self.chapters for fact in chapter.all(Left))
        return {seat for seat in left if seat in self.end.computers}


def tell(entries: Iterable[Entry]) -> Story:
    """Needs the whole journal, so it is for games that are over."""
    chronicle = Chronicle()
    computers: Collection[Seat] = ()
    for step in steps(entries):
        chronicle.note(step)
        if isinstance(step.event, GameBegan):
            computers = step.event.computers
    chapters, end = chronicle.chapters, chronicle.state
    return Story(chapters, highlights.pick(chapters, end), end, computers)
