"""Swaps two players: tonight, every other action aimed at one reaches the other."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "mage",
    TOWN,
    "🪄",
    tags=["chaos"],
    abilities=[Ability("swap", "🪄", [Effect.SWAP], Intent.HELP, Targets.ANYONE, second="swap-with")],
)
