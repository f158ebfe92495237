"""Blocks one player's action each night."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import BLOCK
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("courtesan", TOWN, "💋", tags=["support"], abilities=[BLOCK])
