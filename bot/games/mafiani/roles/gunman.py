"""Honest, and may shoot one player on every even night."""

from bot.core.events import Seat
from bot.games.mafiani.roles.part import Attack, Night, Part
from bot.games.mafiani.state import NOBODY, Phase, Question, Role, State


class Gunman(Part):
    role = Role.GUNMAN
    turn = Phase.CATTANI
    question = Question.SHOOT

    def acts_on(self, round_: int) -> bool:
        return round_ % 2 == 0

    def targets(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        return (*super().targets(state, seat), NOBODY)

    def resolve(self, night: Night) -> None:
        target = self.choice(night.play.state, night.play.state.round)
        if target is not None and target != NOBODY:
            night.attacks.append(Attack(self.role, target))

    def may_kill_mafia_unseen(self, round_: int) -> bool:
        return self.acts_on(round_)
