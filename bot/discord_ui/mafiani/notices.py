"""Announcements about the table rather than the story: seats, proposals and the clock."""

from discord import ButtonStyle

from bot.core.events import Event, Seat
from bot.discord_ui.cards import Button, Card, Colour, countdown, lines
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.flow import turn_ends
from bot.games.mafiani.motions import awaits_computers
from bot.games.mafiani.state import State
from bot.text.plain import COMPUTER_MARK


def _take_button(scene: Scene[State], seat: Seat) -> Button:
    return Button(scene.say("button-take-seat"), scene.target("substitute", str(seat)), ButtonStyle.success)


def _on_offer(scene: Scene[State], seat: Seat, offer: int | None) -> bool:
    return not scene.view.over and offer is not None and scene.view.offers.get(seat) == offer


def seat_left(scene: Scene[State], event: e.SeatLeft) -> Card:
    text = scene.say("seat-left", name=scene.former(event.seat), why=event.why)
    if not _on_offer(scene, event.seat, event.offer):
        return Card(text, final=True)
    return Card(lines(text, scene.say("seat-on-offer")), rows=((_take_button(scene, event.seat),),))


def seat_offered(scene: Scene[State], event: e.SeatOffered) -> Card:
    if not _on_offer(scene, event.seat, event.offer):
        return Card(scene.say("offer-closed"), final=True)
    computer = Button(
        scene.say("button-seat-computer"), scene.target("seat-computer", str(event.seat)), emoji=COMPUTER_MARK
    )
    body = lines(scene.say("seat-absent", name=scene.player(event.seat)), scene.say("seat-on-offer"))
    return Card(body, rows=((_take_button(scene, event.seat), computer),))


def seat_taken(scene: Scene[State], event: e.SeatTaken) -> Card:
    return Card(scene.say("seat-taken", name=scene.player(event.seat), former=scene.former(event.seat)))


def proposal(scene: Scene[State], event: e.Proposed) -> Card:
    view, say = scene.view, scene.say
    # After a carried unseating, the seat may be somebody else's.
    target = "" if event.target is None else scene.player(event.target)
    if event.target is not None and event.number in view.carried:
        target = scene.former(event.target)
    text = say("proposal", name=scene.player(event.by), motion=event.motion, target=target)
    standing = next((p for p in view.proposals if p.number == event.number and not view.over), None)
    if standing is None:
        return Card(
            lines(text, say("proposal-carried" if event.number in view.carried else "proposal-lapsed")),
            final=True,
        )
    if len(standing.backers) >= view.backers_needed and awaits_computers(view, event.motion):
        return Card(lines(text, say("proposal-awaits-computers")), colour=Colour.GOLD)
    count = say("proposal-backers", count=len(standing.backers), needed=view.backers_needed)
    agree = Button(say("button-agree"), scene.target("back", str(event.number)), ButtonStyle.primary)
    return Card(lines(text, count), colour=Colour.GOLD, rows=((agree,),))


def paused(scene: Scene[State], event: e.Paused) -> Card:
    return Card(f"⏸️ {scene.say('paused')}", rows=((scene.controls_button(), scene.panel_button()),))


def _with_clock(scene: Scene[State], text: str) -> Card | None:
    view = scene.view
    if view.over:
        return None
    clock = scene.say("new-deadline", time=countdown(turn_ends(view))) if view.paused_at is None else None
    return Card(lines(text, clock))


def resumed(scene: Scene[State], event: e.Resumed) -> Card | None:
    return _with_clock(scene, f"▶️ {scene.say('resumed')}")


def time_added(scene: Scene[State], event: e.TimeAdded) -> Card | None:
    return _with_clock(scene, f"⏳ {scene.say('time-added', extra=scene.say.duration(event.seconds))}")


def time_back(scene: Scene[State], event: e.TimeGivenBack) -> Card | None:
    return _with_clock(scene, scene.say("time-back", lost=scene.say.duration(event.seconds)))


def debate_ended(scene: Scene[State], event: Event) -> Card:
    return Card(scene.say("debate-ended"))


def played_out(scene: Scene[State], event: Event) -> Card:
    return Card(scene.say("played-out"))
