"""The roles. Each file here that has a `ROLE` is one, and `add` takes one from anywhere else."""

from importlib import import_module
from pkgutil import iter_modules

from bot.games.mafiani.roles import shared
from bot.games.mafiani.roles.factions import Side
from bot.games.mafiani.roles.keys import Key
from bot.games.mafiani.roles.spec import Ability, RoleSpec, Targets, When

CLASSIC = ("citizen", "cattani", "mafioso")


class Role(Key):
    spec: RoleSpec
    side: Side
    is_mafia: bool
    is_extra: bool

    @property
    def card(self) -> "Role":
        """What its holder is dealt."""
        return Role(self.spec.believes or self)


class Question(Key):
    """What a ballot decides, or the name of an ability that needs none."""

    # None for the town's questions. Abilities of one name differ only in limits, and this is the first.
    ability: Ability | None = None

    @property
    def has_ballot(self) -> bool:
        ability = self.ability
        return ability is None or (ability.targets is not Targets.NONE and ability.when is not When.DAY)


def add(spec: RoleSpec) -> Role:
    if spec.key in Role.members:
        raise ValueError(f"There is a role {spec.key!r} already")
    role = Role.define(spec.key)
    role.spec, role.side, role.is_extra = spec, spec.faction.side, spec.key not in CLASSIC
    role.is_mafia = role.side is Side.MAFIA
    for ability in spec.abilities:
        _name(ability)
    return role


def in_order(role: Role) -> tuple[int, str]:
    return role.spec.rank, role


def extra() -> tuple[Role, ...]:
    return tuple(role for role in Role if role.is_extra)


def _name(ability: Ability) -> None:
    for name in filter(None, (ability.name, ability.second)):
        question = Question.define(name)
        question.ability = question.ability or ability


def _discover() -> None:
    for name in ("suspect", "execute", "runoff", "break-tie", "try"):
        Question.define(name)
    for ability in (shared.MAFIAS_KILL, shared.GIFT_GUN, shared.GIFT_QUESTION):
        _name(ability)
    files = (import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__))
    for spec in sorted((f.ROLE for f in files if hasattr(f, "ROLE")), key=lambda spec: (spec.rank, spec.key)):
        add(spec)


_discover()
