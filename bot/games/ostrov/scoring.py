"""What an island is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.ostrov.island import Cell, Island, IslandError, Landscape, groups

CARDS_A_LANDSCAPE = 8


class Region(NamedTuple):
    landscape: Landscape
    cells: frozenset[Cell]
    points: int
    # Water that touches the sea, and so scores nothing.
    drained: bool


def regions(island: Island, points: Sequence[int]) -> list[Region]:
    """Best first. `points` begins with the score of a single cell."""
    found = []
    for landscape in Landscape:
        cells = [cell for cell, drawn in island.items() if drawn is landscape]
        if len(cells) > CARDS_A_LANDSCAPE:
            raise IslandError(
                f"has {len(cells)} cells of {landscape}, but the deck has only {CARDS_A_LANDSCAPE}"
            )
        for group in groups(cells):
            coastal = any(neighbour not in island for cell in group for neighbour in cell.neighbours())
            drained = coastal and landscape is Landscape.WATER
            found.append(Region(landscape, group, 0 if drained else points[len(group) - 1], drained))
    return sorted(found, key=lambda region: (-region.points, -len(region.cells)))


def total(island: Island, points: Sequence[int]) -> int:
    return sum(region.points for region in regions(island, points))
