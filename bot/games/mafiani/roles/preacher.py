"""Converts an honest player on even nights. The sect wins as a majority of the living."""

from bot.games.mafiani.roles.factions import SECT
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, Nights, RoleSpec, Targets

ROLE = RoleSpec(
    "preacher",
    SECT,
    "📿",
    tags=["menace"],
    abilities=[
        Ability(
            "convert",
            "📿",
            [Effect.CONVERT],
            Intent.SPREAD,
            Targets.STRANGERS,
            limits=Limits(nights=Nights.EVEN),
        )
    ],
)
