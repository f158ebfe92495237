"""The pages of cards. Crosses fill whatever a text leaves free, so that every card takes as much ink."""

from math import sqrt
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from bot.core.events import Seat
from bot.games.mafiani.roles.spec import NO_LIMITS
from bot.games.mafiani.state import State
from bot.pictures.paper import words
from bot.pictures.paper.fonts import BOLD, REGULAR, ink
from bot.text.catalogue import Translator

# Three by three fit both A4 and Letter.
WIDTH, HEIGHT = 62 * mm, 82 * mm
ACROSS = 3
ON_A_PAGE = ACROSS * ACROSS
PADDING = 5 * mm
ROOM = WIDTH - 2 * PADDING
NAME_SIZE, TEXT_SIZE, NUMBER_SIZE = 12, 9, 9
# The name's line is the first. A line's height leaves it room.
LINES, LEADING = 17, 11.3
# Of the words and crosses of one card, in square points.
INK = 2700
CROSS, CROSS_PITCH = 4.6, 7.0
# A text that leaves fewer lines than these for the crosses is set smaller.
FEWEST_FREE_LINES = 2


class Face(NamedTuple):
    number: int
    name: str
    paragraphs: list[str]


def face(state: State, seat: Seat, say: Translator) -> Face:
    """Only what the seat's holder may know. Modifiers would give a sleeping successor away."""
    role = state.roles[seat]
    limits = NO_LIMITS if role.spec.succeeds else state.modifiers.get(seat, NO_LIMITS)
    power, *rest = words.card_text(role.card, say)
    limited = [say("paper-limited", limits=said)] if (said := words.modifiers(limits, say)) else []
    return Face(seat, words.name(role.card, say), [power, *limited, *rest])


def draw_page(canvas: Canvas, page: tuple[float, float], faces: list[Face], say: Translator) -> None:
    left, top = (page[0] - ACROSS * WIDTH) / 2, (page[1] + ACROSS * HEIGHT) / 2
    _cut_marks(canvas, left, top, rows=-(-len(faces) // ACROSS))
    for at, each in enumerate(faces):
        canvas.saveState()
        canvas.translate(left + at % ACROSS * WIDTH, top - (at // ACROSS + 1) * HEIGHT)
        _draw(canvas, each, say)
        canvas.restoreState()


def _cut_marks(canvas: Canvas, left: float, top: float, rows: int) -> None:
    right, bottom = left + ACROSS * WIDTH, top - rows * HEIGHT
    canvas.setLineWidth(0.3)
    for x in (left + column * WIDTH for column in range(ACROSS + 1)):
        canvas.lines([(x, top + mm, x, top + 6 * mm), (x, bottom - mm, x, bottom - 6 * mm)])
    for y in (top - row * HEIGHT for row in range(rows + 1)):
        canvas.lines([(left - mm, y, left - 6 * mm, y), (right + mm, y, right + 6 * mm, y)])


def _draw(canvas: Canvas, card: Face, say: Translator) -> None:
    canvas.setDash(1, 3)
    canvas.rect(0, 0, WIDTH, HEIGHT)
    canvas.setDash()
    top = HEIGHT - PADDING - NAME_SIZE
    name_size = min(NAME_SIZE, NAME_SIZE * ROOM / stringWidth(card.name, BOLD, NAME_SIZE))
    canvas.setFont(BOLD, name_size)
    canvas.drawString(PADDING, top, card.name)
    size, lines = _wrapped(card.paragraphs)
    baselines = [top - 4 - row * LEADING for row in range(1, LINES)]
    canvas.setFont(REGULAR, size)
    for line, baseline in zip(lines, baselines, strict=False):
        canvas.drawString(PADDING, baseline, line)
    canvas.setFont(REGULAR, NUMBER_SIZE)
    canvas.drawRightString(WIDTH - PADDING, PADDING - 3, say("paper-number", number=card.number))

    free = [(stringWidth(card.name, BOLD, name_size) + CROSS_PITCH, top + 2)]
    free += [(0, baseline) for baseline in baselines[len(lines) :]]
    _fill(canvas, free, INK - ink(card.name, BOLD, name_size) - ink("".join(lines), REGULAR, size))


def _wrapped(paragraphs: list[str], size: float = TEXT_SIZE) -> tuple[float, list[str]]:
    lines = [line for paragraph in paragraphs for line in simpleSplit(paragraph, REGULAR, size, ROOM)]
    return (size, lines) if len(lines) < LINES - FEWEST_FREE_LINES else _wrapped(paragraphs, size * 0.95)


def _fill(canvas: Canvas, free: list[tuple[float, float]], area: float) -> None:
    """Crosses from each of these places to the line's end, as thick as it takes to blacken this area."""
    columns = [at * CROSS_PITCH for at in range(int((ROOM - CROSS) / CROSS_PITCH) + 1)]
    places = [(PADDING + x, y) for start, y in free for x in columns if x >= start]
    # Two strokes of this length, less the square in which they overlap.
    length = CROSS * sqrt(2)
    canvas.setLineWidth(length - sqrt(length**2 - min(max(area / len(places), 1), length**2)))
    canvas.lines(
        [line for x, y in places for line in ((x, y, x + CROSS, y + CROSS), (x, y + CROSS, x + CROSS, y))]
    )
