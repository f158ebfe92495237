"""Knows the mafia and wins with them. They do not know him, and he kills only once he is the last."""

from bot.games.mafiani.roles.factions import MAFIA, Side
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("mole", MAFIA, "🕳️", traits=[Trait.UNDERCOVER], looks_like=Side.TOWN)
