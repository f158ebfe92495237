"""Players against nights and days. A long game goes on in further bands, which leave out the dead."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TypeVar

from bot.core.events import Seat
from bot.games.mafiani.state import State
from bot.pictures import captions, tokens
from bot.pictures.canvas import Canvas, Fonts, Stroke, disc
from bot.pictures.chart import Chart, Fall
from bot.pictures.icons import icon
from bot.pictures.names import ARROW, Label
from bot.pictures.palette import BRIGHT, DAY, DIM, GOLD, INK, LINE, MOON, NIGHT, WINE
from bot.pictures.signs import Cell, Sign
from bot.text.catalogue import Translator

# A point is about a pixel of a phone's screen, as long as the picture is no wider than this.
PHONE_WIDTH = 420
MARGIN = 10
NAMES_LEFT, NAMES_RIGHT, WIDEST_NAMES_RIGHT = 37, 115, 160
# Room for the icon of a death in the last column.
TAIL = 23
AFTER_LAST_MOVE = 23.5
NARROWEST_COLUMN = 23.5
PHONE_COLUMNS = 12
SMALLEST_TITLE = 6
HEAD, ROW, FOOT, GAP = 36, 31, 46, 12
# The columns' heads are repeated, for whoever has zoomed in on the middle of a long list.
MOST_ROWS_UNDER_A_HEAD = 20
# Nothing ends a game in which nobody dies, but a picture has to.
MOST_COLUMNS = 160

T = TypeVar("T")


def _split(items: Sequence[T], longest: int) -> list[Sequence[T]]:
    """Into as few parts as will do, of about the same length."""
    length = ceil(len(items) / ceil(len(items) / longest)) if items else 1
    return [items[at : at + length] for at in range(0, len(items), length)]


def _fitted(names: Sequence[str], room: float, fonts: Fonts) -> tuple[str, float]:
    """The words and their size. Of two names, the longer gives way first."""
    size = max(10.5 if len(names) == 1 else 9, fonts.shrink(ARROW.join(names), 12.5, room, bold=True))
    room -= fonts.width(ARROW, size, bold=True) * (len(names) - 1)
    spare = sum(max(0, room / len(names) - fonts.width(name, size, bold=True)) for name in names)
    short = (fonts.shorten(name, size, room / len(names) + spare, bold=True) for name in names)
    return ARROW.join(short).rstrip(), size


class Grid:
    def __init__(self, chart: Chart, labels: Mapping[Seat, Label], say: Translator) -> None:
        self.chart, self.labels, self.say = chart, labels, say
        self.shown = range(len(chart.columns))[-MOST_COLUMNS:]
        players = len(chart.state.seats)
        longest = PHONE_COLUMNS if players <= PHONE_COLUMNS else 4 + 2 * players // 3
        # A game stopped during the deal still has its players to list.
        self.bands = [range(part[0], part[-1] + 1) for part in _split(self.shown, longest)] or [range(0)]

        length = len(self.bands[0]) or 1
        needed = length * NARROWEST_COLUMN + TAIL
        least = NAMES_RIGHT if length <= PHONE_COLUMNS else WIDEST_NAMES_RIGHT
        self.width = max(PHONE_WIDTH, least + needed)
        self._left = min(WIDEST_NAMES_RIGHT, max(least, self.width - needed - 4 * length))
        self._step = (self.width - self._left - TAIL) / length
        self.height = sum(self._height(band) for band in self.bands)

    def seats(self, band: range) -> list[Seat]:
        fates = self.chart.fates
        return [
            seat
            for seat in self.chart.state.seats
            if band == self.bands[0] or seat not in fates or fates[seat].column >= band.start
        ]

    def signs(self) -> set[Sign]:
        """All that the grid shows, for the legend."""
        columns = [self.chart.columns[index] for index in self.shown]
        cells = [cell for column in columns for cell in (*column.moves.values(), column.outcome)]
        return {
            *(column.kind for column in columns),
            *(sign for cell in cells for part in cell.parts for sign in part.signs),
            *(fall.fate.cause for fall in self.chart.falls),
            *(Sign.CHANGED for _ in self.chart.changes),
            *(sign for seat in self.labels for sign in self._honours(seat)),
            *(Sign.COMPUTER for label in self.labels.values() if label.computer),
            *(handover.sign for handover in self.chart.handovers),
        }

    def draw(self, canvas: Canvas) -> None:
        for band in self.bands:
            self._stripes(canvas, band)
            for seats in _split(self.seats(band), MOST_ROWS_UNDER_A_HEAD):
                self._head(canvas, band)
                for row, seat in enumerate(seats):
                    y = HEAD + ROW * (row + 0.5)
                    self._player(canvas, seat, y)
                    self._life(canvas, band, seat, y)
                canvas = canvas.below(HEAD + ROW * len(seats))
            if band:
                self._foot(canvas, band)
            canvas = canvas.below(FOOT + GAP)

    def _height(self, band: range) -> float:
        blocks = _split(self.seats(band), MOST_ROWS_UNDER_A_HEAD)
        return sum(HEAD + ROW * len(seats) for seats in blocks) + FOOT * bool(band) + GAP

    def _x(self, band: range, index: int) -> float:
        return self._left + self._step * (index - band.start + 0.5)

    def _honours(self, seat: Seat) -> list[Sign]:
        state = self.chart.state
        return [Sign.WINNER] * (seat in state.winners) + [Sign.LOVE] * (seat in state.lovers)

    def _stripes(self, canvas: Canvas, band: range) -> None:
        half, bottom = self._step / 2, self._height(band) - GAP
        for index in band:
            x, night = self._x(band, index), self.chart.columns[index].kind is Sign.NIGHT
            canvas.box(x - half, 0, x + half, bottom, NIGHT if night else DAY)

    def _head(self, canvas: Canvas, band: range) -> None:
        for index in band:
            column, x = self.chart.columns[index], self._x(band, index)
            icon(canvas, column.kind, x, 12, 14, self.say.wording)
            colour = MOON if column.kind is Sign.NIGHT else GOLD
            canvas.text(str(column.round), x, 27, 10.5, colour, bold=True, align="m")
        canvas.box(MARGIN, HEAD - 1.3, self._left + self._step * len(band), HEAD - 0.3, LINE)

    def _foot(self, canvas: Canvas, band: range) -> None:
        canvas.box(MARGIN, 1, self._left + self._step * len(band), 2, LINE)
        canvas.text(self.say("picture-outcome"), self._left - 7, 18, 11, GOLD, bold=True, align="r")
        canvas.text(self.say("picture-score"), self._left - 7, 38.5, 10, DIM, align="r")
        for index in band:
            column, x = self.chart.columns[index], self._x(band, index)
            self._cell(canvas, column.outcome, column.then, x, 18)
            score = ":".join(map(str, column.score))
            canvas.text(score, x, 38.5, canvas.fonts.shrink(score, 10, self._step - 2), BRIGHT, align="m")

    def _player(self, canvas: Canvas, seat: Seat, y: float) -> None:
        label, kind, fonts = self.labels[seat], tokens.kind_of(self.chart.state, seat), canvas.fonts
        tokens.token(canvas, kind, label.initials, MARGIN + 11, y)
        room = self._left - NAMES_LEFT - 3

        for_name = room - 13 * label.computer
        name, size = _fitted(label.names, for_name, fonts)
        canvas.text(name, NAMES_LEFT, y - 6, size, BRIGHT, bold=True)
        if label.computer:
            icon(
                canvas,
                Sign.COMPUTER,
                NAMES_LEFT + fonts.width(name, size, bold=True) + 8,
                y - 6.5,
                10,
                self.say.wording,
            )

        honours = self._honours(seat)
        for place, sign in enumerate(honours):
            icon(canvas, sign, NAMES_LEFT + 5 + 12 * place, y + 7.5, 10, self.say.wording)
        indent, colour = 12 * len(honours), tokens.lettering(kind)
        titles = captions.career(self.chart, seat, label.gender, self.say)
        title = ARROW.join(titles)
        size = fonts.shrink(title, 10.5, room - indent)
        if size < SMALLEST_TITLE:
            # Each word gives way by itself, so that both ends of a change stay recognisable.
            size, each = (
                SMALLEST_TITLE,
                (room - indent - fonts.width("→", SMALLEST_TITLE) * (len(titles) - 1)) / len(titles),
            )
            title = "→".join(fonts.shorten(name, size, each) for name in titles)
        canvas.text(title, NAMES_LEFT + indent, y + 7.5, size, colour)

    def _life(self, canvas: Canvas, band: range, seat: Seat, y: float) -> None:
        if not band:
            return
        fate = self.chart.fates.get(seat)
        last = band[-1] if fate is None else min(band[-1], fate.column)
        dies = fate is not None and fate.column == last
        if last >= band.start:
            end = self._x(band, last) + (0 if dies else self._step / 2)
            canvas.box(self._left, y - 0.6, end, y + 0.6, LINE)
        for fall in (fall for fall in self.chart.falls if fall.seat == seat):
            if fall.undone is not None:
                self._absence(canvas, band, fall, y)
            elif dies:
                self._death(canvas, band, fall, y)
        for index in range(band.start, last + 1):
            column = self.chart.columns[index]
            if move := column.moves.get(seat):
                self._cell(canvas, move, column.then, self._x(band, index), y)
        for index, change in self.chart.changes:
            if change.seat == seat and index in band:
                self._between(canvas, Sign.CHANGED, self._x(band, index) + self._step / 2, y - 11, INK)
        self._handovers(canvas, band, seat, y)

    def _absence(self, canvas: Canvas, band: range, fall: Fall, y: float) -> None:
        """A death that was undone: a dark stretch of the row, up to the return."""
        died, cause = fall.fate
        for index in band:
            x = self._x(band, index)
            if fall.undone is not None and died <= index < fall.undone:
                canvas.box(x, y - 4, min(x + self._step, self.width), y + 4, WINE)
            if index == died and fall.seat in self.chart.columns[index].moves:
                self._between(canvas, cause, x + self._step / 2 + 1, y - 11, WINE)
            elif index == died:
                canvas.shape((disc(0, 0, 10.5),), x, y, WINE)
                icon(canvas, cause, x, y, 14, self.say.wording)

    def _between(self, canvas: Canvas, sign: Sign, x: float, y: float, ground: str) -> None:
        canvas.shape((disc(0, 0, 6.2),), x, y, ground)
        icon(canvas, sign, x, y, 9.5, self.say.wording)

    def _handovers(self, canvas: Canvas, band: range, seat: Seat, y: float) -> None:
        """A bar across the row, between the moves of one holder and those of the next."""
        signs = {each.first_move: each.sign for each in self.chart.handovers if each.seat == seat}
        for index, sign in signs.items():
            if index in band or index == band.stop == self.shown.stop:
                x = self._x(band, index) - self._step / 2
                canvas.box(x - 0.7, y - 8, x + 0.7, y + 13, GOLD)
                self._between(canvas, sign, x, y - 9.5, INK)

    def _death(self, canvas: Canvas, band: range, fall: Fall, y: float) -> None:
        """A tag in the column of the death. It stays clear of a last move, or it would seem that target's."""
        seat, (index, cause) = fall.seat, fall.fate
        x = self._x(band, max(index, band.start))
        if index in band and seat in self.chart.columns[index].moves:
            x += AFTER_LAST_MOVE
        words = captions.of_death(fall, self.say)
        end = 18 + canvas.fonts.width(words, 10)
        if x + end > self.width - 3:
            words, end = "", 9
        canvas.shape((Stroke((-12.5, 0, -7, -10.5, end, -10.5, end, 10.5, -7, 10.5)),), x, y, WINE)
        icon(canvas, cause, x, y, 14, self.say.wording)
        canvas.text(words, x + 11, y, 10, BRIGHT)

    def _cell(self, canvas: Canvas, cell: Cell, then: State, x: float, y: float) -> None:
        tokens.cell(canvas, cell, then, self.labels, x, y, self.say.wording)
