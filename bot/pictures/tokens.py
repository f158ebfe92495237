"""A player's token, whose shape tells their side, and the cells made of tokens and icons."""

from collections.abc import Mapping

from bot.core.events import Seat
from bot.games.mafiani.state import Role
from bot.pictures.canvas import Canvas, Stroke, disc, rounded
from bot.pictures.chart import Cell, Sign
from bot.pictures.icons import icon
from bot.pictures.names import Label
from bot.pictures.palette import BLOOD, BRIGHT, GOLD, INK, ROSE, SLATE

_HONEST = (disc(0, 0, 10.8),), SLATE, BRIGHT
_MAFIA = rounded(-9.4, -9.4, 9.4, 9.4, 0.5), BLOOD, BRIGHT
# Without colour, red is nearly as dark as slate. A pale rim keeps the square's corners plain to see.
_RIM = rounded(-10.6, -10.6, 10.6, 10.6, 1.2)
_CATTANI = (Stroke((0, -12, 10.6, -6, 10.6, 6, 0, 12, -10.6, 6, -10.6, -6)),), GOLD, INK


def token(canvas: Canvas, role: Role, initials: str, x: float, y: float, zoom: float = 1) -> None:
    shape, colour, ink = _MAFIA if role.is_mafia else _CATTANI if role is Role.CATTANI else _HONEST
    if role.is_mafia:
        canvas.shape(_RIM, x, y, ROSE, zoom)
    canvas.shape(shape, x, y, colour, zoom)
    size = canvas.fonts.shrink(initials, 11.5, 17.5, bold=True)
    canvas.text(initials, x, y, size * zoom, ink, bold=True, align="m")


def cell(
    canvas: Canvas,
    shown: Cell,
    roles: Mapping[Seat, Role],
    labels: Mapping[Seat, Label],
    x: float,
    y: float,
    wording: str | None,
) -> None:
    badges = shown.signs
    if shown.target is not None:
        token(canvas, roles[shown.target], labels[shown.target].initials, x, y)
    elif badges:
        canvas.shape((disc(0, 0, 10),), x, y, INK)
        icon(canvas, badges[0], x, y, 14, wording)
        badges = badges[1:]
    for sign in badges:
        # The shield has a corner of its own, since it may share a token with a shot or a lot.
        across, down = (-7.5, -10) if sign is Sign.SURVIVED else (7.5, 10)
        canvas.shape((disc(0, 0, 5.7),), x + across, y + down, INK)
        icon(canvas, sign, x + across, y + down, 9, wording)
