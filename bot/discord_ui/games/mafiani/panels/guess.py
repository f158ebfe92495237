"""The move of whoever only watches: one guess at who the mafia are."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import choices
from bot.discord_ui.games.mafiani.narration import watch_button
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Button, Card, Colour, Menu, Option, Row, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import State
from bot.games.mafiani.table import guessing
from bot.runtime import actions
from bot.runtime.draft import Draft

NAME, LOCK = "guess-name", "guess-lock"


def card(request: Request, named: Sequence[Seat] = (), note: str | None = None) -> Card:
    context = _context(request)
    view, say = context.view, context.say
    title, watch = f"🔮 {say('button-guess')}", tuple(filter(None, [watch_button(context)]))
    if refusal := guessing.obstacle(context.table, view, request.user):
        made = context.table.guess_of(request.user)
        body = say("guess-stands", names=context.players(made.named)) if made else request.explain(refusal)
        return Card(body, title, Colour.GOLD, rows=((*watch, context.panel_button()),))
    most = guessing.most_named(view)
    # A name too many takes the place of the oldest.
    named = [seat for seat in named if seat in view.alive][-most:]
    draft = ",".join(map(str, named))
    body = lines(
        note and f"⚠️ {note}\n",
        say("guess-about", count=most),
        say("guess-before-watching") if watch else None,
        f"\n{say('guess-so-far', names=context.players(named))}" if named else None,
    )
    lock = Button(say("button-guess-lock"), context.target(LOCK, draft), ButtonStyle.primary, "🔒")
    last = (lock,) * bool(named) + (context.panel_button(),)
    return Card(body, title, Colour.GOLD, rows=(*_names(context, named, draft), last))


def _context(request: Request) -> ViewContext[State]:
    assert request.live is not None
    return ViewContext(request.live, request.live.table.seat_of(request.user))


def _names(context: ViewContext[State], named: Sequence[Seat], draft: str) -> tuple[Row, ...]:
    """Each control carries the names chosen so far, so nothing is stored before the guess is made."""
    alive = context.view.alive
    targets = {seat: context.target(NAME, f"{draft}:{seat}") for seat in alive}
    if len(alive) <= choices.MOST_NAMES:
        return choices.in_rows(
            [choices.name_button(context, s, targets[s], chosen=s in named) for s in alive]
        )
    pages = (alive[first : first + seats.PER_MESSAGE] for first in range(0, len(alive), seats.PER_MESSAGE))
    return tuple(
        (
            Menu(
                context.say("menu-guess"),
                targets[page[0]],
                tuple(Option(context.label(seat), str(seat), seats.emoji(seat)) for seat in page),
            ),
        )
        for page in pages
    )


def _seats(text: str) -> list[Seat]:
    return [Seat(int(number)) for number in text.split(",") if number.isdecimal()]


async def toggle(request: Request) -> Answer:
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    before, _, pressed = request.detail.partition(":")
    named, tapped = _seats(before), _seats(request.values[0] if request.values else pressed)
    return Redraw(card(request, [seat for seat in named + tapped if (seat in named) != (seat in tapped)]))


async def lock(request: Request) -> Answer:
    named = _seats(request.detail)

    def make(draft: Draft) -> Refusal | None:
        if not draft.playing:
            return Refusal("game-over")
        view = draft.journal.view(draft.table.seat_of(request.user))
        return actions.amend(draft, guessing.make(draft.table, view, request.user, request.name, named))

    refusal = await request.change(make)
    if request.live is None or not request.live.playing:
        return refusal
    return Redraw(card(request, named, request.explain(refusal) if refusal else None))


BUTTONS: dict[str, Handler] = {NAME: toggle, LOCK: lock}
