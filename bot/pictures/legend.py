"""How to read the grid. It explains only the signs that this game needs."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import TypeAlias

from bot.games.mafiani.state import Role, Side
from bot.pictures import captions
from bot.pictures.canvas import Canvas
from bot.pictures.chart import Chart
from bot.pictures.grid import MARGIN, PHONE_WIDTH
from bot.pictures.icons import icon
from bot.pictures.palette import BRIGHT, DIM
from bot.pictures.signs import Sign
from bot.pictures.tokens import KINDS, Kind, kind_of, token
from bot.text.catalogue import Translator

ACROSS = 3
LINE_HEIGHT = 18
SMALLEST_WORDS = 6
NOTES = ("picture-how-to-read", "picture-how-to-read-night")
_ALWAYS: dict[Kind, str] = {Side.TOWN: "picture-token-citizen", Side.MAFIA: "picture-token-mafioso"}

Item: TypeAlias = tuple[Kind | Sign, str]


def items(chart: Chart, signs: Collection[Sign], say: Translator) -> list[Item]:
    states = (chart.state, *(column.then for column in chart.columns[:1]))
    kinds = {kind_of(state, seat) for state in states for seat in state.seats}
    keys = {Role.CATTANI: "picture-token-cattani", **_ALWAYS}
    return [
        *(
            (kind, say(keys.get(kind, f"faction-{kind}")))
            for kind in KINDS
            if kind in kinds or kind in _ALWAYS
        ),
        *((sign, words) for sign in Sign if sign in signs for words in captions.of_sign(sign, chart, say)),
    ]


def height(explained: Sequence[Item]) -> float:
    return LINE_HEIGHT * (len(NOTES) + ceil(len(explained) / ACROSS)) + MARGIN


def draw(canvas: Canvas, explained: Sequence[Item], say: Translator) -> None:
    width, fonts = PHONE_WIDTH - 2 * MARGIN, canvas.fonts
    for line, key in enumerate(NOTES):
        canvas.text(say(key), MARGIN, 6 + 15 * line, fonts.shrink(say(key), 11, width), BRIGHT)
    for place, (item, words) in enumerate(explained):
        line, column = divmod(place, ACROSS)
        x, y = MARGIN + column * width / ACROSS, LINE_HEIGHT * (len(NOTES) + line + 0.5)
        if isinstance(item, Sign):
            icon(canvas, item, x + 6.5, y, 12.5, say.wording)
        else:
            token(canvas, item, "", x + 6.5, y, 0.6)
        room = width / ACROSS - 21
        size = max(SMALLEST_WORDS, fonts.shrink(words, 10.5, room))
        canvas.text(fonts.shorten(words, size, room), x + 18, y, size, DIM)
