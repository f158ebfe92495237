"""The ending: who won, and who was who."""

from math import ceil

from bot.core.events import Seat
from bot.discord_ui.games.mafiani.private import LOOKS
from bot.discord_ui.views.cards import Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.lobby_card import evening
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Role, Side, State
from bot.runtime.outbox import MessageSpec

# As many as fit in one embed with the longest names.
SEATS_A_PAGE = 30
_COLOURS: dict[Side | None, Colour] = {
    Side.TOWN: Colour.GREEN,
    Side.MAFIA: Colour.RED,
    Side.JESTER: Colour.GOLD,
}


def role_pages(view: State) -> int:
    return ceil(len(view.seats) / SEATS_A_PAGE)


def ending(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    view, say = context.view, context.say
    cast = [_cast_line(context, seat) for seat in view.seats[spec.part * SEATS_A_PAGE :][:SEATS_A_PAGE]]
    colour = _COLOURS.get(view.outcome, Colour.PLAIN)
    rows = ((context.rematch_button(), context.help_button()),)
    if spec.part:
        return Card(lines(*cast), colour=colour, rows=rows)
    if winner := view.outcome:
        title, why = f"🏆 {say('winner', side=winner)}", say("winner-why", side=winner)
        jesters = [
            seat for seat in event.winners if view.roles[seat] is Role.JESTER and seat not in view.alive
        ]
        if jesters:
            why = lines(say("jester-wins", name=context.players(jesters), side=winner), why)
    else:
        title, why = say("interrupted", reason=str(event.interruption)), say("interrupted-why")
    return Card(lines(why, "", *cast), title, colour, evening(context), rows=rows)


def _cast_line(context: ViewContext[State], seat: Seat) -> str:
    role = context.view.roles[seat]
    death = next((death for death in context.view.deaths if death.seat == seat), None)
    fate = (
        f" · 💀 {context.say('fate', when='day' if death.by_day else 'night', round=death.round)}"
        if death
        else ""
    )
    heart = " 💘" * any(
        isinstance(event, e.LoversBound) and seat in event.sides for _, event in context.told()
    )
    return f"{context.player(seat)} · {LOOKS[role][0]} **{context.say(f'role-{role}')}**{heart}{fate}"
