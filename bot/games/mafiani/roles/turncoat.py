"""Joins the mafia instead of dying by their hand."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec("turncoat", TOWN, "🔄", tags=["chaos"], traits=[Trait.TURNS])
