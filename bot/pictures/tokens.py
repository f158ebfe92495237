"""A player's token, whose shape tells their side, and the cells made of tokens and icons."""

from collections.abc import Mapping

from bot.core.events import Seat
from bot.games.mafiani.state import Role
from bot.pictures.canvas import Canvas, Stroke, disc, rounded
from bot.pictures.chart import Cell
from bot.pictures.icons import icon
from bot.pictures.names import Label
from bot.pictures.palette import BLOOD, BRIGHT, GOLD, INK, SLATE

_HONEST = (disc(0, 0, 10.8),), SLATE, BRIGHT
_MAFIA = rounded(-10.2, -10.2, 10.2, 10.2, 1.5), BLOOD, BRIGHT
_CATTANI = (Stroke((0, -12, 10.6, -6, 10.6, 6, 0, 12, -10.6, 6, -10.6, -6)),), GOLD, INK
_CORNERS = ((6.5, 9.5), (-6.5, -9.5))


def token(canvas: Canvas, role: Role, initials: str, x: float, y: float, zoom: float = 1) -> None:
    shape, colour, ink = _MAFIA if role.is_mafia else _CATTANI if role is Role.CATTANI else _HONEST
    canvas.shape(shape, x, y, colour, zoom)
    size = canvas.fonts.shrink(initials, 11.5, 18, bold=True)
    canvas.text(initials, x, y, size * zoom, ink, bold=True, align="m")


def cell(
    canvas: Canvas, shown: Cell, roles: Mapping[Seat, Role], labels: Mapping[Seat, Label], x: float, y: float
) -> None:
    badges = shown.signs
    if shown.target is not None:
        token(canvas, roles[shown.target], labels[shown.target].initials, x, y)
    elif badges:
        canvas.shape((disc(0, 0, 10),), x, y, INK)
        icon(canvas, badges[0], x, y, 14)
        badges = badges[1:]
    for sign, (across, down) in zip(badges, _CORNERS, strict=False):
        canvas.shape((disc(0, 0, 6),), x + across, y + down, INK)
        icon(canvas, sign, x + across, y + down, 9)
