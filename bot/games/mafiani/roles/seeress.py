"""Each night takes one other player's vote away for the next day."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec

ROLE = RoleSpec(
    "seeress",
    TOWN,
    "🔮",
    tags=["support"],
    abilities=[Ability("hex", "🔮", [Effect.TAKE_VOTE], Intent.HINDER)],
    rank=6,
)
