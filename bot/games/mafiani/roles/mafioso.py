"""Kills at night. The mafia choose together, so their turn is in `night.py`."""

from bot.games.mafiani.roles.part import Attack, Night, Part
from bot.games.mafiani.state import Role


class Mafioso(Part):
    role = Role.MAFIOSO

    def resolve(self, night: Night) -> None:
        if (victim := night.play.state.marked) is not None:
            night.attacks.append(Attack(self.role, victim))
