"""Is dealt a citizen's card, and looks like mafia."""

from bot.games.mafiani.roles.factions import TOWN, Side
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("miller", TOWN, "🧥", tags=["hidden"], looks_like=Side.MAFIA, believes="citizen")
