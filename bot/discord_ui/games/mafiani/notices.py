"""Announcements about the table rather than the story: seats, proposals and the clock."""

from discord import ButtonStyle

from bot.core.events import Event, Seat
from bot.discord_ui.views.cards import Button, Card, Colour, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import State
from bot.games.mafiani.table.motions import awaits_computers
from bot.games.mafiani.turns.flow import turn_ends
from bot.text.plain import COMPUTER_MARK


def _take_button(context: ViewContext[State], seat: Seat) -> Button:
    return Button(
        context.say("button-take-seat"), context.target("substitute", str(seat)), ButtonStyle.success
    )


def _on_offer(context: ViewContext[State], seat: Seat, offer: int | None) -> bool:
    return not context.view.over and offer is not None and context.view.offers.get(seat) == offer


def seat_left(context: ViewContext[State], event: e.SeatLeft) -> Card:
    text = context.say("seat-left", name=context.former(event.seat), why=event.why)
    if not _on_offer(context, event.seat, event.offer):
        return Card(text, final=True)
    return Card(lines(text, context.say("seat-on-offer")), rows=((_take_button(context, event.seat),),))


def seat_offered(context: ViewContext[State], event: e.SeatOffered) -> Card:
    if not _on_offer(context, event.seat, event.offer):
        return Card(context.say("offer-closed"), final=True)
    computer = Button(
        context.say("button-seat-computer"),
        context.target("seat-computer", str(event.seat)),
        emoji=COMPUTER_MARK,
    )
    body = lines(context.say("seat-absent", name=context.player(event.seat)), context.say("seat-on-offer"))
    return Card(body, rows=((_take_button(context, event.seat), computer),))


def seat_taken(context: ViewContext[State], event: e.SeatTaken) -> Card:
    return Card(context.say("seat-taken", name=context.player(event.seat), former=context.former(event.seat)))


def proposal(context: ViewContext[State], event: e.Proposed) -> Card:
    view, say = context.view, context.say
    # After a carried unseating, the seat may be somebody else's.
    target = "" if event.target is None else context.player(event.target)
    if event.target is not None and event.number in view.carried:
        target = context.former(event.target)
    text = say("proposal", name=context.player(event.by), motion=event.motion, target=target)
    standing = next((p for p in view.proposals if p.number == event.number and not view.over), None)
    if standing is None:
        return Card(
            lines(text, say("proposal-carried" if event.number in view.carried else "proposal-lapsed")),
            final=True,
        )
    if len(standing.backers) >= view.backers_needed and awaits_computers(view, event.motion):
        return Card(lines(text, say("proposal-awaits-computers")), colour=Colour.GOLD)
    count = say("proposal-backers", count=len(standing.backers), needed=view.backers_needed)
    agree = Button(say("button-agree"), context.target("back", str(event.number)), ButtonStyle.primary)
    return Card(lines(text, count), colour=Colour.GOLD, rows=((agree,),))


def paused(context: ViewContext[State], event: e.Paused) -> Card:
    return Card(f"⏸️ {context.say('paused')}", rows=((context.controls_button(), context.panel_button()),))


def _with_clock(context: ViewContext[State], text: str) -> Card | None:
    view = context.view
    if view.over:
        return None
    clock = context.say("new-deadline", time=countdown(turn_ends(view))) if view.paused_at is None else None
    return Card(lines(text, clock))


def resumed(context: ViewContext[State], event: e.Resumed) -> Card | None:
    return _with_clock(context, f"▶️ {context.say('resumed')}")


def time_added(context: ViewContext[State], event: e.TimeAdded) -> Card | None:
    return _with_clock(context, f"⏳ {context.say('time-added', extra=context.say.duration(event.seconds))}")


def time_back(context: ViewContext[State], event: e.TimeGivenBack) -> Card | None:
    return _with_clock(context, context.say("time-back", lost=context.say.duration(event.seconds)))


def debate_ended(context: ViewContext[State], event: Event) -> Card:
    return Card(context.say("debate-ended"))


def played_out(context: ViewContext[State], event: Event) -> Card:
    return Card(context.say("played-out"))
