"""Protects one player each night, themselves included, but not the same one twice running."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, Targets

ROLE = RoleSpec(
    "doctor",
    TOWN,
    "🩺",
    tags=["protector"],
    abilities=[
        Ability("protect", "🩺", [Effect.PROTECT], Intent.HELP, Targets.ANYONE, limits=Limits(no_repeat=True))
    ],
    rank=3,
)
