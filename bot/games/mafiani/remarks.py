"""What a computer player can say in the debate. The words for it are in the catalogues."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.events import Seat


class Point(StrEnum):
    ACCUSE = "accuse"
    # An accusation that has been made today, with nothing to add.
    AGREE = "agree"
    DEFEND = "defend"
    PLEAD = "plead"
    BELIEVE = "believe"
    DOUBT = "doubt"
    COME_OUT = "come-out"
    REPORT = "report"
    # A finding, from somebody who does not claim to be Cattani.
    TIP = "tip"
    MAYOR = "mayor"


class Ground(StrEnum):
    """A public fact about the subject of a remark. `other` and `times` are those of its `Reason`."""

    NONE = "none"
    # Voted against so many players who are known to be honest.
    VOTED_HONEST = "voted-honest"
    # Voted for somebody else on the ballot that condemned the mafioso `other`.
    SPARED_MAFIOSO = "spared-mafioso"
    # Cast the same vote as the mafioso `other`, so many times.
    VOTED_ALIKE = "voted-alike"
    # Had the last vote of `other`, who was then murdered.
    VICTIMS_SUSPECT = "victims-suspect"
    # A claim about `other` turned out false, or true.
    CAUGHT_OUT = "caught-out"
    PROVED_RIGHT = "proved-right"
    # Is called mafia, or honest, in a claim by `other`.
    NAMED = "named"
    CLEARED = "cleared"
    # Is called mafia in the speaker's own claim.
    FOUND = "found"
    # Claims to be Cattani: as does `other`; since before the last night; as nobody else does.
    RIVAL = "rival"
    UNHARMED = "unharmed"
    UNCONTESTED = "uncontested"
    # Voted against the mafioso `other`, or had that mafioso's vote.
    VOTED_MAFIOSO = "voted-mafioso"
    MAFIAS_TARGET = "mafias-target"
    # Has called the speaker mafia, or is voting against the speaker.
    NAMES_ME = "names-me"
    VOTES_FOR_ME = "votes-for-me"
    # Has the vote of `other` now.
    SECONDED = "seconded"


class Reason(NamedTuple):
    ground: Ground = Ground.NONE
    other: Seat | None = None
    times: int = 0


class Remark(NamedTuple):
    speaker: Seat
    point: Point
    subject: Seat
    reason: Reason = Reason()


class Said(NamedTuple):
    remark: Remark
    round: int
    ballot: str
    # Seconds into the turn, which no pause or outage moves.
    at: float
    # How many claims were on record once this was said.
    claims_heard: int
