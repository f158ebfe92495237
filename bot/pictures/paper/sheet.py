"""The night sheet's layout."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import CondPageBreak, Flowable, KeepTogether, Paragraph, Spacer, Table

from bot.games.mafiani.state import State
from bot.pictures.paper import script
from bot.pictures.paper.fonts import BOLD, REGULAR
from bot.text.catalogue import Translator

TEXT = ParagraphStyle("text", fontName=REGULAR, fontSize=9, leading=12, spaceAfter=3)
CELL = ParagraphStyle("cell", TEXT, fontSize=8.5, leading=11, spaceAfter=0)
ITEM = ParagraphStyle("item", TEXT, leftIndent=14, bulletFontName=REGULAR, bulletFontSize=9)
HEADING = ParagraphStyle("heading", TEXT, fontName=BOLD, fontSize=11, leading=14, spaceBefore=9)
TITLE = ParagraphStyle("title", HEADING, fontSize=16, leading=20, spaceBefore=0)
# The first grid gives up some columns to the roles.
FIRST_NIGHTS, FURTHER_NIGHTS = 8, 11
# In points. A row is divided between pages only into parts this tall, so an ordinary one never is.
SMALLEST_PART = 100


def sheet(state: State, say: Translator, width: float) -> Iterator[Flowable]:
    yield Paragraph(escape(say("paper-title", count=len(state.seats))), TITLE)
    yield from _heading(say("paper-before"))
    first = (say("paper-deal"), script.announcement(state, say))
    yield from _numbered((*first, say("paper-eyes"), *script.preparation(state, say)))

    yield from _heading(say("paper-calls"))
    yield Paragraph(escape(say("paper-calls-about")), TEXT)
    calls = script.calls(state, say)
    for kind, night in script.NIGHTS.items():
        order = " → ".join(row.name for row in calls if night in row.nights)
        yield Paragraph(f"{_bold(say(f'paper-night-{kind}'))}: {escape(order)}", TEXT)
    yield Spacer(0, 3)
    yield _roles(calls, say, width)

    yield from _heading(say("paper-order"))
    yield from _numbered(script.resolution(state, say))
    if others := list(script.uncalled(state, say)):
        yield from _heading(say("paper-others"))
        yield _roles(others, say, width)

    yield _grid(state, say, width, range(1, FIRST_NIGHTS + 1))
    # A night and a day take two players, as a rule.
    for start in range(FIRST_NIGHTS + 1, len(state.seats) // 2 + 1, FURTHER_NIGHTS):
        yield _grid(state, say, width, range(start, start + FURTHER_NIGHTS))


def _bold(text: str) -> str:
    return f"<b>{escape(text)}</b>"


def _heading(text: str) -> list[Flowable]:
    return [CondPageBreak(35 * mm), Paragraph(escape(text), HEADING)]


def _numbered(items: Iterable[str]) -> list[Flowable]:
    return [Paragraph(escape(item), ITEM, bulletText=f"{at}.") for at, item in enumerate(items, 1)]


def _roles(rows: Sequence[script.Row], say: Translator, width: float) -> Table:
    cells = []
    for row in rows:
        kinds = [say(f"paper-night-{kind}") for kind, night in script.NIGHTS.items() if night in row.nights]
        nights = kinds if len(kinds) < len(script.NIGHTS) else []
        who = [_bold(row.name), *map(escape, (row.holders, *nights))]
        what = [row.question and _bold(row.question), *map(escape, row.notes)]
        cells.append([[Paragraph(line, CELL) for line in cell if line] for cell in (who, what)])
    return _table(cells, [42 * mm, width - 42 * mm], "TOP")


def _grid(state: State, say: Translator, width: float, nights: range) -> Flowable:
    """The first one is also the key to the cards' numbers."""
    is_key = nights[0] == 1
    titles = [say("paper-column-card"), *[say("paper-column-role")] * is_key, say("paper-column-name")]
    rows = [[_bold(title) for title in (*titles, *map(str, nights))]]
    for seat in state.seats:
        role, remark = script.true_role(state, seat, say)
        key = escape(role) + (f'<br/><font size="7">{escape(remark)}</font>' if remark else "")
        rows.append([str(seat), *[key] * is_key, *[""] * (1 + len(nights))])
    widths = [14 * mm, *[44 * mm] * is_key, 32 * mm]
    widths += [(width - sum(widths)) / len(nights)] * len(nights)
    table = _table([[[Paragraph(cell, CELL)] for cell in row] for row in rows], widths, "MIDDLE", header=True)
    heading = Paragraph(escape(say("paper-grid", first=nights[0], last=nights[-1])), HEADING)
    return KeepTogether([heading, Paragraph(escape(say("paper-grid-about")), TEXT), table])


def _table(
    cells: list[list[list[Paragraph]]], widths: list[float], align: str, header: bool = False
) -> Table:
    whole = (0, 0), (-1, -1)
    padding = {"LEFT": 4, "RIGHT": 4, "TOP": 4.5, "BOTTOM": 4.5}
    table = Table(cells, widths, repeatRows=int(header), splitInRow=SMALLEST_PART)
    table.setStyle(
        [
            ("GRID", *whole, 0.4, "black"),
            ("FONTNAME", *whole, REGULAR),
            ("VALIGN", *whole, align),
            *((f"{side}PADDING", *whole, points) for side, points in padding.items()),
        ]
    )
    return table
