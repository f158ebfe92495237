"""Whether a computer speaks or votes now. By day, nothing here may read a secret."""

from enum import Enum, auto
from random import Random

from bot.core.events import Seat
from bot.games.mafiani.remarks import CLAIMS
from bot.games.mafiani.state import Assertion, Ballot, Claim, Phase, Question, State
from bot.games.mafiani.table import floor, inquiries

LONGEST_PAUSE = 40
OPENINGS_A_DAY = 8
# Shares of the turn: when the opening remarks are over, and how long even people who have voted may talk.
OPENINGS_END = 1 / 2
PEOPLES_SHARE = 1 / 4
# The mafia have no victim by a share x of their turn on (1 + x / SCALE) ** -SHAPE of the nights.
DITHER_SCALE = 0.15
DITHER_SHAPE = 1.5


class Cue(Enum):
    OPENING = auto()
    UNDER_FIRE = auto()
    CLAIM = auto()


def pause(view: State, rng: Random) -> float:
    """A share of the turn, so that a computer keeps up with a quick game and does not rush a slow one."""
    if view.turn.phase is Phase.MAFIA and view.attended:
        return _mafias_pause(view) * rng.uniform(0.1, 1.9)
    longest = min((view.turn.deadline - view.turn.began) / 3, LONGEST_PAUSE)
    # A debate takes several looks: to speak, to vote and to think again.
    return longest * rng.uniform(0.25, 1) / (2 if view.is_debate else 1)


def _mafias_pause(view: State) -> float:
    """The mean. It is short, so that computers follow a person at once, and can agree as soon as people."""
    return min((view.turn.deadline - view.turn.began) / 30, LONGEST_PAUSE / 2)


def dithers(view: State, ballot: Ballot, now: float, rng: Random) -> bool:
    """Whether it puts off naming the first victim, so that computers can take as long as people can.

    The chance is shared among the gang's computers, whose number then makes no difference.
    """
    if ballot.votes or not view.attended or view.rules.fixed_nights or now >= view.turn.deadline:
        return False
    step = _mafias_pause(view) / (view.turn.deadline - view.turn.began)
    computers = max(1, len(view.computers.intersection(ballot.voters)))
    return rng.random() * computers > DITHER_SHAPE * step / (DITHER_SCALE + _share(view, now))


def cue(view: State, seat: Seat, ballot: Ballot, now: float) -> Cue | None:
    """The reason to speak now, if there is one."""
    if ballot.question is Question.TRY or not floor.is_free(view, seat, now):
        return None
    if floor.challengers(view, seat):
        return Cue.UNDER_FIRE
    if floor.claim_unanswered(view):
        return Cue.CLAIM
    today, waiting = floor.said_today(view), _yet_to_open(view, ballot, now)
    if seat not in waiting and len(floor.volunteered(view)) + len(waiting) >= floor.REMARKS_A_DAY:
        return None
    # Computers often suspect the right player, so one more remark for each suspect would point at the mafia.
    if seat in waiting and _is_attacked(view, seat, ballot):
        return Cue.UNDER_FIRE
    if (claim := news(view)) and claim.by != seat:
        heard = view.claims.index(claim) + 1
        answers = [s for s in today if s.claims_heard >= heard and s.remark.speaker != claim.by]
        if len(answers) < 2 and all(said.remark.speaker != seat for said in answers):
            return Cue.CLAIM
    return Cue.OPENING if seat in waiting else None


def news(view: State) -> Claim | None:
    """Today's latest claim."""
    return view.claims[-1] if view.claims and view.claims[-1].round == view.round else None


def _is_attacked(view: State, seat: Seat, ballot: Ballot) -> bool:
    voted = any(target == seat != voter for voter, target in open_votes(view, ballot).items())
    return voted or bool(accusers(view, seat))


def accusers(view: State, seat: Seat) -> list[Seat]:
    named = (claim for claim in view.claims if claim.about == seat != claim.by and claim.round == view.round)
    return [claim.by for claim in named if claim.assertion is Assertion.MAFIA]


def open_votes(view: State, ballot: Ballot) -> dict[Seat, Seat]:
    return {} if view.rules.secret_votes else dict(ballot.votes)


def may_vote(view: State, seat: Seat, ballot: Ballot, now: float) -> bool:
    """Not before its own remark, nor while one more vote could cut off somebody's say or its answer."""
    if view.inquiries and inquiries.next_answer(view, now) and _may_decide(view, seat, ballot):
        return False
    if view.turn.nudged:
        return True
    waiting = _yet_to_open(view, ballot, now)
    if seat in waiting or view.led:
        return seat not in waiting
    if not _may_decide(view, seat, ballot):
        return True
    people = view.living_people
    unheard = any(person in ballot.waiting_for or person not in ballot.voters for person in people)
    if waiting or unheard or (people and _share(view, now) < PEOPLES_SHARE):
        return False
    if not people or ballot.question is Question.TRY:
        return True
    return not any(floor.owes_reply(view, voter) for voter in ballot.voters if voter in view.computers)


def may_keep_promise(view: State, seat: Seat, ballot: Ballot, subject: Seat, now: float) -> bool:
    """Whether the vote follows the word at once. One that could end the debate waits like any other."""
    return (
        not _may_decide(view, seat, ballot, subject)
        or ballot.closes_at is not None
        or may_vote(view._replace(inquiries=()), seat, ballot, now)
    )


def _may_decide(view: State, seat: Seat, ballot: Ballot, option: Seat | None = None) -> bool:
    """Whether its vote for this option, or for any, could make a majority or be the last one."""
    tally = ballot.tally()
    votes = max(tally.values(), default=0) if option is None else tally[option]
    seen = 0 if view.rules.secret_votes else votes
    return seen + 1 + (seat in view.doubled) >= ballot.majority or ballot.waiting_for == (seat,)


def may_withdraw(view: State, seat: Seat, ballot: Ballot) -> bool:
    """While computers hold back, one that stands on a leader may still think better of it."""
    return not view.rules.secret_votes and ballot.votes.get(seat) in ballot.leaders()


def _yet_to_open(view: State, ballot: Ballot, now: float) -> list[Seat]:
    if ballot.question is not Question.EXECUTE or _share(view, now) >= OPENINGS_END:
        return []
    speakers = [seat for seat in ballot.voters if seat in view.computers and seat not in view.silenced]
    if len(speakers) > OPENINGS_A_DAY:
        # They take turns by the day, but the town wants to hear whoever has claimed to be Cattani.
        first = view.round * OPENINGS_A_DAY % len(speakers)
        claimants = {c.by for c in view.claims if c.assertion is Assertion.CATTANI and c.round < view.round}
        speakers = sorted(speakers[first:] + speakers[:first], key=lambda seat: seat not in claimants)
    # A claim is no opening, or Cattani could be told from the others by having said less.
    spoken = {said.remark.speaker for said in floor.volunteered(view) if said.remark.point not in CLAIMS}
    return [seat for seat in speakers[:OPENINGS_A_DAY] if seat not in spoken and floor.has_room(view, seat)]


def _share(view: State, now: float) -> float:
    return (now - view.turn.began) / (view.turn.deadline - view.turn.began)
