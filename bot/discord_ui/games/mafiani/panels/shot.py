"""A shot by day: a name, and then a confirmation, since it cannot be taken back."""

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import choices
from bot.discord_ui.games.mafiani.panels.controls import as_player
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Button, Card, Colour, Menu, Option, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import commands as c
from bot.games.mafiani.abilities import by_day
from bot.games.mafiani.state import State

AIM, FIRE = "aim", "fire"


def button(context: ViewContext[State]) -> Button | None:
    ability = by_day.shot(context.view, context.viewer) if context.viewer else None
    if ability is None:
        return None
    label = f"{context.say(f'ability-{ability.name}')}…"
    return Button(label, context.target(AIM), emoji=context.say.icon(ability.icon))


async def aim(request: Request) -> Answer:
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    seat = request.live.table.seat_of(request.user)
    context: ViewContext[State] = ViewContext(request.live, seat)
    if seat is None or not (ability := by_day.shot(context.view, seat)):
        return Refusal("cannot-act")
    say, others = context.say, [other for other in context.view.alive if other != seat]
    title = f"{say.icon(ability.icon)} {say(f'ability-{ability.name}')}"
    back = Button(say("button-not-now"), context.target("refresh"))
    if request.number not in others:
        return Redraw(Card(say("shot-about"), title, Colour.GOLD, rows=(*_names(context, others), (back,))))
    fire = Button(say("button-fire"), context.target(FIRE, str(request.number)), ButtonStyle.danger)
    question = say("shot-confirm", name=context.player(request.number))
    return Redraw(Card(question, title, Colour.GOLD, rows=((fire, back),)))


def _names(context: ViewContext[State], others: list[Seat]) -> tuple[Row, ...]:
    if len(others) <= choices.MOST_NAMES:
        return choices.in_rows(
            [choices.name_button(context, s, context.target(AIM, str(s)), chosen=False) for s in others]
        )
    pages = (others[first : first + seats.PER_MESSAGE] for first in range(0, len(others), seats.PER_MESSAGE))
    return tuple(
        (
            Menu(
                context.say("menu", question="other"),
                context.target(AIM, f"menu{page[0]}"),
                tuple(Option(context.label(seat), str(seat), seats.emoji(seat)) for seat in page),
            ),
        )
        for page in pages
    )


async def fire(request: Request) -> Answer:
    refusal = await as_player(request, lambda seat: c.Act(seat, Seat(request.number)))
    return refusal or Redraw(Card(request.say("done")))


BUTTONS: dict[str, Handler] = {AIM: aim, FIRE: fire}
