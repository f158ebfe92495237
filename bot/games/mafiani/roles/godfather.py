"""A mafioso whom Cattani sees as honest."""

from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Role, Side


class Godfather(Part):
    role = Role.GODFATHER

    def looks_like(self) -> Side:
        return Side.TOWN
