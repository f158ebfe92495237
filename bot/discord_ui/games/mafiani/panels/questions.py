"""Questions to a computer by buttons: whom to ask, what, and about whom."""

from collections.abc import Sequence

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import choices, narration
from bot.discord_ui.games.mafiani.talk import CONSULT, TALK, question
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Button, Card, Colour, Menu, Option, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.remarks import Inquiry, Topic
from bot.games.mafiani.state import State
from bot.games.mafiani.table import inquiries, whispers
from bot.runtime.outbox import MessageSpec

# The detail of a button that leads back to the list of computers.
_LIST = "list"


async def talk(request: Request) -> Answer:
    """The same for every role, since it is drawn from the public view. The detail grows by a word a step."""
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    context: ViewContext[State] = ViewContext(request.live, None)
    view, seat = context.view, context.table.seat_of(request.user)
    if refusal := inquiries.obstacle(view, seat):
        return refusal
    assert seat is not None
    chosen = [*(word for word in request.detail.split(":") if word and word[0] != "@"), *request.values]
    listeners = inquiries.listeners(view)
    if not chosen or chosen == [_LIST]:
        card = _topics(context, listeners[0]) if len(listeners) == 1 else _computers(context, listeners)
        return Redraw(card) if chosen else card
    computer = _seat(chosen[0])
    if computer not in listeners:
        return Refusal("talk-no-listener")
    topic = next((topic for topic in inquiries.TOPICS if [topic] == chosen[1:2]), None)
    if topic is None:
        return Redraw(_topics(context, computer))
    about = computer if topic is Topic.ACCUSE else _seat(chosen[2]) if len(chosen) > 2 else None
    if topic is Topic.VOTE and about is None:
        return _candidates(context, seat, computer)
    inquiry = Inquiry(seat, computer, topic, about)
    if refusal := await request.change(lambda draft: draft.decide(c.Ask(inquiry))):
        return refusal
    again = (_back(context), choices.move_button(context))
    return Redraw(Card(f"{question(context, inquiry)}\n{context.say('talk-asked')}", rows=(again,)))


async def consult(request: Request) -> Answer:
    """The answer comes by DM too, but a mafioso's DMs may be closed."""
    if (live := request.live) is None or not live.playing:
        return Refusal("game-over")
    seat = live.table.seat_of(request.user)
    if seat is None or not (partners := whispers.partners(live.journal.view(seat), seat)):
        return Refusal("talk-no-partner")
    context: ViewContext[State] = ViewContext(live, seat)
    asks = tuple(
        Button(context.say(f"button-ask-{topic}"), context.target(CONSULT, topic))
        for topic in (Topic.VICTIM, Topic.CATTANI)
    )
    rows = (asks, (choices.move_button(context),))
    body = context.say("consult-about", name=context.player(partners[0]))
    topic = next((topic for topic in whispers.TOPICS if topic == request.detail), None)
    if topic is None:
        return Card(body, colour=Colour.GOLD, rows=rows)
    inquiry, first = Inquiry(seat, partners[0], topic), len(live.journal.entries)
    if refusal := await request.change(lambda draft: draft.decide(c.Consult(inquiry))):
        return refusal
    for entry, (_, event) in enumerate(live.journal.entries[first:], first):
        if isinstance(event, e.Whispered) and event.answers == inquiry:
            answer = narration.card(ViewContext(live, seat, entry), MessageSpec(seat, "whisper"), event)
            body = answer.body if answer else body
    return Redraw(Card(body, colour=Colour.GOLD, rows=rows))


def _seat(word: str) -> Seat:
    return Seat(int(word) if word.isdecimal() else 0)


def _card(context: ViewContext[State], body: str, *rows: Row) -> Card:
    return Card(body, f"💬 {context.say('button-talk')}", Colour.BLUE, rows=rows)


def _back(context: ViewContext[State]) -> Button:
    return Button(context.say("button-talk-again"), context.target(TALK, _LIST), emoji="💬")


def _computers(context: ViewContext[State], listeners: Sequence[Seat]) -> Card:
    return _card(context, context.say("talk-whom"), *_names(context, listeners, ""))


def _topics(context: ViewContext[State], computer: Seat) -> Card:
    ballot = context.view.ballots[0]
    has_a_vote = computer in ballot.voters and not set(ballot.options).isdisjoint(context.view.alive)
    asks = [
        Button(context.say(f"button-ask-{topic}"), context.target(TALK, f"{computer}:{topic}"))
        for topic in inquiries.TOPICS
        if has_a_vote or topic is not Topic.VOTE
    ]
    body = context.say("talk-what", name=context.player(computer))
    return _card(context, body, tuple(asks[:3]), tuple(asks[3:]))


def _candidates(context: ViewContext[State], asker: Seat, computer: Seat) -> Answer:
    view = context.view
    others = [
        seat for seat in view.ballots[0].options if seat in view.alive and seat not in (asker, computer)
    ]
    if not others:
        return Refusal("talk-no-such-vote")
    body = context.say("talk-against-whom", name=context.player(computer))
    return Redraw(
        _card(context, body, *_names(context, others, f"{computer}:{Topic.VOTE}:"), (_back(context),))
    )


def _names(context: ViewContext[State], listed: Sequence[Seat], chosen: str) -> Sequence[Row]:
    if len(listed) <= choices.MOST_NAMES:
        targets = {seat: context.target(TALK, f"{chosen}{seat}") for seat in listed}
        return choices.in_rows([choices.name_button(context, s, t, chosen=False) for s, t in targets.items()])
    rows: list[Row] = []
    for first in range(0, len(listed), seats.PER_MESSAGE):
        page = listed[first:][: seats.PER_MESSAGE]
        options = tuple(Option(context.label(seat), str(seat), seats.emoji(seat)) for seat in page)
        # A word that begins with "@" only keeps the menus' ids apart.
        target = context.target(TALK, f"{chosen}@{first}")
        rows.append((Menu(f"{seats.emoji(page[0])} – {seats.emoji(page[-1])}", target, options),))
    return rows


BUTTONS: dict[str, Handler] = {TALK: talk, CONSULT: consult}
