"""Kills each night, and wins as the last one alive."""

from bot.games.mafiani.roles.factions import SERIAL_KILLER, Side
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "serial_killer",
    SERIAL_KILLER,
    "🪓",
    tags=["menace"],
    abilities=[Ability("slay", "🪓", [Effect.KILL], Intent.HARM)],
    looks_like=Side.TOWN,
)
