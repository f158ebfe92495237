"""Wins, beside anyone, by being alive at the end."""

from bot.games.mafiani.roles.factions import ALONE, Goal
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("drifter", ALONE, "🐎", tags=["harmless"], goal=Goal.STAY_ALIVE)
