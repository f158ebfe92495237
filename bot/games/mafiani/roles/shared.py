"""Abilities that several roles have, or that can be given away."""

from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Targets

MAFIAS_KILL = Ability("kill", "🔪", [Effect.KILL], Intent.HARM, Targets.STRANGERS)
ASK = Ability("ask", "🔎", [Effect.LEARN_SIDE], Intent.LEARN)
BLOCK = Ability("block", "💋", [Effect.BLOCK], Intent.HINDER, Targets.STRANGERS)
IDENTIFY = Ability("identify", "🗂️", [Effect.LEARN_ROLE], Intent.LEARN, Targets.STRANGERS)
SHOOT = Ability("shoot", "🔫", [Effect.KILL], Intent.HARM, optional=True)

GIFT_GUN = Ability("gift-shoot", "🔫", [Effect.KILL], Intent.HARM, optional=True)
GIFT_QUESTION = Ability("gift-ask", "🔎", [Effect.LEARN_SIDE], Intent.LEARN, optional=True)
