"""Learns at dawn the role of the player whom the town executed the day before."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "undertaker",
    TOWN,
    "⚱️",
    tags=["support"],
    abilities=[Ability("examine", "⚱️", [Effect.LEARN_EXECUTED], Intent.LEARN, Targets.NONE)],
)
