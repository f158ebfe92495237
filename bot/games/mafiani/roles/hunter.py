"""On dying, takes one player along, which shows the role."""

from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Question, Role


class Hunter(Part):
    role = Role.HUNTER
    question = Question.AVENGE

    def after_death(self, play: Play, dead: Seat) -> None:
        if play.state.roles[dead] is self.role:
            play.emit(e.HunterFell(EVERYONE, dead))
