"""Survives the first night attack that nobody else stops."""

from bot.core.events import only
from bot.games.mafiani import events as e
from bot.games.mafiani.roles.part import Night, Part
from bot.games.mafiani.state import Role


class Survivor(Part):
    role = Role.SURVIVOR

    def resolve(self, night: Night) -> None:
        play = night.play
        for seat in play.state.living(self.role):
            attack = next((attack for attack in night.attacks if attack.target == seat), None)
            if attack and not play.state.survived:
                night.attacks.remove(attack)
                play.emit(e.Survived(only(seat), seat))
