"""Twice, stays on alert: is safe, and kills all visitors."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, Targets

ROLE = RoleSpec(
    "veteran",
    TOWN,
    "🪖",
    tags=["killer"],
    abilities=[Ability("alert", "🪖", [Effect.AMBUSH], Intent.HELP, Targets.SELF, limits=Limits(uses=2))],
)
