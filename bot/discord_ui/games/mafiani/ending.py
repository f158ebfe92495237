"""The ending's cards, which add who was who to the narrator's words."""

from dataclasses import replace
from math import ceil

from bot.core.events import Seat
from bot.discord_ui.games.mafiani import narration
from bot.discord_ui.games.mafiani.roles import LOOKS
from bot.discord_ui.views.cards import Card, lines
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.lobby_card import evening
from bot.games.mafiani import events as e
from bot.games.mafiani.state import State
from bot.narration.terms import role_of, time_of
from bot.runtime.outbox import MessageSpec

# As many as fit in one embed with the longest names.
SEATS_A_PAGE = 30


def role_pages(view: State) -> int:
    return ceil(len(view.seats) / SEATS_A_PAGE)


def render(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    card = narration.card(context, spec, event)
    assert card is not None
    cast = [_cast_line(context, s) for s in context.view.seats[spec.part * SEATS_A_PAGE :][:SEATS_A_PAGE]]
    if spec.part:
        return replace(card, body=lines(*cast), title=None)
    return replace(card, body=lines(card.body, "", *cast), fields=evening(context))


def _cast_line(context: ViewContext[State], seat: Seat) -> str:
    role = context.view.roles[seat]
    icon, out = context.say.icon(LOOKS[role][0]), context.say.icon("💀")
    fate = "".join(f" · {out} {context.word(time_of(d))}" for d in context.view.deaths if d.seat == seat)
    heart = " 💘" * any(
        isinstance(event, e.LoversBound) and seat in event.sides for _, event in context.told()
    )
    return f"{context.player(seat)} · {icon} **{context.word(role_of(seat, role))}**{heart}{fate}"
