"""Honest, and may shoot one player on every even night."""

from dataclasses import replace

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import SHOOT
from bot.games.mafiani.roles.spec import Limits, Nights, RoleSpec

ROLE = RoleSpec(
    "gunman",
    TOWN,
    "🔫",
    tags=["killer"],
    abilities=[replace(SHOOT, limits=Limits(nights=Nights.EVEN))],
    rank=8,
)
