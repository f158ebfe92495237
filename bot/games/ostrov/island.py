"""An island: its cells, their names, and its form as text."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

MAX_SIDE = 12
SEA, EMPTY = "~", "."


class Landscape(StrEnum):
    FOREST = "F"
    MEADOW = "M"
    MOUNTAINS = "H"
    WATER = "W"


class Cell(NamedTuple):
    """Counted from zero at the top left."""

    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row + 1}"

    def neighbours(self) -> tuple["Cell", ...]:
        row, column = self
        return Cell(row - 1, column), Cell(row, column - 1), Cell(row, column + 1), Cell(row + 1, column)


# Every land cell, with what is drawn on it.
Island: TypeAlias = Mapping[Cell, Landscape | None]


class IslandError(ValueError):
    """Its message names the place and the cure."""


def cell_named(name: str) -> Cell | None:
    found = re.fullmatch(r"([A-Z])([1-9][0-9]?)", name.upper())
    return Cell(int(found[2]) - 1, ord(found[1]) - ord("A")) if found else None


def read(text: str) -> Island:
    """Case, spaces and empty lines are forgiven. Beyond the text is sea."""
    lines = unicodedata.normalize("NFKC", text).replace("\ufeff", "").splitlines()
    rows = [(number, "".join(line.split())) for number, line in enumerate(lines, 1) if line.strip()]
    island: dict[Cell, Landscape | None] = {}
    for row, (number, signs) in enumerate(rows):
        for column, sign in enumerate(signs):
            if sign.upper() not in (SEA, EMPTY, *Landscape):
                raise IslandError(f"has {sign!r} on line {number}; use ~ (sea), . (empty land), F, M, H or W")
            if row >= MAX_SIDE or column >= MAX_SIDE:
                raise IslandError(
                    f"is too large on line {number}; the limit is {MAX_SIDE} by {MAX_SIDE} cells"
                )
            if sign != SEA:
                island[Cell(row, column)] = None if sign == EMPTY else Landscape(sign.upper())
    if not island:
        raise IslandError("has no land; write one line a row, with . for empty land and ~ for sea")
    return island


def size(island: Island) -> tuple[int, int]:
    """Rows and columns."""
    return max(cell.row for cell in island) + 1, max(cell.column for cell in island) + 1


def write(island: Island) -> str:
    rows, columns = size(island)
    return "\n".join(
        "".join(island.get(Cell(row, column), SEA) or EMPTY for column in range(columns))
        for row in range(rows)
    )


def groups(cells: Collection[Cell]) -> Iterator[frozenset[Cell]]:
    """The cells in sets joined by sides, from the top left."""
    left = set(cells)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            joined = left.intersection(cell.neighbours())
            left -= joined
            group.extend(joined)
        yield frozenset(group)
