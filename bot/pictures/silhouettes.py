"""What stands against the sky in the small pictures. The origin is on the ground, or in a flier's middle."""

from math import cos, pi, sin

from bot.pictures.canvas import Shape, Stroke, disc, oval, rounded

BIRD = (Stroke((-6, -1.5, -3, -2.6, 0, 0.6, 3, -2.6, 6, -1.5), 1.3),)
STAR = (Stroke((0, -4, 1, -1, 4, 0, 1, 1, 0, 4, -1, 1, -4, 0, -1, -1)),)
CYPRESS = (oval(0, -19, 6, 18), Stroke((-5, -28, 0, -54, 5, -28)), Stroke((0, 2, 0, -4), 2))
CROSS = (
    Stroke((-3, 0, -3, -52, 3, -52, 3, 0)),
    Stroke((-16, -40, 16, -40, 16, -34, -16, -34)),
    Stroke((-12, 2, -12, -5, -8, -5, -8, -10, 8, -10, 8, -5, 12, -5, 12, 2)),
)
CROW = (
    Stroke((-10, 1, -2, -9, 3, -10, 5, -6, 2, -2, -3, -2)),
    disc(3.6, -10.4, 2.7),
    Stroke((5, -12, 10, -10, 5, -9)),
    Stroke((0.5, -3, 0.5, 0), 0.9),
)
CAT = (
    oval(0, -7, 7, 8.5),
    oval(1, -14, 4.6, 7),
    oval(2, -22, 5.6, 4.8),
    Stroke((-3.4, -23, -3, -30.5, 1.5, -26)),
    Stroke((7.4, -23, 7, -30.5, 2.5, -26)),
    Stroke((-5, -1.5, -10, -2.5, -13, -6, -13, -11, -11, -15, -11.5, -18), 2.2),
)
CAT_EYES = (oval(-0.2, -22.4, 1.1, 1.3), oval(4.2, -22.4, 1.1, 1.3))
GALLOWS = (
    Stroke((-24, -10, -24, -72, 20, -72, 20, -67, -19, -67, -19, -10)),
    Stroke((-21, -52, -5, -68), 3),
    Stroke((-32, -14, 30, -14, 30, -10, -32, -10)),
    *(Stroke((x, 4, x, -11), 3) for x in (-28, -1, 26)),
    Stroke((-28, -10, -1, 2), 1.4),
    Stroke((26, -10, -1, 2), 1.4),
    oval(11, -42, 5.6, 7.6),
    oval(11, -42, 3.9, 5.9, erases=True),
    Stroke((11, -68, 11, -50), 1.6),
    Stroke((11, -55, 11, -50), 3.6),
)
HAT = (
    Stroke((-12, -3, -7, -1, 7, -1, 12, -3), 2),
    Stroke((-7.5, -1, -6, -10, -3, -11.5, 0, -10, 3, -11.5, 6, -10, 7.5, -1)),
)
HAT_BAND = (Stroke((-7.3, -2.2, -6.9, -5, 6.9, -5, 7.3, -2.2)),)
CAR = (
    *rounded(-30, -20, 33, -7, 4),
    *rounded(-24, -34, 9, -14, 6),
    *rounded(-19.5, -30.5, -9, -21, 2, erases=True),
    *rounded(-6, -30.5, 5, -21, 2, erases=True),
    *(disc(x, -7, 7.5) for x in (-17, 21)),
    *(disc(x, -7, 2.6, erases=True) for x in (-17, 21)),
    Stroke((-32, -22, -32, -13), 4.5),
    disc(-0.5, -23, 2.8),
    Stroke((-4.4, -25.4, 3.6, -25.4), 1),
    Stroke((-2.8, -25, -2.2, -28.6, 1.4, -28.6, 2, -25)),
)
HEADLIGHT = (disc(33, -18, 2.4),)
DUST = (disc(-40, -6, 3.6), disc(-45, -9, 4.6), disc(-50, -6.5, 3.4), disc(-56, -10, 2))
FERRY = (
    Stroke((-44, -13, 24, -13, 44, -19, 34, 0, -38, 0)),
    *rounded(-10, -27, 24, -10, 2),
    *(disc(x, -20, 2.4, erases=True) for x in (-2, 7, 16)),
    Stroke((3, -26, 1, -42, 10, -42, 12, -26)),
)
SMOKE = (disc(3, -48, 3), disc(-2, -53, 4), disc(-9, -57, 3), disc(-15, -59, 1.8))
PASSENGER = (
    disc(0, -25, 3.8),
    Stroke((-3.5, -20, 3.5, -20, 5, 1, -5, 1)),
    Stroke((-2, -18, -8, -21, -11, -28), 2.4),
    *rounded(7, -7, 16, 1, 1),
)
RIPPLES = (Stroke((-22, 0, 22, 0), 1.4), Stroke((-13, 5, 15, 5), 1.4), Stroke((-6, 10, 5, 10), 1.4))
SCALES = (
    Stroke((0, 0, 0, -66), 3.4),
    disc(0, -69, 4),
    Stroke((-15, 3, -15, -3, -7, -6, -2, -13, 2, -13, 7, -6, 15, -3, 15, 3)),
    Stroke((-28, -57, -14, -60, 0, -58, 14, -60, 28, -57), 2.8),
    *(Stroke((x - 11, -31, x, -57, x + 11, -31), 1) for x in (-28, 28)),
    *(Stroke((x - 13, -31, x + 13, -31, x + 9, -26, x + 4, -24, x - 4, -24, x - 9, -26)) for x in (-28, 28)),
)


def moon(lit: float) -> Shape:
    """Waxing and a little tilted, with a radius of 1."""
    angles = [step * pi / 32 for step in range(33)]
    rim = [complex(sin(angle), -cos(angle)) for angle in angles]
    shadow = [complex((1 - 2 * lit) * point.real, point.imag) for point in reversed(rim)]
    tilted = (point * complex(cos(0.4), sin(0.4)) for point in rim + shadow)
    return (Stroke(tuple(at for point in tilted for at in (point.real, point.imag))),)
