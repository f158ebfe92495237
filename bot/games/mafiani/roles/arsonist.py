"""Douses one player a night, or burns all the doused, and wins as the last one alive."""

from bot.games.mafiani.roles.factions import ARSONIST
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "arsonist",
    ARSONIST,
    "🕯️",
    tags=["menace"],
    abilities=[Ability("douse", "🕯️", [Effect.DOUSE], Intent.SPREAD, Targets.ANYONE)],
)
