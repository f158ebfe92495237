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
    # It has named somebody else today, and now turns to the subject.
    RECONSIDER = "reconsider"
    # These only answer a person: whom it suspects, why it voted against the subject, or that it has no
    # vote to explain.
    SUSPECT = "suspect"
    EXPLAIN = "explain"
    NO_VOTE = "no-vote"
    # It stands by all that it has put on record, or has put nothing there.
    STAND_BY = "stand-by"
    NO_CLAIM = "no-claim"
    # It will vote against the subject as asked, or will not.
    PROMISE = "promise"
    REFUSE = "refuse"
    # To its partners in the mafia: whom it would kill, whom it takes for Cattani, that it cannot tell,
    # and that it will go along with their choice.
    WOULD_KILL = "would-kill"
    SUSPECT_CATTANI = "suspect-cattani"
    NO_CATTANI = "no-cattani"
    FOLLOW = "follow"


# With these it puts something on record.
CLAIMS = (Point.COME_OUT, Point.REPORT, Point.TIP, Point.MAYOR)
# With these it names the one whom it wants executed.
STANCES = (Point.ACCUSE, Point.AGREE, Point.RECONSIDER, Point.SUSPECT, Point.PROMISE)


class Topic(StrEnum):
    """What a person wants of a computer."""

    SUSPECT = "suspect"
    WHY = "why"
    CLAIM = "claim"
    # These two are about a player, who in an accusation may be the computer itself.
    ACCUSE = "accuse"
    VOTE = "vote"
    # Among the mafia. A plan may be about a victim.
    VICTIM = "victim"
    CATTANI = "cattani"
    PLAN = "plan"


class Inquiry(NamedTuple):
    asker: Seat
    computer: Seat
    topic: Topic
    about: Seat | None = None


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
    answers: Inquiry | None = None
