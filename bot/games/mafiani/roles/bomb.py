"""Takes their night killer along."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("bomb", TOWN, "🧨", tags=["killer"], traits=[Trait.EXPLODES])
