"""A mafioso who silences one player for the next day. They still vote."""

from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, RoleSpec, Targets

ROLE = RoleSpec(
    "blackmailer",
    MAFIA,
    "🤐",
    abilities=[Ability("blackmail", "🤐", [Effect.SILENCE], Intent.HINDER, Targets.STRANGERS)],
)
