"""When he carries out the mafia's kill, nothing protects the victim."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("hitman", MAFIA, "🥷", traits=[Trait.UNSTOPPABLE])
