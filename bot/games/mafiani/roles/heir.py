"""Picks a player on the first night, and takes their role and side when they die."""

from bot.games.mafiani.roles.factions import ALONE
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, Nights, RoleSpec

ROLE = RoleSpec(
    "heir",
    ALONE,
    "📜",
    tags=["harmless"],
    abilities=[Ability("inherit", "📜", [Effect.INHERIT], Intent.SPREAD, limits=Limits(nights=Nights.FIRST))],
)
