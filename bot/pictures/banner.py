"""The top of the picture: who won, over the roofs of Palermo."""

from bot.games.mafiani.state import Side
from bot.pictures import skyline
from bot.pictures.canvas import Canvas, disc
from bot.pictures.grid import MARGIN, PHONE_WIDTH
from bot.pictures.palette import BRIGHT, GOLD

HEIGHT = 122
GROUND = 116
TEXT_WIDTH = 268

# The sky from the top down, and the disc in it: sunrise for the town, a blood moon for the mafia.
_SKIES: dict[Side | None, tuple[tuple[str, ...], str]] = {
    Side.TOWN: (("#12172e", "#262c52", "#6a4660", "#e09a62"), "#ffe9b0"),
    Side.MAFIA: (("#0f0a14", "#240f20", "#521627", "#a52f38"), "#f0b49a"),
    Side.LOVERS: (("#14102a", "#2f1d4a", "#6b2f62", "#cf7088"), "#fbdfe0"),
    Side.SERIAL_KILLER: (("#0b0916", "#1c1436", "#3b2466", "#7449a8"), "#e6d6fa"),
    Side.ARSONIST: (("#140b0a", "#33150e", "#7a2f12", "#e2762a"), "#ffd9a0"),
    Side.SECT: (("#0a1210", "#12281f", "#23492f", "#5c8f52"), "#e4f3c8"),
    Side.PIPER: (("#081218", "#0f2935", "#18505c", "#3f9aa0"), "#d8f5f2"),
}
_PLAIN_SKY = ("#0d1020", "#1b2040", "#322f55", "#66506c"), "#f3e2b3"
_STARS = ((150, 6), (226, 24), (247, 8), (283, 27), (301, 11), (398, 14), (411, 44), (264, 66), (222, 72))


def draw(canvas: Canvas, winner: Side | None, place: str, headline: str, details: str) -> None:
    sky, light = _SKIES.get(winner, _PLAIN_SKY)
    canvas.gradient(PHONE_WIDTH, GROUND, sky)
    for x, y in _STARS:
        canvas.shape((disc(0, 0, 0.6),), x, y, BRIGHT)
    canvas.glow(352, 54, 62, light)
    canvas.shape((disc(0, 0, 28),), 352, 54, light)
    canvas.shape(skyline.HILLS, 0, GROUND, sky[1])
    skyline.draw(canvas, 0, GROUND)

    left, fonts = MARGIN + 3, canvas.fonts
    canvas.text("\u2009".join(place.upper()), left, 19, 10, GOLD, bold=True)
    canvas.text(headline, left, 44, fonts.shrink(headline, 26, TEXT_WIDTH, bold=True), BRIGHT, bold=True)
    canvas.text(details, left, 69, fonts.shrink(details, 11.5, TEXT_WIDTH), BRIGHT)
