"""A mafioso who twice hides what a death that night or the next day would show, and learns the role."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, Targets

ROLE = RoleSpec(
    "janitor",
    MAFIA,
    "🧹",
    abilities=[Ability("clean", "🧹", [Effect.CLEAN], Intent.HINDER, Targets.ANYONE, limits=Limits(uses=2))],
)
