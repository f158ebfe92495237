"""Roles by their names, as a reader sees and types them."""

from collections.abc import Container

from bot.core.gender import Gender
from bot.games.mafiani.roles.factions import GROUPS
from bot.games.mafiani.state import Role
from bot.text import lookup
from bot.text.catalogue import Translator, translator
from bot.text.likeness import folded

# No name is as long, so the rest of a longer text is not looked at.
TYPED_LIMIT = 100


def title(say: Translator, role: Role) -> str:
    """The name as a heading or a menu has it."""
    name = say(f"role-{role}")
    return name[:1].upper() + name[1:]


def by_group(among: Container[Role] | None = None) -> dict[str, list[Role]]:
    """In the order of every list of roles, without the groups that have none."""
    roles = [role for role in Role if among is None or role in among]
    groups = {group: [role for role in roles if role.spec.faction.group == group] for group in GROUPS}
    return {group: own for group, own in groups.items() if own}


def find(say: Translator, typed: str) -> Role | None:
    """By its whole name in the reader's language or by its key, whatever the case, accents and spaces."""
    word, names = folded(typed[:TYPED_LIMIT]), _names(say)
    found = [role for role, own in names.items() if word in map(folded, own)]
    # One role's name may be another's key.
    return next((role for role in found if folded(names[role][0]) == word), found[0] if found else None)


def nearest(say: Translator, typed: str) -> list[Role]:
    """What a text that is no role's name may have meant, the likeliest first."""
    return lookup.containing(typed[:TYPED_LIMIT], _names(say)) if folded(typed[:TYPED_LIMIT]) else []


def _names(say: Translator) -> dict[Role, list[str]]:
    """A gentle table may still type the usual names."""
    sayers, genders = (say, translator(say.language)), (Gender.NEITHER, Gender.SHE, Gender.HE)
    names = {role: [each(f"role-{role}", holder=g) for each in sayers for g in genders] for role in Role}
    return {role: list(dict.fromkeys([*own, role])) for role, own in names.items()}
