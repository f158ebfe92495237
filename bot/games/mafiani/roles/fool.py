"""Is dealt Cattani's card, and gets random answers."""

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import ASK
from bot.games.mafiani.roles.spec import RoleSpec, Trait

ROLE = RoleSpec(
    "fool", TOWN, "🙃", tags=["hidden"], abilities=[ASK], traits=[Trait.CONFUSED], believes="cattani"
)
