"""Wins if the town executes a given honest player. The game goes on for the rest."""

from bot.games.mafiani.roles.factions import ALONE, Goal
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("executioner", ALONE, "📝", tags=["harmless"], goal=Goal.GRUDGE_EXECUTED)
