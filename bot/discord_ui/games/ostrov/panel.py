"""A player's own island, and the taps that draw on it."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from discord import ButtonStyle

from bot.core.events import Seat
from bot.discord_ui.games.ostrov import channel, words
from bot.discord_ui.views.cards import KEY_MARK, Button, Card, Colour, Menu, Option, Row, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.ostrov import scoring, sketch
from bot.games.ostrov.island import Cell
from bot.games.ostrov.state import State
from bot.text.catalogue import Translator

# A message has five rows. One picks the card, one finishes, and the other three list cells.
BUTTONS_A_ROW = 5
CELL_ROWS = 3
OPTIONS_A_MENU = 25


class Focus(NamedTuple):
    """The card that the next tap places. It lives in the buttons' ids, so nothing is stored for it."""

    step: int
    piece: int
    card: int

    def __str__(self) -> str:
        return ".".join(map(str, self))


def panel(
    context: ViewContext[State], wanted: Focus | None = None, note: str | None = None, typed: str = ""
) -> Card:
    """A phone shows only the lines just above the picture, so the most needed ones come last.

    `typed` is text that was refused, which the form offers again.
    """
    view, say, seat = context.view, context.say, context.viewer
    assert seat is not None
    own, pieces, strokes = view.island(seat), view.step.pieces, view.sketch(seat)
    preview = sketch.drawn(own, pieces, strokes)
    score, with_it = (scoring.total(island, view.rules.points) for island in (own, preview))
    focus = _focus(view, seat, wanted)
    cells = [] if seat in view.done else _cells(view, seat, focus)
    legal = not any(sketch.shortfall(own, pieces, strokes, piece) for piece in range(len(pieces)))
    if cells:
        begun = sketch.cells_of(strokes, focus.piece)
        placing = words.card(say, pieces[focus.piece].cards[focus.card])
        choice = len(set(pieces[focus.piece].cards)) > 1
        prompt = say("island-next" if begun else "island-first" if choice else "island-only", card=placing)
    else:
        prompt = say("island-waiting" if seat in view.done else "island-ready" if legal else "island-stuck")
    piece = say("island-piece", bonus=str(pieces[focus.piece].bonus), number=focus.piece + 1)
    advice = f"⚠️ {note}" if note else prompt
    clock = say("island-clock", time=countdown(view.deadline))
    scored = (
        say("island-score-with", points=score, preview=with_it)
        if strokes
        else say("island-score", points=score)
    )
    body = lines(
        channel.deck(context, brief=True),
        scored,
        "",
        say("island-forfeited") if seat in view.forfeited and not strokes and not note else None,
        words.pieces(say, view.step, brief=True),
        clock if view.timed else None,
        f"{piece} {advice}" if cells and len(pieces) > 1 else advice,
        say("island-enough") if cells and legal and strokes and not note else None,
    )
    rows = (*_choices(context, seat, focus, cells), _actions(context, seat, focus, typed, legal=legal))
    card = Card(body, words.step_title(say, view.step), Colour.GREEN, rows=rows)
    return words.with_island(card, say, preview, [stroke.cell for stroke in strokes])


def final_panel(say: Translator, view: State, seat: Seat | None) -> Card:
    if seat is None or seat not in view.totals:
        return Card(say("island-over"))
    place = next(place for place, ranked in view.ranking() if ranked == seat)
    title = f"🏝️ {say('island-final', place=place)}"
    return words.with_island(Card(words.sums(say, view, seat), title, Colour.GREEN), say, view.islands[seat])


def _free_cards(view: State, seat: Seat, piece: int) -> list[int]:
    placed = {stroke.card for stroke in view.sketch(seat) if stroke.piece == piece}
    return [card for card in range(len(view.step.pieces[piece].cards)) if card not in placed]


def _cells(view: State, seat: Seat, focus: Focus) -> list[Cell]:
    if focus.card not in _free_cards(view, seat, focus.piece):
        return []
    return sketch.next_cells(view.island(seat), view.step.pieces, view.sketch(seat), focus.piece)


def _open_pieces(view: State, seat: Seat) -> list[Focus]:
    """The first free card of each piece that can take one."""
    free = ((piece, _free_cards(view, seat, piece)) for piece in range(len(view.step.pieces)))
    firsts = (Focus(view.number, piece, cards[0]) for piece, cards in free if cards)
    return [focus for focus in firsts if _cells(view, seat, focus)]


def _focus(view: State, seat: Seat, wanted: Focus | None) -> Focus:
    """What was asked for if it can still be placed, or else the next card of that piece, or of a new one."""
    known = wanted is not None and wanted.step == view.number and wanted.piece < len(view.step.pieces)
    if wanted and known and _cells(view, seat, wanted):
        return wanted
    pieces = range(len(view.step.pieces))
    untouched = next((piece for piece in pieces if not sketch.cells_of(view.sketch(seat), piece)), 0)
    piece = wanted.piece if wanted and known else untouched
    return min(_open_pieces(view, seat), key=lambda f: f.piece != piece, default=Focus(view.number, piece, 0))


def _choices(context: ViewContext[State], seat: Seat, focus: Focus, cells: list[Cell]) -> Iterator[Row]:
    view, say = context.view, context.say
    if not cells:
        return
    landscapes = view.step.pieces[focus.piece].cards
    first_of = {landscapes[card]: card for card in reversed(_free_cards(view, seat, focus.piece))}
    picks = [
        Button(
            say(f"landscape-{landscape}"),
            context.target("focus", str(focus._replace(card=card))),
            ButtonStyle.primary if landscape is landscapes[focus.card] else ButtonStyle.secondary,
            words.ICONS[landscape],
        )
        for landscape, card in sorted(first_of.items(), key=lambda item: item[1])
    ]
    if others := [other for other in _open_pieces(view, seat) if other.piece != focus.piece]:
        following = next((other for other in others if other.piece > focus.piece), others[0])
        label = say(
            "button-piece", bonus=str(view.step.pieces[following.piece].bonus), number=following.piece + 1
        )
        picks.append(Button(label, context.target("focus", str(following)), emoji="⏭️"))
    if len(picks) > 1:
        yield tuple(picks)
    if len(cells) <= BUTTONS_A_ROW * CELL_ROWS:
        for first in range(0, len(cells), BUTTONS_A_ROW):
            yield tuple(
                Button(c.name, context.target("put", f"{focus}:{c.name}"))
                for c in cells[first:][:BUTTONS_A_ROW]
            )
        return
    # By column and then by row, as the names sort.
    ordered = sorted(cells, key=lambda cell: cell[::-1])
    each = ceil(len(cells) / ceil(len(cells) / OPTIONS_A_MENU))
    for first in range(0, len(cells), each):
        names = [cell.name for cell in ordered[first:][:each]]
        options = tuple(Option(name, name) for name in names)
        yield (
            Menu(
                say("menu-cell", first=names[0], last=names[-1]),
                context.target("put", f"{focus}:{first}"),
                options,
            ),
        )


def _actions(
    context: ViewContext[State], seat: Seat, focus: Focus, typed: str, *, legal: bool
) -> tuple[Button, ...]:
    details = {"type": f"{focus}:{typed.replace(KEY_MARK, '')}"}
    done, begun = seat in context.view.done, bool(context.view.sketch(seat))
    offered = {
        "done": legal and not done,
        "undo": begun and not done,
        "redo": begun,
        "type": not done,
        "refresh": done,
    }
    return tuple(
        Button(
            context.say(f"button-{action}"),
            context.target("focus" if action == "refresh" else action, details.get(action, str(focus))),
            ButtonStyle.success if action == "done" else ButtonStyle.secondary,
        )
        for action, shown in offered.items()
        if shown
    )
