"""Is dealt a citizen's card, and takes over Cattani's questions after his death."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import ASK
from bot.games.mafiani.roles.spec import RoleSpec

ROLE = RoleSpec(
    "deputy", TOWN, "👮", tags=["hidden"], abilities=[ASK], believes="citizen", succeeds="cattani"
)
