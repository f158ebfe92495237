"""May shoot on any night, twice in a game."""

from dataclasses import replace

from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import SHOOT
from bot.games.mafiani.roles.spec import Limits, RoleSpec

ROLE = RoleSpec("vigilante", TOWN, "🦇", tags=["killer"], abilities=[replace(SHOOT, limits=Limits(uses=2))])
