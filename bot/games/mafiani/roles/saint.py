"""Is announced as honest at the deal."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("saint", TOWN, "⛪", tags=["support"], traits=[Trait.KNOWN_HONEST])
