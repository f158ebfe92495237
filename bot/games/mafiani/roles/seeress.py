"""Each night takes one other player's vote away for the next day."""

from bot.games.mafiani.roles.part import Night, Part
from bot.games.mafiani.state import Phase, Question, Role


class Seeress(Part):
    role = Role.SEERESS
    turn = Phase.CATTANI
    question = Question.HEX

    def resolve(self, night: Night) -> None:
        if (target := self.choice(night.play.state, night.play.state.round)) is not None:
            night.voteless.append(target)
