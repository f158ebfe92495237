"""Kills at night, with the rest of the mafia."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("mafioso", MAFIA, "🔪", rank=2)
