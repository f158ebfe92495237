"""The fonts of the pictures, for a PDF."""

from functools import cache
from importlib import resources
from io import BytesIO

from PIL import ImageFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
_MEASURED_AT = 64


def _file(font: str) -> BytesIO:
    return BytesIO((resources.files("bot.pictures") / "fonts" / f"{font}.ttf").read_bytes())


@cache
def register() -> None:
    for font in (REGULAR, BOLD):
        pdfmetrics.registerFont(TTFont(font, _file(font)))
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


def ink(text: str, font: str, size: float) -> float:
    """The area that the text blackens, in square points."""
    return sum(_ink(letter, font) for letter in text) * size**2


@cache
def _ink(letter: str, font: str) -> float:
    mask = ImageFont.truetype(_file(font), _MEASURED_AT).getmask(letter)
    return sum(bytes(mask)) / 255 / _MEASURED_AT**2
