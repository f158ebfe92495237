"""Guards another player, and dies in their place. The attacker is unharmed."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "bodyguard", TOWN, "🕶️", tags=["protector"], abilities=[Ability("guard", "🕶️", [Effect.GUARD], Intent.HELP)]
)
