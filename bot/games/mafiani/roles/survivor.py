"""Survives the first night attack that nobody else stops."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("survivor", TOWN, "🛡️", tags=["support"], traits=[Trait.SPARE_LIFE], rank=7)
