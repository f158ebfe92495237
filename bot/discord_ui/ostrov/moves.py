"""What the panel's buttons do. Each redraws the panel, with the reason if the move was refused."""

import re
from collections.abc import Callable

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.asks import Answer, Ask, Handler, Prompt, Redraw
from bot.discord_ui.cards import Card
from bot.discord_ui.ostrov.panel import Focus, panel
from bot.discord_ui.scene import Scene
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

Maker = Callable[[Ask, Seat, Focus], c.Move | Refusal | None]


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


def _focus(ask: Ask) -> Focus:
    numbers = re.match(r"([0-9]{1,3})\.([0-9])\.([0-9])", ask.detail)
    return Focus(*map(int, numbers.groups())) if numbers else Focus(0, 0, 0)


def _redrawing(make: Maker, *, moves_on: bool = False) -> Handler:
    async def handle(ask: Ask) -> Answer:
        focus = _focus(ask)

        def move(draft: Draft) -> Refusal | None:
            seat = draft.table.seat_of(ask.user)
            command = make(ask, seat, focus) if seat else Refusal("not-seated")
            return draft.decide(command) if isinstance(command, c.Move) else command

        refusal = await ask.change(move)
        live = ask.live
        if live is None or not live.playing or (seat := live.table.seat_of(ask.user)) is None:
            return Redraw(
                Card(ask.explain(refusal) if refusal and live and live.playing else ask.say("island-over"))
            )
        wanted = None if moves_on and not refusal else focus
        return Redraw(panel(Scene(live, seat), wanted, ask.explain(refusal) if refusal else None))

    return handle


def _put(ask: Ask, seat: Seat, focus: Focus) -> c.Move | Refusal:
    cell = cell_named(ask.values[0] if ask.values else ask.detail.partition(":")[2])
    return (
        c.Put(seat, focus.step, Stroke(focus.piece, focus.card, cell)) if cell else Refusal("not-an-option")
    )


def _typed(ask: Ask, seat: Seat, focus: Focus) -> c.Move | Refusal:
    cells = read_cells("".join(ask.values))
    return cells if isinstance(cells, Refusal) else c.Place(seat, focus.step, focus.piece, cells)


async def _ask_for_cells(ask: Ask) -> Answer:
    focus = _focus(ask)
    scene: Scene[State] | None = Scene(ask.live, None) if ask.live and ask.live.playing else None
    if scene is None or focus.step != scene.view.number or focus.piece >= len(scene.view.step.pieces):
        return await BUTTONS["typed"](ask)
    order = ", ".join(ask.say(f"landscape-{card}") for card in scene.view.step.pieces[focus.piece].cards)
    return Prompt(order, ask.say("type-label"), TYPED_LIMIT, scene.target("typed", str(focus)))


async def _draw_on(ask: Ask) -> Answer:
    return await ask.change(
        lambda draft: draft.decide(c.DrawOn(ask.number)) if ask.hosts(draft.table) else Refusal("host-only")
    )


BUTTONS: dict[str, Handler] = {
    "focus": _redrawing(lambda ask, seat, focus: None),
    "put": _redrawing(_put),
    "typed": _redrawing(_typed, moves_on=True),
    "undo": _redrawing(lambda ask, seat, focus: c.Undo(seat, focus.step)),
    "redo": _redrawing(lambda ask, seat, focus: c.Redo(seat, focus.step), moves_on=True),
    "done": _redrawing(lambda ask, seat, focus: c.Done(seat, focus.step)),
    "type": _ask_for_cells,
    "draw-on": _draw_on,
}
