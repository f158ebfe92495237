"""A player's placement in the making, and what makes it legal."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from bot.core.commands import Refusal
from bot.games.ostrov.deck import Piece
from bot.games.ostrov.island import Cell, Island, groups


class Stroke(NamedTuple):
    """One card of one piece, drawn on one cell."""

    piece: int
    card: int
    cell: Cell


Sketch: TypeAlias = tuple[Stroke, ...]


def drawn(island: Island, pieces: Sequence[Piece], sketch: Sketch) -> Island:
    return {**island, **{stroke.cell: pieces[stroke.piece].cards[stroke.card] for stroke in sketch}}


def cells_of(sketch: Sketch, piece: int) -> list[Cell]:
    return [stroke.cell for stroke in sketch if stroke.piece == piece]


def _room(island: Island, sketch: Sketch, piece: int) -> list[frozenset[Cell]]:
    """The empty stretches that a piece has, were the step's other pieces drawn before it."""
    taken = {stroke.cell for stroke in sketch if stroke.piece != piece}
    return list(
        groups([cell for cell, landscape in island.items() if landscape is None and cell not in taken])
    )


def least_cells(island: Island, pieces: Sequence[Piece], sketch: Sketch, piece: int) -> int:
    """The whole shape, or the largest that fits. One that may be cut needs just one cell."""
    largest = max(map(len, _room(island, sketch, piece)), default=0)
    return min(largest, 1 if pieces[piece].may_cut else len(pieces[piece].cards))


def next_cells(island: Island, pieces: Sequence[Piece], sketch: Sketch, piece: int) -> list[Cell]:
    """Where the piece's next card can go and still lead to a legal shape."""
    begun = cells_of(sketch, piece)
    least = least_cells(island, pieces, sketch, piece)
    roomy = (cell for stretch in _room(island, sketch, piece) if len(stretch) >= least for cell in stretch)
    return sorted(
        c for c in roomy if c not in begun and (not begun or any(n in begun for n in c.neighbours()))
    )


def flaw(island: Island, sketch: Sketch) -> Refusal | None:
    """What is wrong even in an unfinished sketch."""
    used: set[Cell] = set()
    for _, _, cell in sketch:
        if cell not in island:
            return Refusal("cell-sea", {"cell": cell.name})
        if island[cell] is not None or cell in used:
            return Refusal("cell-taken", {"cell": cell.name})
        used.add(cell)
    for piece in {stroke.piece for stroke in sketch}:
        if len(list(groups(cells_of(sketch, piece)))) > 1:
            return Refusal("not-joined")
    return None


def shortfall(island: Island, pieces: Sequence[Piece], sketch: Sketch, piece: int) -> Refusal | None:
    least = least_cells(island, pieces, sketch, piece)
    return Refusal("too-few-cells", {"count": least}) if len(cells_of(sketch, piece)) < least else None


def legal_part(island: Island, pieces: Sequence[Piece], sketch: Sketch) -> Sketch:
    """What stands at the deadline. Dropping one piece frees cells, which can leave another too small."""
    while short := {s.piece for s in sketch if shortfall(island, pieces, sketch, s.piece)}:
        sketch = tuple(stroke for stroke in sketch if stroke.piece not in short)
    return sketch


def joined_order(sketch: Sketch) -> Sketch:
    """Each stroke after one of its piece that it touches, so that undoing the last never splits a shape."""
    ordered: list[Stroke] = []
    waiting = list(sketch)
    while waiting:
        for stroke in waiting:
            begun = cells_of(tuple(ordered), stroke.piece)
            if not begun or any(cell in begun for cell in stroke.cell.neighbours()):
                break
        waiting.remove(stroke)
        ordered.append(stroke)
    return tuple(ordered)
