"""Charms two players a night, and wins once all the others who live are charmed."""

from bot.games.mafiani.roles.factions import PIPER
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "piper",
    PIPER,
    "🎶",
    tags=["menace"],
    abilities=[Ability("charm", "🎶", [Effect.CHARM], Intent.SPREAD, second="charm-too")],
)
