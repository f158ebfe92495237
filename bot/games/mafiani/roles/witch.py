"""Wakes after the mafia, learns their victim, and may save one victim in a game.

In a shared night there is no victim yet, so she watches over one player, and uses the potion only if need be.
"""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, Targets, When

ROLE = RoleSpec(
    "witch",
    TOWN,
    "🧪",
    tags=["protector"],
    abilities=[
        Ability(
            "save", "🧪", [Effect.ANTIDOTE], Intent.HELP, Targets.VICTIM, When.AFTER_MAFIA, Limits(uses=1)
        )
    ],
    rank=4,
)
