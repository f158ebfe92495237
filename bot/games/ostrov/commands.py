"""What can be asked of Ostrov 70. Each names its step, so that a late tap cannot land in the next."""

from dataclasses import dataclass

from bot.core.commands import Command
from bot.core.events import Seat
from bot.games.ostrov.island import Cell
from bot.games.ostrov.sketch import Stroke


@dataclass(frozen=True, slots=True)
class Move(Command):
    seat: Seat
    step: int


@dataclass(frozen=True, slots=True)
class Put(Move):
    stroke: Stroke


@dataclass(frozen=True, slots=True)
class Place(Move):
    """A whole piece at once: one cell for each of its cards in turn, or None for a card left out."""

    piece: int
    cells: tuple[Cell | None, ...]


@dataclass(frozen=True, slots=True)
class Undo(Move):
    pass


@dataclass(frozen=True, slots=True)
class Redo(Move):
    """Start this step's placement over, even after Done."""


@dataclass(frozen=True, slots=True)
class Done(Move):
    pass


@dataclass(frozen=True, slots=True)
class DrawOn(Command):
    """On paper, the leader turns the next cards. The caller has checked who asks."""

    step: int
