"""On dying, takes one player along, which shows the role."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, When

ROLE = RoleSpec(
    "hunter",
    TOWN,
    "🏹",
    tags=["killer"],
    abilities=[Ability("avenge", "🏹", [Effect.KILL], Intent.HARM, when=When.DEATH, optional=True)],
    rank=9,
)
