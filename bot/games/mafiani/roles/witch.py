"""Wakes after the mafia, learns their victim, and may save one victim in a game.

In a shared night there is no victim yet, so she watches over one player, and uses the potion only if need be.
"""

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
        if state.rules.shared_night:
            return () if state.potion_used else (*state.alive, NOBODY)
        used = any(self.choice(state, night) not in (None, NOBODY) for night in range(1, state.round))
        return () if used or state.marked is None else (state.marked, NOBODY)

    def wake(self, play: Play, seat: Seat) -> None:
        if not play.state.rules.shared_night:
            play.emit(e.VictimShown(only(seat), play.state.marked))
        super().wake(play, seat)

    def resolve(self, night: Night) -> None:
        state = night.play.state
        saved = self.choice(state, state.round)
        if state.rules.shared_night and saved is not None and saved == state.marked:
            night.play.emit(e.PotionUsed(only(*state.living(self.role)), saved))
        night.attacks = [attack for attack in night.attacks if attack != (Role.MAFIOSO, saved)]
