"""The roofs of Palermo, standing on the line y = 0."""

from bot.pictures.canvas import Canvas, Shape, Stroke, disc
from bot.pictures.grid import PHONE_WIDTH
from bot.pictures.palette import GOLD, INK


def block(left: float, right: float, height: float) -> Stroke:
    return Stroke((left, 1, left, -height, right, -height, right, 1))


def house(left: float, right: float, height: float, roof: float = 4) -> Stroke:
    return Stroke((left, 1, left, -height, (left + right) / 2, -height - roof, right, -height, right, 1))


def _spire(x: float, height: float) -> Shape:
    ledges = (Stroke((x - 5, -y, x + 5, -y), 1.2) for y in (height, height - 12))
    return house(x - 4, x + 4, height, 17), *ledges


def palm(x: float, height: float) -> Shape:
    tips = ((14, 6), (15, -2), (8, -9), (8, 11))
    fronds = (
        Stroke((x, -height + 1, x + side * out * 0.55, down / 2 - height - 4.5, x + side * out, down - height,
                x + side * out * 0.5, down / 2 - height - 1.2))
        for out, down in tips
        for side in (-1, 1)
    )  # fmt: skip
    return Stroke((x - 2, 0, x, -height / 2, x, -height), 2), *fronds


HILLS = (
    Stroke(
        (0, 0, 0, -20, 30, -27, 62, -24, 96, -15, 170, -19, 225, -28, 290, -22, 380, -34, 420, -28, 420, 0)
    ),
)
TOWN = (
    block(0, PHONE_WIDTH, 5),
    *(house(left, left + width, tall) for left, width, tall in ((0, 24, 11), (40, 26, 9), (92, 22, 12))),
    *(house(left, left + width, tall) for left, width, tall in ((130, 30, 8), (226, 24, 12), (380, 40, 12))),
    block(22, 36, 8),
    block(70, 94, 9),
    block(172, 216, 11),
    *(disc(x, -12, 5.5) for x in (181, 194, 207)),
    *palm(262, 30),
    *_spire(292, 42),
    *_spire(305, 50),
    block(282, 378, 22),
    *(block(x, x + 2.4, 24.5) for x in range(311, 378, 5)),
    block(331, 361, 43),
    Stroke((330, -43, 362, -43), 1.6),
    disc(346, -46, 13.5),
    house(343.5, 348.5, 65),
    Stroke((346, -68, 346, -77), 1.1),
    Stroke((343.3, -74, 348.7, -74), 1.1),
    *_spire(373, 34),
    *palm(402, 38),
)
_WINDOW = (house(-1.3, 1.3, 3.4, 1.6),)
_WINDOWS = (
    (338, 33),
    (346, 33),
    (354, 33),
    (305, 41),
    (292, 13),
    (322, 11),
    (366, 11),
    (238, 6),
    (103, 6),
    (12, 5),
)


def draw(canvas: Canvas, x: float, y: float, zoom: float = 1) -> None:
    canvas.shape(TOWN, x, y, INK, zoom)
    for across, up in _WINDOWS:
        canvas.shape(_WINDOW, x + across * zoom, y - up * zoom, GOLD, zoom)
