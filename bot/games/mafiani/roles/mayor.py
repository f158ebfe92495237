"""May reveal the role during a debate, and from then on votes twice."""

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Role, State


class Mayor(Part):
    role = Role.MAYOR


def may_reveal(view: State, seat: Seat) -> bool:
    running = view.is_debate and not view.over
    return running and seat in view.living(Role.MAYOR) and view.mayor is None


def reveal(play: Play, seat: Seat) -> Refusal | None:
    if not may_reveal(play.state, seat):
        return Refusal("cannot-reveal")
    play.emit(e.MayorRevealed(EVERYONE, seat))
    return None
