"""Asks about one player each night."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import ASK
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec("cattani", TOWN, "🕵️", tags=["investigator"], abilities=[ASK], rank=1)
