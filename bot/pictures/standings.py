"""A table of standings under a podium, for a season or an evening."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures import banner
from bot.pictures.canvas import Canvas, Fonts, rounded
from bot.pictures.grid import MARGIN, PHONE_WIDTH
from bot.pictures.names import writable
from bot.pictures.palette import BRIGHT, DIM, GOLD, INK, MOON, NIGHT

SCALE = 2.5
ROW = 24
PODIUM = 150
COLUMN = 58
NAMES_A_STEP = 3
# By place: the middle of its step, the step's height, and its metal.
_STEPS = {1: (1 / 2, 70, GOLD), 2: (1 / 5, 50, MOON), 3: (4 / 5, 34, "#d09a6a")}


class Standing(NamedTuple):
    place: int
    name: str
    # The first is what they are ranked by.
    figures: Sequence[int]


def draw(heading: str, title: str, details: str, columns: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """It blocks, and any thread may call it."""
    fonts, top = Fonts(), banner.HEIGHT + PODIUM
    canvas = Canvas(PHONE_WIDTH, top + ROW * (len(rows) + 1) + MARGIN, SCALE, INK, fonts)
    rows = [row._replace(name=writable(row.name, fonts) or "?") for row in rows]
    headline = fonts.shorten(writable(title, fonts), 14, banner.TEXT_WIDTH, bold=True)
    banner.draw(canvas, None, heading, headline, details)
    _podium(canvas.below(banner.HEIGHT), [row for row in rows if row.figures[0]])
    _line(canvas, top, "", "", columns, DIM, 10)
    for number, row in enumerate(rows, 1):
        if number % 2:
            canvas.box(MARGIN, top + number * ROW, PHONE_WIDTH - MARGIN, top + (number + 1) * ROW, NIGHT)
        colour = _STEPS[row.place][2] if row.place in _STEPS and row.figures[0] else BRIGHT
        _line(canvas, top + number * ROW, f"{row.place}.", row.name, list(map(str, row.figures)), colour, 13)
    return canvas.png()


def _podium(canvas: Canvas, rows: Sequence[Standing]) -> None:
    half, floor = PHONE_WIDTH * 0.145, PODIUM - 8
    for place, (middle, height, metal) in _STEPS.items():
        x, names = PHONE_WIDTH * middle, [row.name for row in rows if row.place == place]
        canvas.shape(rounded(-half, -height, half, 0, 4), x, floor, metal if names else NIGHT)
        canvas.text(str(place), x, floor - height / 2, 22, INK, bold=True, align="m")
        if len(names) > NAMES_A_STEP:
            names = [*names[: NAMES_A_STEP - 1], f"+{len(names) - NAMES_A_STEP + 1}"]
        for line, name in enumerate(reversed(names)):
            short = canvas.fonts.shorten(name, 13, 2 * half - 4, bold=True)
            canvas.text(short, x, floor - height - 13 - 18 * line, 13, BRIGHT, bold=True, align="m")


def _line(
    canvas: Canvas, top: float, place: str, name: str, cells: Sequence[str], colour: str, size: float
) -> None:
    y, right = top + ROW / 2, PHONE_WIDTH - MARGIN - 8
    canvas.text(place, MARGIN + 30, y, size, colour, align="r")
    room = right - len(cells) * COLUMN - MARGIN - 30
    canvas.text(canvas.fonts.shorten(name, size, room), MARGIN + 38, y, size, colour)
    for number, cell in enumerate(cells):
        x = right - (len(cells) - 1 - number) * COLUMN
        canvas.text(cell, x, y, size, colour, bold=number == 0, align="r")
