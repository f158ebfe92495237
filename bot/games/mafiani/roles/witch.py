"""Wakes after the mafia, learns their victim, and may save one victim in a game."""

from bot.core.events import Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.part import Night, Part
from bot.games.mafiani.state import NOBODY, Phase, Question, Role, State


class Witch(Part):
    role = Role.WITCH
    turn = Phase.WITCH
    question = Question.SAVE

    def targets(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        used = any(self.choice(state, night) not in (None, NOBODY) for night in range(1, state.round))
        return () if used or state.marked is None else (state.marked, NOBODY)

    def wake(self, play: Play, seat: Seat) -> None:
        play.emit(e.VictimShown(only(seat), play.state.marked))
        super().wake(play, seat)

    def resolve(self, night: Night) -> None:
        saved = self.choice(night.play.state, night.play.state.round)
        night.attacks = [attack for attack in night.attacks if attack != (Role.MAFIOSO, saved)]
