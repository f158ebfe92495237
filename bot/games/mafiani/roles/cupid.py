"""On the first night binds two lovers, who die together."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, Nights, RoleSpec, Targets

ROLE = RoleSpec(
    "cupid",
    TOWN,
    "💘",
    tags=["chaos"],
    abilities=[
        Ability(
            "first-lover",
            "💘",
            [Effect.BIND],
            Intent.SPREAD,
            Targets.ANYONE,
            limits=Limits(nights=Nights.FIRST),
            second="second-lover",
        )
    ],
    rank=5,
)
