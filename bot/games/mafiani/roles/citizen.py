"""Has no power but a vote."""

from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Role


class Citizen(Part):
    role = Role.CITIZEN
