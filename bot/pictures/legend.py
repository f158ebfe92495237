"""How to read the grid. It explains only the signs that this game needs."""

from collections.abc import Collection
from math import ceil

from bot.games.mafiani.state import Role
from bot.pictures.canvas import Canvas
from bot.pictures.chart import Sign
from bot.pictures.grid import MARGIN, PHONE_WIDTH
from bot.pictures.icons import icon
from bot.pictures.palette import BRIGHT, DIM
from bot.pictures.tokens import token
from bot.text.catalogue import Translator

ACROSS = 3
LINE_HEIGHT = 18
NOTES = ("picture-how-to-read", "picture-how-to-read-night")
TOKENS = (Role.CITIZEN, Role.MAFIOSO, Role.CATTANI)


def height(signs: Collection[Sign]) -> float:
    return LINE_HEIGHT * (len(NOTES) + ceil((len(TOKENS) + len(signs)) / ACROSS)) + MARGIN


def draw(canvas: Canvas, signs: Collection[Sign], say: Translator) -> None:
    width = PHONE_WIDTH - 2 * MARGIN
    for line, key in enumerate(NOTES):
        canvas.text(say(key), MARGIN, 6 + 15 * line, canvas.fonts.shrink(say(key), 11, width), BRIGHT)
    items: list[Role | Sign] = [*TOKENS, *(sign for sign in Sign if sign in signs)]
    for place, item in enumerate(items):
        line, column = divmod(place, ACROSS)
        x, y = MARGIN + column * width / ACROSS, LINE_HEIGHT * (len(NOTES) + line + 0.5)
        if isinstance(item, Role):
            token(canvas, item, "", x + 6.5, y, 0.6)
            words = say(f"picture-token-{item}")
        else:
            icon(canvas, item, x + 6.5, y, 12.5, say.wording)
            words = say(f"picture-sign-{item}")
        canvas.text(words, x + 18, y, canvas.fonts.shrink(words, 10.5, width / ACROSS - 21), DIM)
