"""Facts that happened in a game, each with the people entitled to know it."""

from dataclasses import dataclass
from typing import NamedTuple, NewType, TypeAlias

Seat = NewType("Seat", int)

# Whose eyes a view is built for: one seat, or None for the channel and every onlooker.
Viewer: TypeAlias = Seat | None
# A person who leads the game and does not play. Every event is told to them.
NARRATOR = Seat(-1)


@dataclass(frozen=True, slots=True)
class Audience:
    public: bool
    seats: tuple[Seat, ...]

    def includes(self, viewer: Viewer) -> bool:
        return self.public or viewer in self.seats or viewer == NARRATOR


EVERYONE = Audience(public=True, seats=())
UNTOLD = Audience(public=False, seats=())


def only(*seats: Seat) -> Audience:
    return Audience(public=False, seats=tuple(sorted(set(seats))))


@dataclass(frozen=True, slots=True)
class Event:
    """A subclass's name and fields are a stored format: rename nothing, and give new fields a default."""

    audience: Audience


class Entry(NamedTuple):
    at: float
    event: Event
