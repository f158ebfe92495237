"""A mafioso who makes one player look like mafia for the night."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "framer", MAFIA, "🖋️", abilities=[Ability("frame", "🖋️", [Effect.FRAME], Intent.HINDER, Targets.STRANGERS)]
)
