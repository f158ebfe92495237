"""Has no power but a vote."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("citizen", TOWN, "🏠", rank=0)
