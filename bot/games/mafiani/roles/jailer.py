"""Blocks and protects one player each night."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "jailer",
    TOWN,
    "🗝️",
    tags=["protector"],
    abilities=[Ability("jail", "🗝️", [Effect.BLOCK, Effect.PROTECT], Intent.HINDER)],
)
