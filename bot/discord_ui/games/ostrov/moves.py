"""What the panel's buttons do. Each redraws the panel, with the reason if the move was refused."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Prompt, Redraw, Request
from bot.discord_ui.games.ostrov import channel
from bot.discord_ui.games.ostrov.open_panels import OpenPanels
from bot.discord_ui.games.ostrov.panel import Focus, final_panel, panel
from bot.discord_ui.views.cards import Card, Field, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.ostrov import commands as c
from bot.games.ostrov.deck import SHAPE
from bot.games.ostrov.events import GameEnded
from bot.games.ostrov.island import Cell, cell_named
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.sketch import Stroke
from bot.games.ostrov.state import State, apply
from bot.runtime.draft import Draft
from bot.text.catalogue import translator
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


def _put(request: Request, seat: Seat, focus: Focus) -> c.Move | Refusal:
    cell = cell_named(request.values[0] if request.values else request.detail.partition(":")[2])
    return (
        c.Put(seat, focus.step, Stroke(focus.piece, focus.card, cell)) if cell else Refusal("not-an-option")
    )


def _typed(request: Request, seat: Seat, focus: Focus) -> c.Move | Refusal:
    cells = read_cells("".join(request.values))
    return cells if isinstance(cells, Refusal) else c.Place(seat, focus.step, focus.piece, cells)


async def _draw_on(request: Request) -> Answer:
    return await request.change(
        lambda draft: (
            draft.decide(c.DrawOn(request.number)) if request.hosts(draft.table) else Refusal("host-only")
        )
    )


async def _final_island(request: Request) -> Card:
    """A finished table is soon dropped from memory, so its ending is read from the database."""
    match await request.engine.store.ending(request.table_id):
        case table, GameEnded() as ending:
            view = apply(State(rules=Rules.model_validate(table.settings)), ending)
            return final_panel(translator(table.language), view, table.seat_of(request.user))
    return Card(request.say("island-over"))


class Moves:
    def __init__(self) -> None:
        self._panels = OpenPanels()

    def buttons(self) -> dict[str, Handler]:
        return {
            "panel": self._open,
            "focus": partial(self._redraw, lambda request, seat, focus: None),
            "put": partial(self._redraw, _put),
            "typed": partial(self._redraw, _typed, moves_on=True),
            "undo": partial(self._redraw, lambda request, seat, focus: c.Undo(seat, focus.step)),
            "redo": partial(
                self._redraw, lambda request, seat, focus: c.Redo(seat, focus.step), moves_on=True
            ),
            "done": partial(self._redraw, lambda request, seat, focus: c.Done(seat, focus.step)),
            "type": self._ask_for_cells,
            "draw-on": _draw_on,
        }

    async def _open(self, request: Request) -> Answer:
        live = request.live
        if live is None or not live.playing:
            return await _final_island(request)
        seat = live.table.seat_of(request.user)
        context: ViewContext[State] = ViewContext(live, seat)
        if seat is None:
            status = channel.status(context)
            return replace(status, body=lines(f"⚠️ {request.say('panel-onlooker')}", "", status.body))
        if context.view.on_paper:
            return channel.status(context)
        self._panels.release(request)
        self._panels.keep(request, live, context.view.number, is_new=True)
        return panel(context)

    async def _redraw(self, make: Maker, request: Request, *, moves_on: bool = False) -> Answer:
        focus = _focus(request)

        def move(draft: Draft) -> Refusal | None:
            seat = draft.table.seat_of(request.user)
            command = make(request, seat, focus) if seat else Refusal("not-seated")
            return draft.decide(command) if isinstance(command, c.Move) else command

        self._panels.release(request)
        refusal = await request.change(move)
        live = request.live
        if live is None or not live.playing:
            return Redraw(await _final_island(request))
        if (seat := live.table.seat_of(request.user)) is None:
            return Redraw(Card(request.explain(Refusal("not-seated"))))
        context: ViewContext[State] = ViewContext(live, seat)
        view = context.view
        if not refusal and view.number != focus.step and channel.has_own_message(view):
            # The channel's message is about to land under this one, so the panel is posted below that.
            self._panels.keep(request, live, focus.step)
            return Redraw(Card(request.say("island-moves-down"), rows=((context.panel_button(),),)))
        self._panels.keep(request, live, view.number)
        if not refusal:
            return Redraw(panel(context, None if moves_on else focus))
        typed = "".join(request.values)[:TYPED_LIMIT] if make is _typed and view.number == focus.step else ""
        return Redraw(panel(context, focus, request.explain(refusal), typed))

    async def _ask_for_cells(self, request: Request) -> Answer:
        focus = _focus(request)
        context: ViewContext[State] | None = (
            ViewContext(request.live, None) if request.live and request.live.playing else None
        )
        if (
            context is None
            or focus.step != context.view.number
            or focus.piece >= len(context.view.step.pieces)
        ):
            return await self._redraw(_typed, request, moves_on=True)
        order = ", ".join(
            request.say(f"landscape-{card}") for card in context.view.step.pieces[focus.piece].cards
        )
        target, refused = context.target("typed", str(focus)), request.detail.partition(":")[2]
        return Prompt(order, target, (Field(request.say("type-label"), TYPED_LIMIT, refused),))
