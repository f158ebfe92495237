"""The small pictures of nightfall, morning and the verdict.

They hold no word and no name, so one set, drawn once, serves every table and language.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from bot.pictures import silhouettes as s
from bot.pictures import skyline
from bot.pictures.canvas import Canvas, Fonts, disc, oval
from bot.pictures.palette import BLOOD, BRIGHT, GOLD, INK

log = logging.getLogger(__name__)

SIDE = 120
# Discord shows a thumbnail 80 points wide, and a phone has up to three pixels a point.
PIXELS = 240
GROUND = 106
SEA = 94
# How much of the moon is lit, night by night. After the last it stays full.
_PHASES = (0.27, 0.5, 0.75, 1)
NIGHTS = len(_PHASES)

# From the top down.
_NIGHT = ("#090b1c", "#141a3c", "#2b2f63", "#5a4c80")
_SOFT_NIGHT = ("#16205a", "#28398a", "#4a58ad", "#9a86c4")
_DAWN = ("#35589a", "#7f86b4", "#f0a884", "#ffd98c")
_RED_DAWN = ("#1c0d1c", "#521627", "#a52f38", "#ee8a5c")
_PALE_DAWN = ("#3a4488", "#8a6aa8", "#ee9c9c", "#ffd7a0")
_DUSK = ("#17142e", "#4a2850", "#b04f48", "#f0a458")
_GOLDEN = ("#40559c", "#a07aa4", "#f4a870", "#ffd684")
_CALM = ("#14284a", "#27587a", "#6aa0a0", "#ecdcaa")
_SUN, _MOON, _EARTHSHINE = "#ffe9b0", "#f3e9c8", "#4a5290"

_STARS = ((9, 12), (24, 30), (38, 8), (58, 16), (73, 6), (113, 8), (114, 56), (7, 52), (49, 38))
_KNOLL = (oval(60, 24, 100, 28),)


def _sky(canvas: Canvas, colours: Sequence[str]) -> None:
    canvas.gradient(SIDE, GROUND, colours)


def _sun(canvas: Canvas, x: float, y: float, radius: float, colour: str = _SUN) -> None:
    canvas.glow(x, y, radius * 2.3, colour)
    canvas.shape((disc(0, 0, radius),), x, y, colour)
    canvas.box(0, GROUND, SIDE, SIDE, INK)


def _outskirts(canvas: Canvas, haze: str, left: float = -116) -> None:
    """A knoll, with the town far behind it."""
    canvas.shape(skyline.TOWN, left, GROUND, haze, 0.42)
    canvas.shape(_KNOLL, 0, GROUND, INK)


def _night(canvas: Canvas, lit: float, *, gentle: bool = False) -> None:
    _sky(canvas, _SOFT_NIGHT if gentle else _NIGHT)
    for x, y in _STARS:
        canvas.shape(s.STAR if gentle else (disc(0, 0, 1),), x, y, BRIGHT, 0.6 if gentle else 0.75)
    canvas.glow(89, 31, 50, "#8f9ad8")
    canvas.shape(s.moon(1), 89, 31, _EARTHSHINE, 20)
    canvas.shape(s.moon(lit), 89, 31, _MOON, 20)
    if gentle:
        canvas.shape(skyline.TOWN, -102, GROUND, _SOFT_NIGHT[0], 0.55)
        canvas.shape((skyline.house(-12, 68, 10, 14), skyline.block(4, 13, 30)), 0, GROUND, INK)
        canvas.shape(s.CAT, 32, GROUND - 22, INK, 1.25)
        canvas.shape(s.CAT_EYES, 32, GROUND - 22, GOLD, 1.25)
        canvas.shape((skyline.house(-4, 4, 8, 4),), 28, GROUND + 4, GOLD)
    else:
        skyline.draw(canvas, -243, GROUND, 0.88)


def _quiet_morning(canvas: Canvas) -> None:
    _sky(canvas, _DAWN)
    _sun(canvas, 66, 64, 30, "#fff3c8")
    for x, y, zoom in ((22, 22, 1.2), (40, 13, 0.9), (100, 24, 1)):
        canvas.shape(s.BIRD, x, y, INK, zoom)
    skyline.draw(canvas, -243, GROUND, 0.88)


def _murder(canvas: Canvas) -> None:
    _sky(canvas, _RED_DAWN)
    _sun(canvas, 62, 62, 31, "#f6c0a0")
    _outskirts(canvas, _RED_DAWN[1])
    canvas.shape(s.CROSS, 62, GROUND - 3, INK, 1.15)
    canvas.shape(s.CROW, 75, GROUND - 49, INK)
    canvas.shape(s.CYPRESS, 107, GROUND, INK, 1.2)


def _kidnapping(canvas: Canvas) -> None:
    _sky(canvas, _PALE_DAWN)
    _sun(canvas, 68, 62, 33)
    _outskirts(canvas, _PALE_DAWN[1], -122)
    canvas.shape(s.DUST, 70, GROUND - 3, BRIGHT, 1.15)
    canvas.shape(s.CAR, 70, GROUND - 3, INK, 1.15)
    canvas.shape(s.HEADLIGHT, 70, GROUND - 3, BRIGHT, 1.15)


def _hat(canvas: Canvas, x: float, y: float, zoom: float) -> None:
    canvas.shape(s.HAT, x, y, INK, zoom)
    canvas.shape(s.HAT_BAND, x, y, BLOOD, zoom)


def _execution(canvas: Canvas, *, mafia: bool = False) -> None:
    _sky(canvas, _DUSK)
    _sun(canvas, 70, 62, 31, "#ffd9a0")
    _outskirts(canvas, _DUSK[1], -122)
    canvas.shape(s.GALLOWS, 60, GROUND - 3, INK, 1.05)
    if mafia:
        _hat(canvas, 70, GROUND - 18, 1.2)


def _banishment(canvas: Canvas, *, mafia: bool = False) -> None:
    _sky(canvas, _GOLDEN)
    _sun(canvas, 54, 62, 36)
    canvas.box(0, SEA, SIDE, SIDE, _GOLDEN[0])
    canvas.shape(s.RIPPLES, 56, SEA + 9, _SUN)
    canvas.shape(s.SMOKE, 64, SEA + 4, BRIGHT, 1.15)
    canvas.shape(s.FERRY, 64, SEA + 4, INK, 1.15)
    canvas.shape(s.PASSENGER, 32, SEA - 11, INK, 1.15)
    if mafia:
        _hat(canvas, 32, SEA - 41, 0.75)


def _reprieve(canvas: Canvas) -> None:
    _sky(canvas, _CALM)
    _sun(canvas, 60, 58, 38, "#f6efd2")
    _outskirts(canvas, _CALM[1], -122)
    canvas.shape(s.SCALES, 60, GROUND - 4, INK, 1.05)


PAINTERS: dict[str, Callable[[Canvas], None]] = {
    **{f"night-{n}": partial(_night, lit=lit) for n, lit in enumerate(_PHASES, 1)},
    **{f"rooftop-{n}": partial(_night, lit=lit, gentle=True) for n, lit in enumerate(_PHASES, 1)},
    "sunrise": _quiet_morning,
    "grave": _murder,
    "getaway": _kidnapping,
    "gallows": _execution,
    "gallows-hat": partial(_execution, mafia=True),
    "ferry": _banishment,
    "ferry-hat": partial(_banishment, mafia=True),
    "scales": _reprieve,
}


@cache
def drawn() -> Mapping[str, bytes]:
    """Every picture that could be drawn, as WebP, by name. The first call blocks, so make it at start-up."""
    pictures = {}
    for name, paint in PAINTERS.items():
        try:
            canvas = Canvas(SIDE, SIDE, PIXELS / SIDE, INK, Fonts())
            paint(canvas)
            pictures[name] = canvas.webp()
        except Exception:
            log.exception("The small picture %s could not be drawn", name)
    return pictures
