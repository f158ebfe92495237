"""Once, during the day's debate, shoots in public."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Limits, RoleSpec, When

ROLE = RoleSpec(
    "duelist",
    TOWN,
    "🤺",
    tags=["killer"],
    abilities=[Ability("duel", "🤺", [Effect.KILL], Intent.HARM, when=When.DAY, limits=Limits(uses=1))],
)
