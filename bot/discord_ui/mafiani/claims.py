"""Putting a claim on record, and the mayor's reveal. The bot shows a claim and confirms nothing."""

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui import seats
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import Button, Card, Colour, Menu, Option, Row
from bot.discord_ui.mafiani.controls import as_player
from bot.discord_ui.scene import Scene
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.claims import may_claim
from bot.games.mafiani.state import Assertion, State


def announcement(scene: Scene[State], event: e.Claimed) -> Card:
    say = scene.say
    text = say(
        "claimed", name=scene.player(event.by), assertion=event.assertion, about=scene.player(event.about)
    )
    claim = Button(say("button-claim"), scene.target("claims"), emoji="📣")
    return Card(f"📣 {text}", colour=Colour.BLUE, footer=say("claim-unconfirmed"), rows=((claim,),))


async def show(ask: Ask) -> Answer:
    """The same form for every role, since it is drawn from the public view."""
    if ask.live is None:
        return Refusal("game-over")
    scene: Scene[State] = Scene(ask.live, None)
    view, say, seat = scene.view, scene.say, scene.table.seat_of(ask.user)
    if seat is None or not may_claim(view, seat):
        return Refusal("cannot-claim")
    rows: list[Row] = [
        (
            Button(say("button-claim-cattani"), scene.target("claim", Assertion.CATTANI), emoji="🕵️"),
            Button(say("button-claim-mafia"), scene.target("claims", Assertion.MAFIA), emoji="🔪"),
            Button(say("button-claim-honest"), scene.target("claims", Assertion.HONEST), emoji="🏠"),
        )
    ]
    if ask.detail in (Assertion.MAFIA, Assertion.HONEST):
        # The dead are listed too: Cattani may have asked about someone who has since been murdered.
        listed = sorted(view.seats, key=lambda other: other not in view.alive)
        for first in range(0, len(listed), seats.PER_MESSAGE):
            options = tuple(
                Option(scene.label(s), str(s), seats.emoji(s), description=None if s in view.alive else "💀")
                for s in listed[first:][: seats.PER_MESSAGE]
            )
            target = scene.target("claim", f"{ask.detail}:{first}")
            rows.append((Menu(say(f"menu-claim-{ask.detail}"), target, options),))
    card = Card(say("claim-about"), f"📣 {say('button-claim')}", Colour.BLUE, rows=tuple(rows))
    return Redraw(card) if ask.detail else card


async def make(ask: Ask) -> Answer:
    assertion = next((each for each in Assertion if each == ask.detail.partition(":")[0]), None)
    if assertion is None:
        return Refusal("not-an-option")
    refusal = await as_player(
        ask, lambda seat: c.MakeClaim(seat, assertion, Seat(ask.number) if ask.values else seat)
    )
    return refusal or Redraw(Card(ask.say("claim-made")))


async def reveal(ask: Ask) -> Answer:
    return await as_player(ask, c.Reveal) or Redraw(Card(ask.say("done")))


BUTTONS: dict[str, Handler] = {"claims": show, "claim": make, "reveal": reveal}
