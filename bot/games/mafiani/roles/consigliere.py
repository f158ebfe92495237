"""A mafioso who learns one player's role each night."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.shared import IDENTIFY
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("consigliere", MAFIA, "💼", abilities=[IDENTIFY])
