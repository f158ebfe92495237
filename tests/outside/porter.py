"""Protects one player each night, and learns who visited them. No role of the bot does both."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "porter",
    TOWN,
    "🛎️",
    tags=["protector"],
    abilities=[Ability("mind-door", "🛎️", [Effect.PROTECT, Effect.WATCH], Intent.HELP)],
)
