"""A mafioso whom Cattani sees as honest."""

from bot.games.mafiani.roles.factions import MAFIA, Side
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("godfather", MAFIA, "🎩", looks_like=Side.TOWN, rank=11)
