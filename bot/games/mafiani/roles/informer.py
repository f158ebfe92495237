"""Learns one player's role."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import IDENTIFY
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("informer", TOWN, "🗂️", tags=["investigator"], abilities=[IDENTIFY])
