"""Learns whom one player visited."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "tracker",
    TOWN,
    "👣",
    tags=["investigator"],
    abilities=[Ability("track", "👣", [Effect.TRACK], Intent.HINDER)],
)
