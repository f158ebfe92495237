"""What the panel's buttons do. Each redraws the panel, with the reason if the move was refused."""

import re
from collections.abc import Callable

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Prompt, Redraw, Request
from bot.discord_ui.games.ostrov.panel import Focus, panel
from bot.discord_ui.views.cards import Card
from bot.discord_ui.views.context import ViewContext
from bot.games.ostrov import commands as c
from bot.games.ostrov.deck import SHAPE
from bot.games.ostrov.island import Cell, cell_named
from bot.games.ostrov.sketch import Stroke
from bot.games.ostrov.state import State
from bot.runtime.draft import Draft
from bot.text.plain import escape

TYPED_LIMIT = 60
# A cell, even with no space after it; a dash; or anything else, to be refused by name.
_TOKENS = re.compile(r"[A-Za-z] ?[0-9]+|[-–]|[^\s,;.]+")
_HYPHEN = re.compile(r"(?<=[0-9])[-–](?=[A-Za-z])")

Maker = Callable[[Request, Seat, Focus], c.Move | Refusal | None]


def read_cells(text: str) -> tuple[Cell | None, ...] | Refusal:
    """A dash leaves a card out, unless it only joins cells: `b3-b4`, or `b3 - b4 - c4 - c5`."""
    cells = []
    for token in _TOKENS.findall(_HYPHEN.sub(" ", text[:TYPED_LIMIT])):
        cell = cell_named(token.replace(" ", ""))
        if cell is None and token not in "-–":
            return Refusal("not-a-cell", {"text": escape(token)})
        cells.append(cell)
    joined = len(cells) > SHAPE and all(cells[::2]) and not any(cells[1::2])
    return tuple(cells[::2] if joined else cells)


def _focus(request: Request) -> Focus:
    numbers = re.match(r"([0-9]{1,3})\.([0-9])\.([0-9])", request.detail)
    return Focus(*map(int, numbers.groups())) if numbers else Focus(0, 0, 0)


def _redrawing(make: Maker, *, moves_on: bool = False) -> Handler:
    async def handle(request: Request) -> Answer:
        focus = _focus(request)

        def move(draft: Draft) -> Refusal | None:
            seat = draft.table.seat_of(request.user)
            command = make(request, seat, focus) if seat else Refusal("not-seated")
            return draft.decide(command) if isinstance(command, c.Move) else command

        refusal = await request.change(move)
        live = request.live
        if live is None or not live.playing or (seat := live.table.seat_of(request.user)) is None:
            return Redraw(
                Card(
                    request.explain(refusal)
                    if refusal and live and live.playing
                    else request.say("island-over")
                )
            )
        wanted = None if moves_on and not refusal else focus
        return Redraw(panel(ViewContext(live, seat), wanted, request.explain(refusal) if refusal else None))

    return handle


def _put(request: Request, seat: Seat, focus: Focus) -> c.Move | Refusal:
    cell = cell_named(request.values[0] if request.values else request.detail.partition(":")[2])
    return (
        c.Put(seat, focus.step, Stroke(focus.piece, focus.card, cell)) if cell else Refusal("not-an-option")
    )


def _typed(request: Request, seat: Seat, focus: Focus) -> c.Move | Refusal:
    cells = read_cells("".join(request.values))
    return cells if isinstance(cells, Refusal) else c.Place(seat, focus.step, focus.piece, cells)


async def _ask_for_cells(request: Request) -> Answer:
    focus = _focus(request)
    context: ViewContext[State] | None = (
        ViewContext(request.live, None) if request.live and request.live.playing else None
    )
    if context is None or focus.step != context.view.number or focus.piece >= len(context.view.step.pieces):
        return await BUTTONS["typed"](request)
    order = ", ".join(
        request.say(f"landscape-{card}") for card in context.view.step.pieces[focus.piece].cards
    )
    return Prompt(order, request.say("type-label"), TYPED_LIMIT, context.target("typed", str(focus)))


async def _draw_on(request: Request) -> Answer:
    return await request.change(
        lambda draft: (
            draft.decide(c.DrawOn(request.number)) if request.hosts(draft.table) else Refusal("host-only")
        )
    )


BUTTONS: dict[str, Handler] = {
    "focus": _redrawing(lambda request, seat, focus: None),
    "put": _redrawing(_put),
    "typed": _redrawing(_typed, moves_on=True),
    "undo": _redrawing(lambda request, seat, focus: c.Undo(seat, focus.step)),
    "redo": _redrawing(lambda request, seat, focus: c.Redo(seat, focus.step), moves_on=True),
    "done": _redrawing(lambda request, seat, focus: c.Done(seat, focus.step)),
    "type": _ask_for_cells,
    "draw-on": _draw_on,
}
