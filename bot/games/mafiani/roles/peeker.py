"""May peek: learns three names, one of them mafia, and may be seen by the mafia."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "peeker",
    TOWN,
    "🔭",
    tags=["investigator"],
    abilities=[Ability("peek", "🔭", [Effect.PEEK], Intent.LEARN, Targets.SELF, optional=True)],
)
