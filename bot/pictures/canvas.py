"""Smooth shapes and text, measured in points. No other module of the drawings scales anything to pixels."""

from collections.abc import Sequence
from copy import copy
from io import BytesIO
from math import ceil, cos, floor, sin, tau
from pathlib import Path
from typing import NamedTuple, Self

from PIL import Image, ImageColor, ImageDraw, ImageFont

# Pillow's shapes have jagged edges, so they are drawn this much larger and then reduced.
OVERSAMPLING = 4
# Text is measured at one size, so that a layout does not depend on the picture's resolution.
MEASURING_SIZE = 64
CAPITAL_HEIGHT = 0.73
# A name cut shorter than this keeps only its beginning.
FEWEST_WITH_AN_END = 6


class Stroke(NamedTuple):
    """A line through x, y, x, y… with round ends, so one point is a disc. Without a width, a polygon."""

    path: tuple[float, ...]
    width: float = 0
    erases: bool = False


Shape = tuple[Stroke, ...]


def disc(x: float, y: float, radius: float, *, erases: bool = False) -> Stroke:
    return Stroke((x, y), 2 * radius, erases)


def oval(x: float, y: float, across: float, down: float, *, erases: bool = False) -> Stroke:
    angles = (step * tau / 40 for step in range(40))
    return Stroke(tuple(at for a in angles for at in (x + across * cos(a), y + down * sin(a))), 0, erases)


def rounded(
    left: float, top: float, right: float, bottom: float, radius: float, *, erases: bool = False
) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = (left, top, right, top, right, bottom, left, bottom, left, top)
    return Stroke(corners, 0, erases), Stroke(corners, 2 * radius, erases)


def _font_file(bold: bool) -> Path:
    """Given the bytes instead, Pillow would copy all 700 kB of them for each size."""
    return Path(__file__).with_name("fonts") / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")


class Fonts:
    """One picture's fonts. FreeType's faces may not be shared between threads."""

    def __init__(self) -> None:
        self._faces: dict[tuple[float, bool], ImageFont.FreeTypeFont] = {}

    def face(self, pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
        if (pixels, bold) not in self._faces:
            # The other engine needs a system library, and the picture would differ from host to host.
            self._faces[pixels, bold] = ImageFont.truetype(
                _font_file(bold), pixels, layout_engine=ImageFont.Layout.BASIC
            )
        return self._faces[pixels, bold]

    def has(self, character: str) -> bool:
        """Pillow cannot list a font's characters, but all that it lacks come out as the same box."""
        faces = (self.face(12, bold) for bold in (False, True))
        return all(bytes(face.getmask(character)) != bytes(face.getmask("\uffff")) for face in faces)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.face(MEASURING_SIZE, bold).getlength(text) * size / MEASURING_SIZE

    def shrink(self, text: str, size: float, room: float, bold: bool = False) -> float:
        """The largest size up to this one at which the text fits."""
        return min(size, floor(4 * room / max(self.width(text, 1, bold), 0.1)) / 4)

    def shorten(self, text: str, size: float, room: float, bold: bool = False) -> str:
        """The middle goes, since names that begin alike are told apart by their ends."""
        short, kept = text, len(text)
        while kept > 1 and self.width(short, size, bold) > room:
            kept -= 1
            tail = kept // 3 if kept >= FEWEST_WITH_AN_END else 0
            short = f"{text[: kept - tail].rstrip()}…{text[len(text) - tail :].lstrip()}"
        return short


class Canvas:
    def __init__(self, width: float, height: float, scale: float, colour: str, fonts: Fonts) -> None:
        self.image = Image.new("RGB", (round(width * scale), round(height * scale)), colour)
        self.fonts = fonts
        self._scale, self._top = scale, 0.0
        self._masks: dict[tuple[Shape, float], tuple[Image.Image, int, int]] = {}

    def below(self, top: float, zoom: float = 1) -> Self:
        """The same picture, with its origin moved down and its points enlarged."""
        part = copy(self)
        part._top, part._scale = self._top + top * self._scale, self._scale * zoom  # noqa: SLF001
        return part

    def box(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self.image.paste(colour, (*self._pixel(left, top), *self._pixel(right, bottom)))

    def gradient(self, width: float, height: float, colours: Sequence[str]) -> None:
        """From the origin down, through evenly spaced colours."""
        (left, top), (right, bottom) = self._pixel(0, 0), self._pixel(width, height)
        stops = Image.frombytes(
            "RGB", (1, len(colours)), bytes(part for c in colours for part in ImageColor.getrgb(c))
        )
        between_centres = (0, 0.5, 1, len(colours) - 0.5)
        sky = stops.resize((right - left, bottom - top), Image.Resampling.BILINEAR, between_centres)
        self.image.paste(sky, (left, top))

    def glow(self, x: float, y: float, radius: float, colour: str) -> None:
        # Pillow's gradient reaches 181 in the middle of each side.
        halo = Image.radial_gradient("L").point([round(150 * max(0, 1 - v / 180) ** 2) for v in range(256)])
        side = round(2 * radius * self._scale)
        self.image.paste(colour, self._pixel(x - radius, y - radius), halo.resize((side, side)))

    def shape(self, shape: Shape, x: float, y: float, colour: str, zoom: float = 1) -> None:
        key = shape, zoom * self._scale
        if key not in self._masks:
            self._masks[key] = _mask(*key)
        mask, left, top = self._masks[key]
        across, down = self._pixel(x, y)
        self.image.paste(colour, (across + left, down + top), mask)

    def text(
        self, text: str, x: float, y: float, size: float, colour: str, *, bold: bool = False, align: str = "l"
    ) -> None:
        """Capitals are centred on `y`. `align` is l, m or r."""
        face = self.fonts.face(size * self._scale, bold)
        baseline = self._pixel(x, y + size * CAPITAL_HEIGHT / 2)
        ImageDraw.Draw(self.image).text(baseline, text, colour, face, f"{align}s")

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=4)
        return file.getvalue()

    def webp(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "WEBP", quality=90, method=2)
        return file.getvalue()

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._scale), round(self._top + y * self._scale)


def _mask(shape: Shape, scale: float) -> tuple[Image.Image, int, int]:
    """The shape's coverage, and where its corner lies from the shape's origin."""
    (left, right), (top, bottom) = (_extent(shape, axis, scale) for axis in (0, 1))
    mask = Image.new("L", ((right - left) * OVERSAMPLING, (bottom - top) * OVERSAMPLING))
    pen = ImageDraw.Draw(mask)
    for path, width, erases in shape:
        ink, radius = 0 if erases else 255, width * scale * OVERSAMPLING / 2
        points = [
            ((x * scale - left) * OVERSAMPLING, (y * scale - top) * OVERSAMPLING)
            for x, y in zip(path[::2], path[1::2], strict=True)
        ]
        if width:
            pen.line(points, ink, round(2 * radius))
            for point in points:
                pen.circle(point, max(0, radius - 0.5), ink)
        else:
            pen.polygon(points, ink)
    return mask.reduce(OVERSAMPLING), left, top


def _extent(shape: Shape, axis: int, scale: float) -> tuple[int, int]:
    edges = [at + side * s.width / 2 for s in shape for at in s.path[axis::2] for side in (-1, 1)]
    return floor(min(edges) * scale), ceil(max(edges) * scale) + 1
