"""The picture's vocabulary. A move is marked by its effect, so a new role needs no sign of its own."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.events import Harm
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Cause


class Sign(StrEnum):
    """Each has an icon and a line of the legend, in this order."""

    NIGHT = "night"
    DAY = "day"
    RUNOFF = "runoff"
    TRIAL = "trial"
    FOUND = "found"
    CLEARED = "cleared"
    MURDERED = "murdered"
    EXECUTED = "executed"
    SHOT = "shot"
    HUNTED = "hunted"
    HEARTBREAK = "heartbreak"
    BURNT = "burnt"
    AMBUSHED = "ambushed"
    BLAST = "blast"
    LODGED = "lodged"
    DUEL = "duel"
    REMOVED = "removed"
    PROTECTED = "protected"
    POTION = "potion"
    SURVIVED = "survived"
    LOVE = "love"
    HEXED = "hexed"
    SWAP = "swap"
    BLOCK = "block"
    HIDE = "hide"
    GUARD = "guard"
    ALERT = "alert"
    DOUSE = "douse"
    SILENCE = "silence"
    FRAME = "frame"
    CLEAN = "clean"
    CHARM = "charm"
    GIVE = "give"
    INHERIT = "inherit"
    REVIVE = "revive"
    CONVERT = "convert"
    IDENTIFY = "identify"
    COMPARE = "compare"
    TRACK = "track"
    WATCH = "watch"
    LISTEN = "listen"
    PEEK = "peek"
    STOPPED = "stopped"
    DIVERTED = "diverted"
    CHANGED = "changed"
    RETURNED = "returned"
    PARDONED = "pardoned"
    VOTELESS = "voteless"
    DOUBLE = "double"
    GUILTY = "guilty"
    INNOCENT = "innocent"
    NOBODY = "nobody"
    TIE = "tie"
    LOT = "lot"
    LAST_VICTIM = "last-victim"
    WINNER = "winner"
    COMPUTER = "computer"
    SUBSTITUTE = "substitute"


OF_EFFECT = {
    Effect.SWAP: Sign.SWAP,
    Effect.BLOCK: Sign.BLOCK,
    Effect.HIDE: Sign.HIDE,
    Effect.PROTECT: Sign.PROTECTED,
    Effect.ANTIDOTE: Sign.POTION,
    Effect.GUARD: Sign.GUARD,
    Effect.AMBUSH: Sign.ALERT,
    Effect.KILL: Sign.SHOT,
    Effect.DOUSE: Sign.DOUSE,
    Effect.BIND: Sign.LOVE,
    Effect.TAKE_VOTE: Sign.HEXED,
    Effect.SILENCE: Sign.SILENCE,
    Effect.FRAME: Sign.FRAME,
    Effect.CLEAN: Sign.CLEAN,
    Effect.CHARM: Sign.CHARM,
    Effect.GIVE: Sign.GIVE,
    Effect.INHERIT: Sign.INHERIT,
    Effect.REVIVE: Sign.REVIVE,
    Effect.CONVERT: Sign.CONVERT,
    Effect.DOUBLE_VOTE: Sign.DOUBLE,
    Effect.LEARN_SIDE: Sign.IDENTIFY,
    Effect.LEARN_ROLE: Sign.IDENTIFY,
    Effect.COMPARE: Sign.COMPARE,
    Effect.TRACK: Sign.TRACK,
    Effect.WATCH: Sign.WATCH,
    Effect.COUNT_NEIGHBOURS: Sign.LISTEN,
    Effect.LEARN_EXECUTED: Sign.IDENTIFY,
    Effect.PEEK: Sign.PEEK,
}
OF_DEATH: dict[Harm | Cause, Sign] = {
    Harm.MAFIA: Sign.MURDERED,
    Harm.SHOT: Sign.SHOT,
    Harm.FIRE: Sign.BURNT,
    Harm.AMBUSH: Sign.AMBUSHED,
    Harm.BLAST: Sign.BLAST,
    Harm.WITH_HOST: Sign.LODGED,
    Harm.AT_KILLERS: Sign.LODGED,
    Cause.EXECUTION: Sign.EXECUTED,
    Cause.HUNTER: Sign.HUNTED,
    Cause.HEARTBREAK: Sign.HEARTBREAK,
    Cause.DUEL: Sign.DUEL,
    Cause.REMOVED: Sign.REMOVED,
}
_NO_PLAYER = {NOBODY: Sign.NOBODY, GUILTY: Sign.GUILTY, INNOCENT: Sign.INNOCENT}


class Cell(NamedTuple):
    target: Seat | None = None
    signs: tuple[Sign, ...] = ()
    # Further moves or targets of the same turn. They share the room.
    others: tuple["Cell", ...] = ()

    @property
    def parts(self) -> tuple["Cell", ...]:
        return (self._replace(others=()), *self.others)

    def plus(self, sign: Sign) -> "Cell":
        return self._replace(signs=(*self.signs, sign))


def together(parts: Sequence[Cell]) -> Cell:
    return parts[0]._replace(others=tuple(parts[1:]))


def choice(option: Seat) -> Cell:
    return Cell(None, (_NO_PLAYER[option],)) if option in _NO_PLAYER else Cell(option)
