"""The ending: who won, and who was who."""

from math import ceil

from bot.core.events import Seat
from bot.discord_ui.cards import Card, Colour, lines
from bot.discord_ui.lobby_card import evening
from bot.discord_ui.mafiani.private import LOOKS
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Role, Side, State
from bot.runtime.outbox import Letter

# As many as fit in one embed with the longest names.
SEATS_A_PAGE = 30
_COLOURS: dict[Side | None, Colour] = {
    Side.TOWN: Colour.GREEN,
    Side.MAFIA: Colour.RED,
    Side.JESTER: Colour.GOLD,
}


def role_pages(view: State) -> int:
    return ceil(len(view.seats) / SEATS_A_PAGE)


def ending(scene: Scene[State], letter: Letter, event: e.GameEnded) -> Card:
    view, say = scene.view, scene.say
    cast = [_cast_line(scene, seat) for seat in view.seats[letter.part * SEATS_A_PAGE :][:SEATS_A_PAGE]]
    colour = _COLOURS.get(view.outcome, Colour.PLAIN)
    rows = ((scene.rematch_button(), scene.help_button()),)
    if letter.part:
        return Card(lines(*cast), colour=colour, rows=rows)
    if winner := view.outcome:
        title, why = f"🏆 {say('winner', side=winner)}", say("winner-why", side=winner)
        jesters = [
            seat for seat in event.winners if view.roles[seat] is Role.JESTER and seat not in view.alive
        ]
        if jesters:
            why = lines(say("jester-wins", name=scene.players(jesters), side=winner), why)
    else:
        title, why = say("interrupted", reason=str(event.interruption)), say("interrupted-why")
    return Card(lines(why, "", *cast), title, colour, evening(scene), rows=rows)


def _cast_line(scene: Scene[State], seat: Seat) -> str:
    role = scene.view.roles[seat]
    death = next((death for death in scene.view.deaths if death.seat == seat), None)
    fate = (
        f" · 💀 {scene.say('fate', when='day' if death.by_day else 'night', round=death.round)}"
        if death
        else ""
    )
    heart = " 💘" * any(isinstance(event, e.LoversBound) and seat in event.sides for _, event in scene.told())
    return f"{scene.player(seat)} · {LOOKS[role][0]} **{scene.say(f'role-{role}')}**{heart}{fate}"
