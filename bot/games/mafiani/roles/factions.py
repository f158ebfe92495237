"""The sides: who knows whom, and what each needs to win."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Side(StrEnum):
    TOWN = "town"
    MAFIA = "mafia"
    SERIAL_KILLER = "serial-killer"
    ARSONIST = "arsonist"
    SECT = "sect"
    PIPER = "piper"
    # These only ever name the winner.
    LOVERS = "lovers"
    JESTER = "jester"
    ALONE = "alone"
    NEITHER = "nobody"


class Goal(Enum):
    # These end the game.
    NO_ENEMIES = auto()
    TAKE_OVER = auto()
    LAST_ALIVE = auto()
    MAJORITY = auto()
    ALL_CHARMED = auto()
    # These are won beside whoever ends it.
    BE_EXECUTED = auto()
    GRUDGE_EXECUTED = auto()
    STAY_ALIVE = auto()


class Faction(NamedTuple):
    # What an execution shows.
    side: Side
    # None where each role has a goal of its own.
    goal: Goal | None
    # Where menus and the manual list its roles.
    group: str
    # Its members know each other, and talk at night, in the circle of this name.
    circle: str | None = None
    # Whether nobody else can win while a member lives.
    stands_in_the_way: bool = False
    # Whether whoever sleeps at a member's house dies there.
    murderous: bool = False


GROUPS = ("town", "mafia", "alone")

TOWN = Faction(Side.TOWN, Goal.NO_ENEMIES, "town")
MAFIA = Faction(Side.MAFIA, Goal.TAKE_OVER, "mafia", circle="mafia", murderous=True)
SERIAL_KILLER = Faction(Side.SERIAL_KILLER, Goal.LAST_ALIVE, "alone", stands_in_the_way=True, murderous=True)
ARSONIST = Faction(Side.ARSONIST, Goal.LAST_ALIVE, "alone", stands_in_the_way=True, murderous=True)
SECT = Faction(Side.SECT, Goal.MAJORITY, "alone", circle="sect")
PIPER = Faction(Side.PIPER, Goal.ALL_CHARMED, "alone")
# They count as honest, and are nobody's enemy.
ALONE = Faction(Side.TOWN, None, "alone")

OF_SIDE = {faction.side: faction for faction in (TOWN, MAFIA, SERIAL_KILLER, ARSONIST, SECT, PIPER)}
