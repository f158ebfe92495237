"""The ending's cards, which add who was who to the narrator's words."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.evening import has_podium
from bot.core.events import Seat
from bot.discord_ui.games.mafiani import narration, roles
from bot.discord_ui.games.mafiani.debrief import ENDING, HIGHLIGHTS
from bot.discord_ui.views.cards import Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.lobby_card import evening
from bot.games.mafiani import events as e
from bot.games.mafiani.state import State
from bot.narration.terms import role_of, time_of
from bot.runtime.outbox import MessageSpec

# As many as fit in one embed with the longest names.
SEATS_A_PAGE = 30


def specs(view: State) -> Iterator[MessageSpec]:
    """The last page is live until it can link to the story."""
    last = _last_page(view)
    return (MessageSpec(None, ENDING, part, live=part == last) for part in range(last + 1))


def _last_page(view: State) -> int:
    return (len(view.seats) - 1) // SEATS_A_PAGE


def render(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    card = narration.card(context, spec, event)
    assert card is not None
    cast = [_cast_line(context, s) for s in context.view.seats[spec.part * SEATS_A_PAGE :][:SEATS_A_PAGE]]
    if spec.part == _last_page(context.view) and context.sent(HIGHLIGHTS):
        cast += ["", f"📜 {context.say('to-the-story', link=context.link(HIGHLIGHTS))}"]
    card = replace(card, final=not context.owes(HIGHLIGHTS))
    if spec.part:
        return replace(card, body=lines(*cast), title=None)
    end = Button(
        context.say("button-end-evening"), context.target("end-evening", context.say.tag), emoji="🥇"
    )
    return replace(
        card,
        body=lines(card.body, "", context.say("who-was-who"), *cast),
        fields=evening(context),
        rows=(
            *card.rows,
            *[(end,)] * (has_podium(context.table.evening) and context.view.winner is not None),
        ),
    )


def recap(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card | None:
    """Where the story had no thread, it has pushed the ending off the screen."""
    view, say = context.view, context.say
    story = (context.sent(topic) for topic in (HIGHLIGHTS, "story", "record"))
    if not any(item and item.channel == context.table.channel for item in story):
        return None
    mafia = context.players(seat for seat in view.seats if view.roles[seat].is_mafia)
    links = say("ending-recap", ending=context.link(ENDING), story=context.link(HIGHLIGHTS))
    body = lines(f"🏁 {links}", say("ending-mafia", names=mafia))
    return Card(body, colour=Colour.GOLD, rows=((context.rematch_button(),),), silent=True)


def _cast_line(context: ViewContext[State], seat: Seat) -> str:
    role = context.view.roles[seat]
    icon, out = context.say.icon(roles.icon(role)), context.say.icon("💀")
    fate = "".join(f" · {out} {context.word(time_of(d))}" for d in context.view.deaths if d.seat == seat)
    heart = " 💘" * any(
        isinstance(event, e.LoversBound) and seat in event.sides for _, event in context.told()
    )
    side = context.view.recruits.get(seat)
    joined = f" → {context.say(f'faction-{side}')}" if side else ""
    return f"{context.player(seat)} · {icon} **{context.word(role_of(seat, role))}**{joined}{heart}{fate}"
