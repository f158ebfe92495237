"""The top of the picture: who won, over the roofs of Palermo."""

from bot.games.mafiani.state import Side
from bot.pictures.canvas import Canvas, Shape, Stroke, disc
from bot.pictures.grid import MARGIN, PHONE_WIDTH
from bot.pictures.palette import BRIGHT, GOLD, INK

HEIGHT = 122
GROUND = 116
TEXT_WIDTH = 268

# The sky from the top down, and the disc in it: sunrise for the town, a blood moon for the mafia.
_SKIES: dict[Side | None, tuple[tuple[str, ...], str]] = {
    Side.TOWN: (("#12172e", "#262c52", "#6a4660", "#e09a62"), "#ffe9b0"),
    Side.MAFIA: (("#0f0a14", "#240f20", "#521627", "#a52f38"), "#f0b49a"),
    Side.LOVERS: (("#14102a", "#2f1d4a", "#6b2f62", "#cf7088"), "#fbdfe0"),
}
_PLAIN_SKY = ("#0d1020", "#1b2040", "#322f55", "#66506c"), "#f3e2b3"


def _block(left: float, right: float, height: float) -> Stroke:
    return Stroke((left, 1, left, -height, right, -height, right, 1))


def _house(left: float, right: float, height: float, roof: float = 4) -> Stroke:
    return Stroke((left, 1, left, -height, (left + right) / 2, -height - roof, right, -height, right, 1))


def _spire(x: float, height: float) -> Shape:
    ledges = (Stroke((x - 5, -y, x + 5, -y), 1.2) for y in (height, height - 12))
    return _house(x - 4, x + 4, height, 17), *ledges


def _palm(x: float, height: float) -> Shape:
    tips = ((14, 6), (15, -2), (8, -9), (8, 11))
    fronds = (
        Stroke((x, -height + 1, x + side * out * 0.55, down / 2 - height - 4.5, x + side * out, down - height,
                x + side * out * 0.5, down / 2 - height - 1.2))
        for out, down in tips
        for side in (-1, 1)
    )  # fmt: skip
    return Stroke((x - 2, 0, x, -height / 2, x, -height), 2), *fronds


_HILLS = (
    Stroke(
        (0, 0, 0, -20, 30, -27, 62, -24, 96, -15, 170, -19, 225, -28, 290, -22, 380, -34, 420, -28, 420, 0)
    ),
)
_TOWN = (
    _block(0, PHONE_WIDTH, 5),
    *(_house(left, left + width, tall) for left, width, tall in ((0, 24, 11), (40, 26, 9), (92, 22, 12))),
    *(_house(left, left + width, tall) for left, width, tall in ((130, 30, 8), (226, 24, 12), (380, 40, 12))),
    _block(22, 36, 8),
    _block(70, 94, 9),
    _block(172, 216, 11),
    *(disc(x, -12, 5.5) for x in (181, 194, 207)),
    *_palm(262, 30),
    *_spire(292, 42),
    *_spire(305, 50),
    _block(282, 378, 22),
    *(_block(x, x + 2.4, 24.5) for x in range(311, 378, 5)),
    _block(331, 361, 43),
    Stroke((330, -43, 362, -43), 1.6),
    disc(346, -46, 13.5),
    _house(343.5, 348.5, 65),
    Stroke((346, -68, 346, -77), 1.1),
    Stroke((343.3, -74, 348.7, -74), 1.1),
    *_spire(373, 34),
    *_palm(402, 38),
)
_WINDOW = (_house(-1.3, 1.3, 3.4, 1.6),)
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
_STARS = ((150, 6), (226, 24), (247, 8), (283, 27), (301, 11), (398, 14), (411, 44), (264, 66), (222, 72))


def draw(canvas: Canvas, winner: Side | None, place: str, headline: str, details: str) -> None:
    sky, light = _SKIES.get(winner, _PLAIN_SKY)
    canvas.gradient(PHONE_WIDTH, GROUND, sky)
    for x, y in _STARS:
        canvas.shape((disc(0, 0, 0.6),), x, y, BRIGHT)
    canvas.glow(352, 54, 62, light)
    canvas.shape((disc(0, 0, 28),), 352, 54, light)
    canvas.shape(_HILLS, 0, GROUND, sky[1])
    canvas.shape(_TOWN, 0, GROUND, INK)
    for x, y in _WINDOWS:
        canvas.shape(_WINDOW, x, GROUND - y, GOLD)

    left, fonts = MARGIN + 3, canvas.fonts
    canvas.text("\u2009".join(place.upper()), left, 19, 10, GOLD, bold=True)
    canvas.text(headline, left, 44, fonts.shrink(headline, 26, TEXT_WIDTH, bold=True), BRIGHT, bold=True)
    canvas.text(details, left, 69, fonts.shrink(details, 11.5, TEXT_WIDTH), BRIGHT)
