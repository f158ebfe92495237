"""May sleep at another's house: is safe at home, but dies with the host, or at a killer's."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "wanderer",
    TOWN,
    "🎒",
    tags=["chaos"],
    abilities=[Ability("stay", "🎒", [Effect.HIDE], Intent.HELP, optional=True)],
)
