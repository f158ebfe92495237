"""An island of Ostrov 70, and the printable sheet."""

from collections.abc import Collection, Sequence
from io import BytesIO

from bot.games.ostrov.island import Cell, Island, Landscape, size
from bot.pictures.canvas import Canvas, Fonts, Shape, Stroke, disc, rounded
from bot.text.catalogue import Translator

CELL = 44
MARGIN = 30
SHORE = 4
SEA, SAND, INK, LABEL, FRESH = "#16324a", "#efe4c6", "#1d1a16", "#d9e4ee", "#ff8a1e"
GRID = "#d8caa4"
PRINTED_SEA = "#cccccc"


def _wave(y: float) -> Stroke:
    return Stroke((-13, y + 2, -8, y - 2, -3, y + 2, 2, y - 2, 7, y + 2, 12, y - 2), 2.6)


# A symbol as well as a colour, for those who cannot tell the colours apart and for a grey printer.
LOOKS: dict[Landscape, tuple[str, str, Shape]] = {
    Landscape.FOREST: (
        "#25693c",
        "#ffffff",
        (Stroke((0, -15, 8, -3, -8, -3)), Stroke((0, -9, 11, 8, -11, 8)), Stroke((0, 8, 0, 13), 3.5)),
    ),
    Landscape.MEADOW: (
        "#e3d45a",
        INK,
        (
            *(disc(x, y, 4.6) for x, y in ((0, -8), (7.6, -2.5), (4.7, 6.5), (-4.7, 6.5), (-7.6, -2.5))),
            disc(0, 0, 3, erases=True),
        ),
    ),
    Landscape.MOUNTAINS: (
        "#8a7566",
        "#ffffff",
        (Stroke((-14, 10, -4, -10, 2, 2, 7, -4, 14, 10, -14, 10), 2.8),),
    ),
    Landscape.WATER: ("#7cc3ee", INK, (_wave(-8), _wave(0), _wave(8))),
}
_GROUND = rounded(-CELL / 2, -CELL / 2, CELL / 2, CELL / 2, 0.5)
_FRAME = (Stroke((-20, -20, 20, -20, 20, 20, -20, 20, -20, -20), 4),)
_OUTLINE = (Stroke((-22, -22, 22, -22, 22, 22, -22, 22, -22, -22), 1.2),)


def draw(island: Island, fresh: Collection[Cell] = ()) -> bytes:
    """Fresh cells are framed. Every empty cell carries its name, so that nobody counts along the edges.

    The land is one flat map, since separate tiles with names look like buttons.
    """
    rows, columns = size(island)
    canvas = Canvas(columns * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN, 2, SEA, Fonts())
    _coordinates(canvas, island, MARGIN, MARGIN, LABEL)
    for cell, landscape in island.items():
        canvas.shape(_GROUND, *_centre(cell, MARGIN, MARGIN), LOOKS[landscape][0] if landscape else SAND)
    for cell, landscape in island.items():
        x, y = _centre(cell, MARGIN, MARGIN)
        if landscape is None:
            canvas.shape(_OUTLINE, x, y, GRID)
            canvas.text(cell.name, x, y, 13, "#6f654d", align="m")
        else:
            _, ink, symbol = LOOKS[landscape]
            canvas.shape(symbol, x, y, ink)
    for cell in fresh:
        canvas.shape(_FRAME, *_centre(cell, MARGIN, MARGIN), FRESH)
    return canvas.png()


def describe(island: Island, say: Translator) -> str:
    """Alt text."""
    drawn = {each: [cell.name for cell in sorted(island) if island[cell] is each] for each in Landscape}
    parts = [f"{say(f'landscape-{each}')}: {', '.join(names)}" for each, names in drawn.items() if names]
    return f"{say('island-alt')} {'; '.join(parts) or say('island-empty')}"


def sheet(outline: Island, points: Sequence[int], say: Translator, *, pdf: bool) -> bytes:
    """One A4 page at 200 dots an inch, in black on white."""
    width, left, fonts = 595, 50, Fonts()
    canvas = Canvas(width, 842, 200 / 72, "#ffffff", fonts)

    def line(text: str, y: float, size_: float, *, bold: bool = False) -> None:
        canvas.text(text, left, y, fonts.shrink(text, size_, width - 2 * left, bold), INK, bold=bold)

    line(say("ostrov-title"), 55, 28, bold=True)
    canvas.text(f"{say('sheet-name')} {'_' * 24}", width - left, 58, 13, INK, align="r")
    rows, columns = size(outline)
    zoom = min(400 / (rows * CELL), (width - 2 * left - MARGIN) / (columns * CELL))
    board, across = canvas.below(115, zoom), (width / zoom - columns * CELL) / 2
    _coordinates(board, outline, across, 0, INK)
    # Unshaded, a cell of sea with land all round it would look like one more cell of land.
    board.box(across - SHORE, -SHORE, across + columns * CELL + SHORE, rows * CELL + SHORE, PRINTED_SEA)
    for cell in outline:
        x, y = _centre(cell, across, 0)
        board.box(x - CELL / 2, y - CELL / 2, x + CELL / 2, y + CELL / 2, "#ffffff")
    for cell in outline:
        board.shape(_OUTLINE, *_centre(cell, across, 0), INK)

    for number, landscape in enumerate(Landscape):
        x = left + 15 + number * 128
        canvas.shape(LOOKS[landscape][2], x, 555, INK)
        canvas.text(say(f"landscape-{landscape}"), x + 22, 555, 13, INK)
        canvas.text("____", x + 22, 585, 13, INK)
    canvas.text(f"{say('sheet-total')} ______", width - left, 622, 15, INK, bold=True, align="r")
    for y, label, numbers in ((660, "sheet-cells", range(1, len(points) + 1)), (682, "sheet-points", points)):
        line(say(label), y, 13, bold=True)
        for at, number in enumerate(numbers):
            canvas.text(str(number), 190 + at * 48, y, 13, INK, align="m")
    for at, text in enumerate(say("sheet-rules").splitlines()):
        line(text, 720 + at * 17, 11)
    line(say("ostrov-credit"), 805, 9)
    if not pdf:
        return canvas.png()
    file = BytesIO()
    canvas.image.convert("L").save(file, "PDF", resolution=200, quality=95, title=say("ostrov-title"))
    return file.getvalue()


def _centre(cell: Cell, left: float, top: float) -> tuple[float, float]:
    return left + (cell.column + 0.5) * CELL, top + (cell.row + 0.5) * CELL


def _coordinates(canvas: Canvas, island: Island, left: float, top: float, colour: str) -> None:
    rows, columns = size(island)
    for column in range(columns):
        x, _ = _centre(Cell(0, column), left, top)
        canvas.text(Cell(0, column).name[0], x, top - 14, 16, colour, bold=True, align="m")
    for row in range(rows):
        _, y = _centre(Cell(row, 0), left, top)
        canvas.text(str(row + 1), left - 14, y, 16, colour, bold=True, align="m")
