"""Once brings a dead player back."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, Targets

ROLE = RoleSpec(
    "angel",
    TOWN,
    "👼",
    tags=["chaos"],
    abilities=[Ability("revive", "👼", [Effect.REVIVE], Intent.HELP, Targets.DEAD, limits=Limits(uses=1))],
)
