"""The picture of a whole game of Mafiáni."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from bot.core.events import Entry, Seat
from bot.games.mafiani.settings import wording
from bot.pictures import alt, banner, legend
from bot.pictures.canvas import Canvas, Fonts
from bot.pictures.chart import read
from bot.pictures.grid import PHONE_WIDTH, Grid
from bot.pictures.names import holders, labels
from bot.pictures.palette import INK
from bot.text.catalogue import translator

# Three pixels a point are as many as a phone shows. A large game gets fewer, which bounds the memory.
SHARPEST = 3
MOST_PIXELS = 12_000_000


class Picture(NamedTuple):
    png: bytes
    alt: str


def draw(entries: Sequence[Entry], occupants: Mapping[Seat, Sequence[str]], language: str) -> Picture:
    """Shows every secret, so it is for a game that is over. It blocks, and any thread may call it.

    `occupants` names everyone who sat in each seat, in order.
    """
    fonts, chart = Fonts(), read(entries)
    say = translator(language, wording(chart.state.rules.tone))
    state, seats = chart.state, holders(chart, occupants)
    grid = Grid(chart, labels(seats, fonts, say), say)
    explained = legend.items(chart, grid.signs(), say)

    # The banner and the legend grow with the grid, so that they can be read before zooming in.
    zoom = grid.width / PHONE_WIDTH
    top = banner.HEIGHT * zoom
    height = top + grid.height + legend.height(explained) * zoom
    canvas = Canvas(grid.width, height, min(SHARPEST, sqrt(MOST_PIXELS / (grid.width * height))), INK, fonts)

    details = [say("picture-players", count=len(state.seats))]
    if state.round:
        details.append(say("picture-rounds", count=state.round))
    if grid.shown.start:
        details.append(say("picture-end-only"))
    headline = alt.headline(state, say).removesuffix(".")
    banner.draw(canvas.below(0, zoom), state.winner, say("picture-place"), headline, " · ".join(details))
    grid.draw(canvas.below(top))
    legend.draw(canvas.below(top + grid.height, zoom), explained, say)
    return Picture(canvas.png(), alt.describe(chart, seats, say))
