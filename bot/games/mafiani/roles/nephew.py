"""After his death the mafia kill twice, once."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("nephew", MAFIA, "🧢", traits=[Trait.AVENGED])
