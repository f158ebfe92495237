"""A mafioso who blocks one player's action each night."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.shared import BLOCK
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("seductress", MAFIA, "💄", abilities=[BLOCK])
