"""How each role looks."""

from bot.core.gender import Gender
from bot.discord_ui.views.cards import Colour
from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Role
from bot.narration import role_names
from bot.text.catalogue import Translator


def icon(role: Role) -> str:
    """As the role's file gives it. `Translator.icon` knows what a gentle table sees instead."""
    return role.spec.icon


def colour(role: Role) -> Colour:
    """That of its card, so that a role which believes itself another looks the same."""
    spec = role.card.spec
    if spec.faction is TOWN:
        asks = any(Effect.LEARN_SIDE in ability.effects for ability in spec.abilities)
        return Colour.BLUE if asks else Colour.GREEN
    return Colour.RED if role.card.is_mafia else Colour.GOLD


def heading(say: Translator, role: Role) -> str:
    return f"{say.icon(icon(role))} {role_names.title(say, role)}"


def role_card(say: Translator, role: Role, *genders: Gender) -> tuple[str, str]:
    """The words of the card that is dealt, so that quoting them proves nothing."""
    names = dict.fromkeys(say(f"role-{role}", holder=gender) for gender in genders or Gender)
    return f"{say.icon(icon(role))} {say('your-role', role=' / '.join(names))}", say(f"role-{role}-card")
