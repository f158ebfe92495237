"""What the channel is told: each step's cards, and the ranking."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from bot.core.events import Event
from bot.discord_ui.games.ostrov import words
from bot.discord_ui.views.cards import Button, Card, Colour, File, Row, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.lobby_card import evening, standing_votes, stop_button
from bot.games.ostrov import events as e
from bot.games.ostrov.deck import full_deck
from bot.games.ostrov.island import Landscape
from bot.games.ostrov.state import State
from bot.runtime.outbox import MessageSpec
from bot.text.lists import shortened

PLACES_A_PAGE = 50
# Of those who share the first place.
ISLANDS_SHOWN = 3


def has_own_message(view: State) -> bool:
    """Whether the current step is posted anew. A lone player's message is edited, and so is their panel."""
    return view.alone_since in (None, view.number)


def address(event: Event, public: State) -> Iterator[MessageSpec]:
    match event:
        case e.GameBegan() if public.on_paper:
            yield MessageSpec(None, "sheet")
        case e.StepBegan() if has_own_message(public):
            yield MessageSpec(None, "step", live=True)
        case e.SeatLeft() if public.playing:
            yield MessageSpec(None, "seat-left")
        case e.TimeGivenBack(outage=True) if public.timed:
            yield MessageSpec(None, "time-back")
        case e.GameEnded():
            winners = sum(place == 1 for place, _ in public.ranking())
            yield from (MessageSpec(None, "winner", part) for part in range(min(winners, ISLANDS_SHOWN)))
            yield from (
                MessageSpec(None, "ranking", part)
                for part in range(ceil(len(public.totals) / PLACES_A_PAGE) or 1)
            )


def step(context: ViewContext[State], spec: MessageSpec, event: e.StepBegan) -> Card:
    view, say = context.view, context.say
    follows = not event.timed and not view.on_paper
    shown = view.step if follows else event.step
    title, told = words.step_title(say, shown), words.pieces(say, shown)
    if view.over or not (follows or view.number == event.number):
        return Card(told, title, final=True)
    if view.on_paper:
        button = Button(say("button-draw-on"), context.target("draw-on", str(event.number)), emoji="🃏")
    else:
        button = context.panel_button()
    body = lines(told, "", deck(context), "", say("step-paper") if view.on_paper else progress(context))
    rows = ((button, *stop_button(context, "button-agree-to-stop")),)
    return Card(body, title, Colour.GREEN, standing_votes(context), rows=rows)


def status(context: ViewContext[State]) -> Card:
    view, say = context.view, context.say
    waiting = say("step-paper") if view.on_paper else progress(context)
    body = lines(words.pieces(say, view.step), "", deck(context), "", waiting)
    return Card(body, words.step_title(say, view.step), Colour.GREEN, rows=((context.panel_button(),),))


def progress(context: ViewContext[State]) -> str:
    view, say = context.view, context.say
    return lines(
        say("step-drawing", names=shortened(say, [context.name(seat) for seat in view.drawing])),
        say("step-clock", time=countdown(view.deadline)) if view.timed else None,
    )


def deck(context: ViewContext[State], *, brief: bool = False) -> str:
    """Brief, it has icons without their words, to leave a phone's screen to the island."""
    say, left = context.say, Counter(full_deck()) - Counter(context.view.step.seen)
    named = {each: words.ICONS[each] if brief else words.card(say, each) for each in Landscape}
    if not left:
        return say("step-deck-empty")
    counts = Counter(card.landscape for card in left.elements())
    bonuses = [named[card.landscape] for card in left if card.bonus]
    return lines(
        say("step-left", cards=" · ".join(f"{count}× {named[each]}" for each, count in counts.items())),
        say("step-bonuses-left", cards=" · ".join(bonuses)) if bonuses else None,
    )


def sheet(context: ViewContext[State], spec: MessageSpec, event: e.GameBegan) -> Card:
    outline, say = context.view.outline, context.say

    def attach(card: Card, may_attach: bool) -> Card:
        from bot.pictures import ostrov

        if not may_attach:
            return replace(card, body=say("sheet-by-hand", outline=event.rules.island))
        return replace(
            card, files=(File("ostrov70.pdf", ostrov.sheet(outline, event.rules.points, say, pdf=True)),)
        )

    return Card(say("sheet-attached"), finish=attach)


def seat_left(context: ViewContext[State], spec: MessageSpec, event: e.SeatLeft) -> Card:
    return Card(context.say("step-seat-left", name=context.name(event.seat)))


def time_back(context: ViewContext[State], spec: MessageSpec, event: e.TimeGivenBack) -> Card:
    return Card(context.say("step-time-back", lost=context.say.duration(event.seconds)))


def winner(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    view, say = context.view, context.say
    _, seat = view.ranking()[spec.part]
    body = lines(f"🏆 {say('ranking-winner', name=context.name(seat))}", "", words.sums(say, view, seat))
    return words.with_island(Card(body, colour=Colour.GOLD), say, view.islands[seat])


def ranking(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    view, say = context.view, context.say
    rows: tuple[Row, ...] = ((context.rematch_button(), context.help_button()),)
    if event.interruption:
        return Card(say("ranking-interrupted"), rows=rows)
    title = f"🏝️ {say('ranking-title')}"
    if view.on_paper:
        return Card(lines(say("ranking-paper"), words.points(say, view.rules)), title, Colour.GOLD, rows=rows)
    rows = ((context.rematch_button(), context.panel_button(), context.help_button()),)
    # The place is in bold, or Discord would make a list of these lines and number them anew.
    places = (
        f"**{place}.** {context.name(seat)} · {say('ranking-points', points=view.totals[seat])}"
        for place, seat in view.ranking()[spec.part * PLACES_A_PAGE :][:PLACES_A_PAGE]
    )
    return Card(lines(*places), title, Colour.GOLD, () if spec.part else evening(context), rows=rows)
