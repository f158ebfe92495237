"""Masons know each other, and talk at night."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("mason", TOWN, "🤝", circle="masons")
