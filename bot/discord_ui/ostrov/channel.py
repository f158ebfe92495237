"""What the channel is told: each step's cards, and the ranking."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from bot.core.events import Event
from bot.discord_ui.cards import Button, Card, Colour, File, countdown, lines
from bot.discord_ui.lobby_card import evening, shortened, standing_votes, stop_button
from bot.discord_ui.ostrov import words
from bot.discord_ui.scene import Scene
from bot.games.ostrov import events as e
from bot.games.ostrov import scoring
from bot.games.ostrov.deck import full_deck
from bot.games.ostrov.island import Landscape
from bot.games.ostrov.state import State
from bot.runtime.outbox import Letter

PLACES_A_PAGE = 50
# Of those who share the first place.
ISLANDS_SHOWN = 3


def address(event: Event, public: State) -> Iterator[Letter]:
    match event:
        case e.GameBegan() if public.on_paper:
            yield Letter(None, "sheet")
        # A lone player's card is edited, since each new one would push their panel further off the screen.
        case e.StepBegan() if public.alone_since in (None, event.number):
            yield Letter(None, "step", live=True)
        case e.SeatLeft() if public.playing:
            yield Letter(None, "seat-left")
        case e.TimeGivenBack(outage=True) if public.timed:
            yield Letter(None, "time-back")
        case e.GameEnded():
            winners = sum(place == 1 for place, _ in public.ranking())
            yield from (Letter(None, "winner", part) for part in range(min(winners, ISLANDS_SHOWN)))
            yield from (
                Letter(None, "ranking", part) for part in range(ceil(len(public.totals) / PLACES_A_PAGE) or 1)
            )


def step(scene: Scene[State], letter: Letter, event: e.StepBegan) -> Card:
    view, say = scene.view, scene.say
    follows = not event.timed and not view.on_paper
    shown = view.step if follows else event.step
    title, told = words.step_title(say, shown), words.pieces(say, shown)
    if view.over or not (follows or view.number == event.number):
        return Card(told, title, final=True)
    if view.on_paper:
        button = Button(say("button-draw-on"), scene.target("draw-on", str(event.number)), emoji="🃏")
    else:
        button = scene.panel_button()
    body = lines(told, "", deck(scene), "", say("step-paper") if view.on_paper else progress(scene))
    rows = ((button, *stop_button(scene, "button-agree-to-stop")),)
    return Card(body, title, Colour.GREEN, standing_votes(scene), rows=rows)


def progress(scene: Scene[State]) -> str:
    view, say = scene.view, scene.say
    return lines(
        say("step-drawing", names=shortened([scene.name(seat) for seat in view.drawing])),
        say("step-clock", time=countdown(view.deadline)) if view.timed else None,
    )


def deck(scene: Scene[State], *, brief: bool = False) -> str:
    """Brief, it has icons without their words, to leave a phone's screen to the island."""
    say, left = scene.say, Counter(full_deck()) - Counter(scene.view.step.seen)
    named = {each: words.ICONS[each] if brief else words.card(say, each) for each in Landscape}
    if not left:
        return say("step-deck-empty")
    counts = Counter(card.landscape for card in left.elements())
    bonuses = [named[card.landscape] for card in left if card.bonus]
    return lines(
        say("step-left", cards=" · ".join(f"{count}× {named[each]}" for each, count in counts.items())),
        say("step-bonuses-left", cards=" · ".join(bonuses)) if bonuses else None,
    )


def sheet(scene: Scene[State], letter: Letter, event: e.GameBegan) -> Card:
    outline, say = scene.view.outline, scene.say

    def attach(card: Card, may_attach: bool) -> Card:
        from bot.pictures import ostrov

        if not may_attach:
            return replace(card, body=say("sheet-by-hand", outline=event.rules.island))
        return replace(
            card, files=(File("ostrov70.pdf", ostrov.sheet(outline, event.rules.points, say, pdf=True)),)
        )

    return Card(say("sheet-attached"), finish=attach)


def seat_left(scene: Scene[State], letter: Letter, event: e.SeatLeft) -> Card:
    return Card(scene.say("step-seat-left", name=scene.name(event.seat)))


def time_back(scene: Scene[State], letter: Letter, event: e.TimeGivenBack) -> Card:
    return Card(scene.say("step-time-back", lost=scene.say.duration(event.seconds)))


def winner(scene: Scene[State], letter: Letter, event: e.GameEnded) -> Card:
    view, say = scene.view, scene.say
    _, seat = view.ranking()[letter.part]
    regions = scoring.regions(view.islands[seat], view.rules.points)
    counted = [region for region in regions if len(region.cells) > 1 or region.points]
    sums = (
        say(
            "ranking-region",
            card=words.card(say, r.landscape),
            cells=len(r.cells),
            points=r.points,
            drained=str(r.drained),
        )
        for r in counted
    )
    body = lines(
        f"🏆 {say('ranking-winner', name=scene.name(seat))}",
        "",
        *sums,
        say("ranking-singles", count=len(regions) - len(counted)) if regions != counted else None,
        say("ranking-total", points=view.totals[seat]),
    )
    return words.with_island(Card(body, colour=Colour.GOLD), say, view.islands[seat])


def ranking(scene: Scene[State], letter: Letter, event: e.GameEnded) -> Card:
    view, say = scene.view, scene.say
    rows = ((scene.rematch_button(), scene.help_button()),)
    if event.interruption:
        return Card(say("ranking-interrupted"), rows=rows)
    title = f"🏝️ {say('ranking-title')}"
    if view.on_paper:
        return Card(lines(say("ranking-paper"), words.points(say, view.rules)), title, Colour.GOLD, rows=rows)
    # The place is in bold, or Discord would make a list of these lines and number them anew.
    places = (
        f"**{place}.** {scene.name(seat)} · {say('ranking-points', points=view.totals[seat])}"
        for place, seat in view.ranking()[letter.part * PLACES_A_PAGE :][:PLACES_A_PAGE]
    )
    return Card(lines(*places), title, Colour.GOLD, () if letter.part else evening(scene), rows=rows)
