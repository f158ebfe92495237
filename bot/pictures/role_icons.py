"""The icons of effects, and of what they bring about, drawn as those in `icons` are."""

from math import cos, pi, sin

from bot.pictures.canvas import Shape, Stroke, disc, oval, rounded
from bot.pictures.palette import BRIGHT, GOLD, MOON, ROSE
from bot.pictures.signs import Sign

_BURST = tuple((10.5, 5)[n % 2] * turn(n * pi / 8) for n in range(16) for turn in (sin, cos))
_HOUSE = Stroke((0, -9.5, 10, 0, 7, 0, 7, 9, -7, 9, -7, 0, -10, 0))
_WARNING = Stroke((0, -9.5, 10.5, 9, -10.5, 9))

ROLE_ICONS: dict[Sign, tuple[str, Shape]] = {
    # A flame.
    Sign.BURNT: (
        BRIGHT,
        (
            disc(0, 3, 7),
            Stroke((-7, 2, -5.5, -5, -2.5, -2, 1, -10.5, 7, 1.5)),
            oval(0, 6, 2.6, 4, erases=True),
        ),
    ),
    Sign.AMBUSHED: (
        BRIGHT,
        (_WARNING, Stroke((0, -2.5, 0, 2), 2.4, erases=True), disc(0, 6, 1.4, erases=True)),
    ),
    Sign.BLAST: (BRIGHT, (Stroke(_BURST),)),
    # A bed.
    Sign.LODGED: (
        BRIGHT,
        (
            Stroke((-9, -6, -9, 7), 2),
            Stroke((-9, 3.5, 9, 3.5, 9, 7), 2),
            disc(-4.5, -1, 2.3),
            *rounded(-1, -4, 10, 3, 2),
        ),
    ),
    # Crossed swords.
    Sign.DUEL: (
        BRIGHT,
        tuple(
            stroke
            for way in (1, -1)
            for stroke in (
                Stroke((-8.5 * way, -8.5, 8.5 * way, 8.5), 2.2),
                Stroke((2.5 * way, 8, 8 * way, 2.5), 2),
            )
        ),
    ),
    # Arrows up and down.
    Sign.SWAP: (
        MOON,
        tuple(
            stroke
            for way in (1, -1)
            for stroke in (
                Stroke((-4.5 * way, 8 * way, -4.5 * way, -3 * way), 2.8),
                Stroke((-10 * way, -2 * way, -4.5 * way, -10 * way, way, -2 * way)),
            )
        ),
    ),
    # A padlock.
    Sign.BLOCK: (BRIGHT, (disc(0, -4, 6), disc(0, -4, 3.4, erases=True), *rounded(-8, -2, 8, 9.5, 1.5))),
    Sign.HIDE: (BRIGHT, (_HOUSE, *rounded(-2.3, 2, 2.3, 10, 0.5, erases=True))),
    # An umbrella.
    Sign.GUARD: (
        BRIGHT,
        (
            disc(0, 0.5, 10),
            Stroke((-11, 0, 11, 0, 11, 11, -11, 11), 0, erases=True),
            Stroke((0, 0, 0, 8.5, -4, 8.5), 2.2),
        ),
    ),
    # A bell.
    Sign.ALERT: (
        BRIGHT,
        (disc(0, -3, 6), Stroke((-6, -3, 6, -3, 6.5, 2, 9.5, 6, -9.5, 6, -6.5, 2)), disc(0, 8, 2.3)),
    ),
    # A drop.
    Sign.DOUSE: (MOON, (disc(0, 4, 5.8), Stroke((-5.2, 1.5, 0, -10, 5.2, 1.5)))),
    # An empty speech bubble.
    Sign.SILENCE: (
        BRIGHT,
        (oval(0, -2, 10, 7), Stroke((-6, 2, 0, 4, -8, 10)), Stroke((-4.5, -2, 4.5, -2), 2.4, erases=True)),
    ),
    # A picture's frame.
    Sign.FRAME: (ROSE, (*rounded(-8.5, -9.5, 8.5, 9.5, 0.5), *rounded(-5, -6, 5, 6, 0.5, erases=True))),
    # A broom.
    Sign.CLEAN: (BRIGHT, (Stroke((0, -9, 0, 1), 2.4), Stroke((-4, 0, 4, 0, 8.5, 10, -8.5, 10)))),
    # A note.
    Sign.CHARM: (BRIGHT, (oval(-3.5, 5.5, 5, 4), Stroke((0.3, 5, 0.3, -8.5, 7, -4), 2.6))),
    # A parcel.
    Sign.GIVE: (
        BRIGHT,
        (
            *rounded(-8.5, -3.5, 8.5, 9.5, 1),
            Stroke((0, -4, 0, 10), 2.2, erases=True),
            *(oval(x, -7, 3.6, 2.4) for x in (-3.6, 3.6)),
        ),
    ),
    # An hourglass.
    Sign.INHERIT: (BRIGHT, (Stroke((-7.5, -9.5, 7.5, -9.5, 1.2, 0, 7.5, 9.5, -7.5, 9.5, -1.2, 0)),)),
    # A figure with a halo.
    Sign.REVIVE: (GOLD, (oval(0, -6, 9, 4), oval(0, -6, 5.5, 1.6, erases=True), disc(0, 4.5, 5.5))),
    # An open book.
    Sign.CONVERT: (
        BRIGHT,
        tuple(Stroke((way, -4.5, 10 * way, -7.5, 10 * way, 5, way, 8)) for way in (1, -1)),
    ),
    # A magnifying glass.
    Sign.IDENTIFY: (
        GOLD,
        (disc(-2.5, -2.5, 7), disc(-2.5, -2.5, 4.2, erases=True), Stroke((3, 3, 8, 8), 3.4)),
    ),
    # Two discs.
    Sign.COMPARE: (GOLD, (disc(-5, 0, 5.4), disc(5, 0, 5.4), disc(5, 0, 3, erases=True))),
    # Footprints.
    Sign.TRACK: (
        GOLD,
        (oval(-4.5, -1, 3.4, 5), disc(-4.5, 7.5, 2.5), oval(4.5, -5, 3.4, 5), disc(4.5, 3.5, 2.5)),
    ),
    # Binoculars.
    Sign.WATCH: (
        GOLD,
        (
            Stroke((-10, 3, -6.5, -8, -2, -8, -2, -3, 2, -3, 2, -8, 6.5, -8, 10, 3)),
            *(stroke for x in (-5.2, 5.2) for stroke in (disc(x, 4, 5), disc(x, 4, 2.6, erases=True))),
        ),
    ),
    # Waves of sound.
    Sign.LISTEN: (
        GOLD,
        tuple(Stroke((x, -y, x, y), 2.8) for x, y in ((-7.5, 2), (-2.5, 8), (2.5, 4.5), (7.5, 1))),
    ),
    # A keyhole.
    Sign.PEEK: (GOLD, (disc(0, -4.5, 5.2), Stroke((-1.5, -2, 1.5, -2, 5, 9.5, -5, 9.5)))),
    # No entry.
    Sign.STOPPED: (ROSE, (disc(0, 0, 9.5), Stroke((-5, 0, 5, 0), 4, erases=True))),
    # An arrow that turns off.
    Sign.DIVERTED: (MOON, (Stroke((-6.5, 8.5, -6.5, -3, 2, -3), 3.4), Stroke((1, -10, 10, -3, 1, 4)))),
    # Fast forward.
    Sign.CHANGED: (MOON, tuple(Stroke((x, -7.5, x + 9.5, 0, x, 7.5)) for x in (-8.5, 1))),
    # An arrow up.
    Sign.RETURNED: (GOLD, (Stroke((0, -10, 9, 0, 3.2, 0, 3.2, 9.5, -3.2, 9.5, -3.2, 0, -9, 0)),)),
    # A crown.
    Sign.PARDONED: (GOLD, (Stroke((-10, -6, -4.5, 0, 0, -8.5, 4.5, 0, 10, -6, 8, 7.5, -8, 7.5)),)),
}
