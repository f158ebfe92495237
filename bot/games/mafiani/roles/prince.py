"""Survives the first execution, which shows the role."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("prince", TOWN, "👑", tags=["support"], traits=[Trait.PARDONED_ONCE])
