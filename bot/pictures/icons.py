"""An icon for each sign, in a square of 20 around the origin. Each has a silhouette of its own."""

from math import cos, pi, sin

from bot.pictures.canvas import Canvas, Shape, Stroke, disc, oval, rounded
from bot.pictures.palette import BRIGHT, DIM, GOLD, MOON, ROSE
from bot.pictures.role_icons import ROLE_ICONS
from bot.pictures.signs import Sign
from bot.text.icons import GENTLE

SIDE = 20


def _around(radius: float, turns: float) -> tuple[float, float]:
    return radius * sin(2 * pi * turns), -radius * cos(2 * pi * turns)


def _ring(x: float, y: float, radius: float, width: float) -> Shape:
    return disc(x, y, radius), disc(x, y, radius - width, erases=True)


_HEART = (disc(-4.3, -3.3, 5), disc(4.3, -3.3, 5), Stroke((-8.2, 0, 0, -3, 8.2, 0, 0, 9)))
_ARC = tuple(at for step in range(3, 21) for at in _around(7, step / 20))

_ICONS: dict[Sign, tuple[str, Shape]] = {
    **ROLE_ICONS,
    # A door.
    Sign.REMOVED: (MOON, (Stroke((-6, 9, -6, -9, 6, -9, 6, 9), 2), Stroke((2, 0, 2, 1), 2))),
    Sign.NIGHT: (MOON, (disc(0, 0, 8.5), disc(4.5, -3, 7, erases=True))),
    Sign.DAY: (
        GOLD,
        (disc(0, 0, 4.6), *(Stroke((*_around(7, n / 8), *_around(9.2, n / 8)), 1.7) for n in range(8))),
    ),
    Sign.RUNOFF: (GOLD, (Stroke(_ARC, 2.4), Stroke((-1, -11, 4.5, -7, -1, -2.5)))),
    Sign.TRIAL: (
        GOLD,
        (
            Stroke((0, -8.5, 0, 8), 1.8),
            Stroke((-4.5, 8, 4.5, 8), 1.8),
            Stroke((-6.5, -5.5, 6.5, -5.5), 1.8),
            *(Stroke((x, -6, x + 4, 2, x + 2, 4, x - 2, 4, x - 4, 2)) for x in (-6.5, 6.5)),
        ),
    ),
    Sign.FOUND: (GOLD, (Stroke((0, -7, 0, 1), 4.6), disc(0, 7.3, 2.6))),
    Sign.CLEARED: (GOLD, (Stroke((-7, 1, -2.5, 6, 7, -6), 3.8),)),
    Sign.MURDERED: (
        BRIGHT,
        (
            Stroke((-10, 10, -6.5, 2.5, 1, -5, 5, -1, -2.5, 6.5)),
            Stroke((-1, -7, 7, 1), 2.2),
            Stroke((3, -3, 8, -8), 3),
        ),
    ),
    Sign.EXECUTED: (
        BRIGHT,
        (
            *_ring(4.5, 1.5, 4.2, 1.7),
            Stroke((-6, 9, -6, -8.5, 4.5, -8.5, 4.5, -3), 2),
            Stroke((-9, 9, -1, 9), 2),
            Stroke((-6, -3.5, -1, -8.5), 1.5),
        ),
    ),
    Sign.SHOT: (
        BRIGHT,
        (*_ring(0, 0, 7.8, 2), *(Stroke((*_around(3.5, n / 4), *_around(9.3, n / 4)), 2) for n in range(4))),
    ),
    Sign.HUNTED: (
        BRIGHT,
        (
            Stroke((-8, 8, 5, -5), 2),
            Stroke((9.5, -9.5, 7, 0, 0, -7)),
            Stroke((-9, 4, -4, 4, -4, 9), 1.8),
        ),
    ),
    Sign.HEARTBREAK: (BRIGHT, (*_HEART, Stroke((1, -7, -2, -2, 2, 1.5, -0.5, 9), 2, erases=True))),
    Sign.PROTECTED: (BRIGHT, (*rounded(-3, -8.5, 3, 8.5, 1), *rounded(-8.5, -3, 8.5, 3, 1))),
    Sign.POTION: (
        BRIGHT,
        (disc(0, 3.3, 6.4), Stroke((0, -6, 0, 0), 4.4), Stroke((-3.5, -8.3, 3.5, -8.3), 2)),
    ),
    Sign.SURVIVED: (BRIGHT, (Stroke((0, -9.5, 8, -6.5, 7.6, 1, 5, 6, 0, 10, -5, 6, -7.6, 1, -8, -6.5)),)),
    Sign.LOVE: (ROSE, _HEART),
    Sign.HEXED: (
        BRIGHT,
        (
            Stroke((-10, 0, -6, -4.6, 0, -6.5, 6, -4.6, 10, 0, 6, 4.6, 0, 6.5, -6, 4.6)),
            disc(0, 0, 4.4, erases=True),
            disc(0, 0, 2.2),
        ),
    ),
    Sign.VOTELESS: (DIM, (*_ring(0, 0, 8.5, 2.2), Stroke((-5, 5, 5, -5), 2.2))),
    Sign.DOUBLE: (GOLD, (Stroke((-5.5, -4, -3, -7.5, 2, -8, 5, -5, 4, -1, -5, 7.5, 5.5, 7.5), 3.4),)),
    Sign.GUILTY: (ROSE, (Stroke((-8.5, -6.5, 8.5, -6.5, 0, 8.5)),)),
    Sign.INNOCENT: (MOON, (Stroke((-7.5, 6, 7.5, 6, 0, -7.5, -7.5, 6), 2.2),)),
    Sign.NOBODY: (DIM, (Stroke((-5.5, -5.5, 5.5, 5.5), 2.6), Stroke((-5.5, 5.5, 5.5, -5.5), 2.6))),
    Sign.TIE: (BRIGHT, (Stroke((-6.5, -3.5, 6.5, -3.5), 2.6), Stroke((-6.5, 3.5, 6.5, 3.5), 2.6))),
    Sign.LOT: (
        BRIGHT,
        (*rounded(-8, -8, 8, 8, 3), *(disc(at, -at, 2, erases=True) for at in (-4, 0, 4))),
    ),
    Sign.LAST_VICTIM: (
        BRIGHT,
        (
            disc(0, -2, 7.5),
            Stroke((-7.5, -2, 7.5, -2, 7.5, 9.5, 3.7, 6, 0, 9.5, -3.7, 6, -7.5, 9.5)),
            *(disc(x, -2, 2, erases=True) for x in (-3, 3)),
        ),
    ),
    Sign.WINNER: (GOLD, (Stroke(tuple(at for n in range(10) for at in _around((10, 4.4)[n % 2], n / 10))),)),
    Sign.COMPUTER: (
        DIM,
        (
            *rounded(-8.5, -4.5, 8.5, 9, 3),
            Stroke((0, -7, 0, -4), 1.6),
            disc(0, -8, 2),
            *(disc(x, 0.5, 2, erases=True) for x in (-3.7, 3.7)),
            Stroke((-3, 5.5, 3, 5.5), 1.4, erases=True),
        ),
    ),
    Sign.SUBSTITUTE: (
        GOLD,
        tuple(
            stroke
            for way in (1, -1)
            for stroke in (
                Stroke((-8 * way, -4.5 * way, 3 * way, -4.5 * way), 2.8),
                Stroke((2 * way, -10 * way, 10 * way, -4.5 * way, 2 * way, way)),
            )
        ),
    ),
}

# In place of the dagger, the gallows, the sights, the arrow, the flame, the swords and the ghost.
_GENTLE: dict[Sign, Shape] = {
    # A car.
    Sign.MURDERED: (
        *rounded(-10, -2, 10, 4.5, 2),
        *rounded(-7.5, -7.5, 4, 0, 2.5),
        *rounded(-5.3, -5.6, 1.8, -2, 0.8, erases=True),
        *(disc(x, 5, 3) for x in (-5, 5.5)),
    ),
    # A suitcase.
    Sign.EXECUTED: (
        Stroke((-3, -4, -3, -7.5, 3, -7.5, 3, -4), 1.8),
        *rounded(-9.5, -4.5, 9.5, 8.5, 2),
        *(Stroke((x, -5, x, 9), 1.2, erases=True) for x in (-5.5, 5.5)),
    ),
    # A cowboy's hat.
    Sign.SHOT: (
        Stroke((-9.5, 1, -7, 4.5, 0, 5.5, 7, 4.5, 9.5, 1), 2.4),
        Stroke((-5.5, 4, -4, -6, -2, -7, 0, -5.5, 2, -7, 4, -6, 5.5, 4)),
    ),
    # A paw.
    Sign.HUNTED: (
        oval(0, 4.5, 5.4, 4.4),
        *(oval(side * x, y, 2.2, 2.9) for x, y in ((2.9, -5.5), (7.6, -1.2)) for side in (-1, 1)),
    ),
    # A cloud.
    Sign.BURNT: (disc(-5.5, 2.5, 4.5), disc(0, -2, 6), disc(6, 3, 4), Stroke((-5, 5, 6, 5), 4)),
    # A flag.
    Sign.DUEL: (Stroke((-7, -9, -7, 9), 2), Stroke((-7, -9, 9, -4, -7, 2))),
    # A letter.
    Sign.LAST_VICTIM: (
        *rounded(-9.5, -6.5, 9.5, 6.5, 1.5),
        Stroke((-9, -6, 0, 1.5, 9, -6), 1.6, erases=True),
    ),
}


def icon(canvas: Canvas, sign: Sign, x: float, y: float, size: float, wording: str | None) -> None:
    colour, shape = _ICONS[sign]
    if wording == GENTLE:
        shape = _GENTLE.get(sign, shape)
    canvas.shape(shape, x, y, colour, size / SIDE)
