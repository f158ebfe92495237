"""The whole PDF: the cards, and then the night sheet on pages of its own."""

from io import BytesIO
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate

from bot.games.mafiani.state import State
from bot.pictures.paper import cards, fonts
from bot.pictures.paper.sheet import sheet
from bot.text.catalogue import Translator

# By this the command knows a file that it may replace.
MAKER = "mafiani cards"
PAGES = {"a4": A4, "letter": LETTER}
MARGIN = 15 * mm


class Printed(NamedTuple):
    pdf: bytes
    card_pages: int


def document(state: State, say: Translator, paper: str, seed: int) -> Printed:
    """A card's number is its seat in the game that was dealt."""
    fonts.register()
    page, file = PAGES[paper], BytesIO()
    faces = [cards.face(state, seat, say) for seat in state.seats]
    pages = [faces[at : at + cards.ON_A_PAGE] for at in range(0, len(faces), cards.ON_A_PAGE)]

    def decorate(canvas: Canvas, _: BaseDocTemplate) -> None:
        number = canvas.getPageNumber()
        canvas.saveState()
        if number <= len(pages):
            cards.draw_page(canvas, page, pages[number - 1], say)
        else:
            canvas.setFont(fonts.REGULAR, 7.5)
            footer = say("paper-footer", seed=str(seed), page=number - len(pages))
            canvas.drawCentredString(page[0] / 2, MARGIN - 5 * mm, footer)
        canvas.restoreState()

    width, height = (side - 2 * MARGIN for side in page)
    frame = Frame(MARGIN, MARGIN, width, height, 0, 0, 0, 0)
    breaks: list[Flowable] = [PageBreak() for _ in pages]
    BaseDocTemplate(
        file,
        pagesize=page,
        pageTemplates=[PageTemplate(frames=[frame], onPage=decorate, pagesize=page)],
        title="Mafiáni",
        author="",
        subject="",
        creator=MAKER,
        lang=say.language,
        initialFontName=fonts.REGULAR,
        invariant=True,
    ).build([*breaks, *sheet(state, say, width)])
    return Printed(file.getvalue(), len(pages))
