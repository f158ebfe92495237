"""How each role looks."""

from bot.core.gender import Gender
from bot.discord_ui.views.cards import Colour
from bot.games.mafiani.state import Role
from bot.text.catalogue import Translator

LOOKS = {
    Role.CITIZEN: ("🏠", Colour.GREEN),
    Role.CATTANI: ("🕵️", Colour.BLUE),
    Role.MAFIOSO: ("🔪", Colour.RED),
    Role.DOCTOR: ("🩺", Colour.GREEN),
    Role.WITCH: ("🧪", Colour.GREEN),
    Role.CUPID: ("💘", Colour.GREEN),
    Role.SEERESS: ("🔮", Colour.GREEN),
    Role.SURVIVOR: ("🛡️", Colour.GREEN),
    Role.GUNMAN: ("🔫", Colour.GREEN),
    Role.HUNTER: ("🏹", Colour.GREEN),
    Role.MAYOR: ("🎖️", Colour.GREEN),
    Role.GODFATHER: ("🎩", Colour.RED),
    Role.JESTER: ("🤡", Colour.GOLD),
}


def role_card(say: Translator, role: Role, *genders: Gender) -> tuple[str, str]:
    """The words of the card that is dealt, so that quoting them proves nothing."""
    names = dict.fromkeys(say(f"role-{role}", holder=gender) for gender in genders or Gender)
    return f"{say.icon(LOOKS[role][0])} {say('your-role', role=' / '.join(names))}", say(f"role-{role}-card")
