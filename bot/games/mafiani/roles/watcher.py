"""Learns who visited one player."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "watcher",
    TOWN,
    "🏮",
    tags=["investigator"],
    abilities=[Ability("watch", "🏮", [Effect.WATCH], Intent.HELP)],
)
