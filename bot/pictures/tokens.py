"""A player's token, whose shape tells their side, and the cells made of tokens and icons."""

from collections.abc import Mapping
from math import ceil, cos, sin, tau
from typing import TypeAlias

from bot.core.events import Seat
from bot.games.mafiani.state import Role, Side, State
from bot.pictures.canvas import Canvas, Shape, Stroke, disc, rounded
from bot.pictures.icons import icon
from bot.pictures.names import Label
from bot.pictures.palette import BLOOD, BRIGHT, DIM, EMBER, GOLD, INK, MOSS, ROSE, SLATE, TEAL, VIOLET
from bot.pictures.signs import Cell, Sign

# Cattani has a token of his own, and everyone else their side's.
Kind: TypeAlias = Side | Role

_COG = tuple((12.5, 9.6)[n % 2] * turn(n * tau / 16) for n in range(16) for turn in (sin, cos))
_TOKENS: dict[Kind, tuple[Shape, str, str]] = {
    Side.TOWN: ((disc(0, 0, 10.8),), SLATE, BRIGHT),
    Side.MAFIA: (rounded(-9.4, -9.4, 9.4, 9.4, 0.5), BLOOD, BRIGHT),
    Role.CATTANI: ((Stroke((0, -12, 10.6, -6, 10.6, 6, 0, 12, -10.6, 6, -10.6, -6)),), GOLD, INK),
    Side.SERIAL_KILLER: ((Stroke((0, -14, 11.7, -2, 11.7, 2, 0, 14, -11.7, 2, -11.7, -2)),), VIOLET, INK),
    Side.ARSONIST: ((Stroke((0, -14, 10.6, -4, 10.6, 10.6, -10.6, 10.6, -10.6, -4)),), EMBER, INK),
    Side.SECT: ((Stroke((0, 14, 10.6, 4, 10.6, -10.6, -10.6, -10.6, -10.6, 4)),), MOSS, INK),
    Side.PIPER: ((Stroke(_COG),), TEAL, INK),
}
KINDS = tuple(_TOKENS)
# Without colour, red is nearly as dark as slate. A pale rim keeps the square's corners plain to see.
_RIM = rounded(-10.6, -10.6, 10.6, 10.6, 1.2)
# What became of a move has a corner of its own, since it may share a token with the move's sign.
_CORNERS: dict[Sign, tuple[float, float]] = {
    Sign.SURVIVED: (-7.5, -10),
    Sign.PARDONED: (-7.5, -10),
    Sign.STOPPED: (7.5, -10),
    Sign.DIVERTED: (7.5, -10),
}


def kind_of(state: State, seat: Seat) -> Kind:
    side = state.side(seat)
    return Role.CATTANI if state.roles[seat] is Role.CATTANI and side is Side.TOWN else side


def lettering(kind: Kind) -> str:
    """The colour of a role's name beside such a token."""
    return DIM if kind is Side.TOWN else ROSE if kind is Side.MAFIA else _TOKENS[kind][1]


def token(canvas: Canvas, kind: Kind, initials: str, x: float, y: float, zoom: float = 1) -> None:
    shape, colour, ink = _TOKENS[kind]
    if kind is Side.MAFIA:
        canvas.shape(_RIM, x, y, ROSE, zoom)
    canvas.shape(shape, x, y, colour, zoom)
    size = canvas.fonts.shrink(initials, 11.5, 17.5, bold=True)
    canvas.text(initials, x, y, size * zoom, ink, bold=True, align="m")


def cell(
    canvas: Canvas,
    shown: Cell,
    then: State,
    labels: Mapping[Seat, Label],
    x: float,
    y: float,
    wording: str | None,
) -> None:
    places = _places(len(shown.parts))
    for (target, signs, _), (across, down, zoom) in zip(shown.parts, places, strict=True):
        at, badges = (x + across, y + down), signs
        if target is not None:
            token(canvas, kind_of(then, target), labels[target].initials, *at, zoom)
        elif badges:
            canvas.shape((disc(0, 0, 10),), *at, INK, zoom)
            icon(canvas, badges[0], *at, 14 * zoom, wording)
            badges = badges[1:]
        for sign in badges:
            right, below = _CORNERS.get(sign, (7.5, 10))
            if zoom < 1:
                # Beside the token, or it would cover the one below.
                right, below = right * 1.8, below * 0.5
            corner, size = (at[0] + right * zoom, at[1] + below * zoom), min(1, zoom * 1.15)
            canvas.shape((disc(0, 0, 5.7),), *corner, INK, size)
            icon(canvas, sign, *corner, 9 * size, wording)


def _places(parts: int) -> list[tuple[float, float, float]]:
    """Where each part of a cell goes, and how large it is."""
    if parts == 1:
        return [(0, 0, 1)]
    across = ceil(parts / 3)
    rows = ceil(parts / across)
    zoom = min(1.28 / rows, 0.8 / across)
    return [
        ((n // rows - (across - 1) / 2) * 12 - 2, (n % rows - (rows - 1) / 2) * 29 / rows, zoom)
        for n in range(parts)
    ]
