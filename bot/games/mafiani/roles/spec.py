"""What a role is made of. It is all data: `abilities` carries it out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.games.mafiani.roles.factions import Faction, Goal, Side


class Effect(Enum):
    # These change other actions. A loop of them is broken in this order.
    SWAP = auto()
    BLOCK = auto()
    # Against attacks. An antidote stops only the mafia's.
    HIDE = auto()
    PROTECT = auto()
    ANTIDOTE = auto()
    GUARD = auto()
    AMBUSH = auto()
    # Attacks. Whoever douses their own seat burns all the doused instead.
    KILL = auto()
    DOUSE = auto()
    # These leave a status, or change a seat.
    BIND = auto()
    TAKE_VOTE = auto()
    SILENCE = auto()
    FRAME = auto()
    CLEAN = auto()
    CHARM = auto()
    GIVE = auto()
    INHERIT = auto()
    REVIVE = auto()
    CONVERT = auto()
    DOUBLE_VOTE = auto()
    # Inspections.
    LEARN_SIDE = auto()
    LEARN_ROLE = auto()
    COMPARE = auto()
    TRACK = auto()
    WATCH = auto()
    COUNT_NEIGHBOURS = auto()
    LEARN_EXECUTED = auto()
    PEEK = auto()


class Targets(Enum):
    OTHERS = auto()
    ANYONE = auto()
    # The living, but for those whom the holder knows to be in the same circle.
    STRANGERS = auto()
    DEAD = auto()
    # The mafia's victim. A shared night has none yet, so there it is anyone.
    VICTIM = auto()
    # A yes or no: the holder's own seat means yes.
    SELF = auto()
    # There is nothing to choose, and no ballot.
    NONE = auto()


class When(Enum):
    NIGHT = auto()
    AFTER_MAFIA = auto()
    # In public, which shows the role.
    DAY = auto()
    DEATH = auto()


class Intent(Enum):
    """Whom a computer aims it at."""

    HELP = auto()
    HINDER = auto()
    HARM = auto()
    LEARN = auto()
    # Anyone whom it has not picked before.
    SPREAD = auto()


class Nights(StrEnum):
    ALL = "all"
    FIRST = "first"
    ODD = "odd"
    EVEN = "even"

    def include(self, night: int) -> bool:
        if self is Nights.FIRST:
            return night == 1
        return self is Nights.ALL or night % 2 == (self is Nights.ODD)


class Limits(NamedTuple):
    """An ability's own, or a set-up's modifiers on it."""

    uses: int | None = None
    nights: Nights = Nights.ALL
    no_repeat: bool = False


NO_LIMITS = Limits()


class Trait(Enum):
    """What a role does without choosing."""

    SPARE_LIFE = auto()
    PARDONED_ONCE = auto()
    EXPLODES = auto()
    TURNS = auto()
    KNOWN_HONEST = auto()
    # Its answers about sides are drawn by lot.
    CONFUSED = auto()
    UNSTOPPABLE = auto()
    AVENGED = auto()
    # It knows its faction, which does not know it.
    UNDERCOVER = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    # The question of its ballot, and the key of its words.
    name: str
    icon: str
    effects: Collection[Effect]
    intent: Intent
    targets: Targets = Targets.OTHERS
    when: When = When.NIGHT
    limits: Limits = NO_LIMITS
    # Whether the ballot offers "nobody". One with limited uses always does.
    optional: bool = False
    # The question that asks for a second target.
    second: str | None = None

    @property
    def needs_both(self) -> bool:
        """Whether it is about the pair, so that a first target alone does nothing."""
        return self.second is not None and any(
            e in (Effect.SWAP, Effect.BIND, Effect.COMPARE) for e in self.effects
        )


@dataclass(frozen=True, slots=True, eq=False)
class RoleSpec:
    key: str
    faction: Faction
    icon: str
    # What a set-up's "any ..." can draw it by, besides its faction's group.
    tags: Collection[str] = ()
    abilities: Sequence[Ability] = ()
    traits: Collection[Trait] = ()
    # What inspections take it for, if that is not its side.
    looks_like: Side | None = None
    # The card that its holder is dealt, if that is not its own.
    believes: str | None = None
    # Its abilities sleep until a holder of this role dies.
    succeeds: str | None = None
    goal: Goal | None = None
    # Its holders know each other, and talk at night, in the circle of this name.
    circle: str | None = None
    # Its place in lists. Equals go by the alphabet.
    rank: int = 100
