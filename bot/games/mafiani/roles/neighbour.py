"""Learns each dawn how many of the two nearest living seats are mafia."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "neighbour",
    TOWN,
    "🪟",
    tags=["investigator"],
    abilities=[Ability("listen", "🪟", [Effect.COUNT_NEIGHBOURS], Intent.LEARN, Targets.NONE)],
)
