"""Protects one player each night, themselves included, but not the same one twice running."""

from bot.core.events import Seat
from bot.games.mafiani.roles.part import Night, Part
from bot.games.mafiani.state import Phase, Question, Role, State


class Doctor(Part):
    role = Role.DOCTOR
    turn = Phase.CATTANI
    question = Question.PROTECT

    def targets(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        last = self.choice(state, state.round - 1)
        return tuple(other for other in state.alive if other != last)

    def resolve(self, night: Night) -> None:
        patient = self.choice(night.play.state, night.play.state.round)
        night.attacks = [attack for attack in night.attacks if attack.target != patient]
