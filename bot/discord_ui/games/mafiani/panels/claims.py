"""Putting a claim on record, and the mayor's reveal. The bot shows a claim and confirms nothing."""

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani.panels.controls import as_player
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Button, Card, Colour, Menu, Option, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import commands as c
from bot.games.mafiani.state import Assertion, State
from bot.games.mafiani.table.claims import may_claim


async def show(request: Request) -> Answer:
    """The same form for every role, since it is drawn from the public view."""
    if request.live is None:
        return Refusal("game-over")
    context: ViewContext[State] = ViewContext(request.live, None)
    view, say, seat = context.view, context.say, context.table.seat_of(request.user)
    if seat in view.silenced and seat in view.alive:
        return Refusal("silenced")
    if seat is None or not may_claim(view, seat):
        return Refusal("cannot-claim")
    rows: list[Row] = [
        (
            Button(say("button-claim-cattani"), context.target("claim", Assertion.CATTANI), emoji="🕵️"),
            Button(
                say("button-claim-mafia"), context.target("claims", Assertion.MAFIA), emoji=say.icon("🔪")
            ),
            Button(say("button-claim-honest"), context.target("claims", Assertion.HONEST), emoji="🏠"),
        )
    ]
    if request.detail in (Assertion.MAFIA, Assertion.HONEST):
        # The dead are listed too: Cattani may have asked about someone who has since been murdered.
        listed = sorted(view.seats, key=lambda other: other not in view.alive)
        for first in range(0, len(listed), seats.PER_MESSAGE):
            options = tuple(
                Option(
                    context.label(s),
                    str(s),
                    seats.emoji(s),
                    description=None if s in view.alive else say.icon("💀"),
                )
                for s in listed[first:][: seats.PER_MESSAGE]
            )
            target = context.target("claim", f"{request.detail}:{first}")
            rows.append((Menu(say(f"menu-claim-{request.detail}"), target, options),))
    card = Card(say("claim-about"), f"📣 {say('button-claim')}", Colour.BLUE, rows=tuple(rows))
    return Redraw(card) if request.detail else card


async def make(request: Request) -> Answer:
    assertion = next((each for each in Assertion if each == request.detail.partition(":")[0]), None)
    if assertion is None:
        return Refusal("not-an-option")
    refusal = await as_player(
        request, lambda seat: c.MakeClaim(seat, assertion, Seat(request.number) if request.values else seat)
    )
    return refusal or Redraw(Card(request.say("claim-made")))


async def reveal(request: Request) -> Answer:
    return await as_player(request, c.Reveal) or Redraw(Card(request.say("done")))


BUTTONS: dict[str, Handler] = {"claims": show, "claim": make, "reveal": reveal}
