"""May reveal the role during a debate, and from then on votes twice."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, Targets, When

ROLE = RoleSpec(
    "mayor",
    TOWN,
    "🎖️",
    tags=["support"],
    abilities=[
        Ability("reveal", "🎖️", [Effect.DOUBLE_VOTE], Intent.HELP, Targets.NONE, When.DAY, Limits(uses=1))
    ],
    rank=10,
)
