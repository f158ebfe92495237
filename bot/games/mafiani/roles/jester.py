"""Wins alone by being executed, or as a mafioso's lover. The game goes on for the rest."""

from bot.games.mafiani.roles.factions import ALONE, Goal
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("jester", ALONE, "🤡", tags=["harmless"], goal=Goal.BE_EXECUTED, rank=12)
