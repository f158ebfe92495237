"""The words about a role that both its card and the night sheet use."""

from bot.games.mafiani.roles import Role
from bot.games.mafiani.roles.spec import Limits, Nights
from bot.text.catalogue import Translator


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def name(role: Role, say: Translator) -> str:
    return capital(say(f"role-{role}"))


def card_text(role: Role, say: Translator) -> list[str]:
    """Its paragraphs. `paper-power-ROLE` replaces a first one that makes sense only in Discord."""
    power, *rest = say(f"role-{role}-card").replace("**", "").replace("`", "").splitlines()
    return [say(key) if (key := f"paper-power-{role}") in say.keys else power, *rest]


def modifiers(limits: Limits, say: Translator) -> str:
    said = []
    if limits.uses:
        said.append(say("modifier-uses", count=limits.uses))
    if limits.nights in (Nights.ODD, Nights.EVEN):
        said.append(say(f"modifier-{limits.nights}"))
    if limits.no_repeat:
        said.append(say("modifier-no-repeat"))
    return ", ".join(said)
