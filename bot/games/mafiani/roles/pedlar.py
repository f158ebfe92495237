"""Gives another player a vest, a gun or a question, drawn by lot and good for one use."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "pedlar", TOWN, "🧺", tags=["chaos"], abilities=[Ability("give", "🧺", [Effect.GIVE], Intent.HELP)]
)
