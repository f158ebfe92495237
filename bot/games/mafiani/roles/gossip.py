"""Learns whether two other players are on the same side."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "gossip",
    TOWN,
    "🗣️",
    tags=["investigator"],
    abilities=[Ability("compare", "🗣️", [Effect.COMPARE], Intent.LEARN, second="compare-with")],
)
