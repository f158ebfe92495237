"""What a computer answers the town. Public facts and the dice pick the kind of answer, for every role alike.

As in the debate, secrets decide only whom it names and what it puts on record.
"""

from dataclasses import replace
from random import Random

from bot.core.events import Seat
from bot.games.mafiani.commands import Speak
from bot.games.mafiani.computer import belief, coming_out, pace, reasons, voting
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.computer.temperament import temperament
from bot.games.mafiani.remarks import STANCES, Ground, Inquiry, Point, Reason, Remark, Topic
from bot.games.mafiani.state import NOBODY, Ballot, Question, State
from bot.games.mafiani.table import floor

# It may be talked into a suspect who looks at least this guilty beside the likeliest one.
PLAUSIBLE = 0.7
# Its chance to go along then: at the least, and what each unit of its liking for the crowd adds.
WILLING = 0.35
WILLING_BY_HERD = 0.5
# It speaks up for somebody who looks at most this guilty beside the likeliest suspect.
UNLIKELY = 0.5


def answer(view: State, inquiry: Inquiry, rng: Random) -> Speak:
    asker, seat, topic, about = inquiry
    ballot = _ballots_of_names(view)[0]
    under_fire = about == seat and topic is not Topic.WHY
    if (topic is Topic.CLAIM or under_fire) and (news := coming_out.announcement(view, seat, ballot, rng)):
        return replace(news, answers=inquiry)
    if topic is Topic.CLAIM:
        on_record = any(claim.by == seat for claim in view.claims)
        remark = Remark(seat, Point.STAND_BY if on_record else Point.NO_CLAIM, seat)
    elif under_fire:
        remark = Remark(seat, Point.PLEAD, asker, reasons.in_favour(view, seat, seat))
    elif topic is Topic.WHY:
        remark = _explanation(view, seat, about, ballot)
    elif about is None or topic is Topic.SUSPECT:
        remark = _opinion(view, seat, about, ballot, rng)
    elif _is_persuaded(view, seat, asker, about, ballot, rng):
        point = Point.PROMISE if topic is Topic.VOTE else Point.AGREE
        remark = Remark(seat, point, about, _reason(view, seat, about, ballot))
    elif topic is Topic.VOTE or _guilt(view, seat, about) <= UNLIKELY:
        point = Point.REFUSE if topic is Topic.VOTE else Point.DEFEND
        remark = Remark(seat, point, about, reasons.in_favour(view, seat, about))
    else:
        remark = _suspicion(view, seat, ballot, rng)
    return Speak(remark, answers=inquiry)


def _ballots_of_names(view: State) -> list[Ballot]:
    """The town's, newest first. A trial's has only a yes and a no."""
    ballots = reversed((*view.closed_ballots, *view.ballots))
    return [ballot for ballot in ballots if ballot.question in (Question.EXECUTE, Question.RUNOFF)]


def _shown_stance(view: State, seat: Seat, ballot: Ballot) -> Seat | None:
    """The ballot may be a closed one, and its target dead since."""
    stance = voting.shown_stance(view, seat, ballot)
    return stance if stance in view.alive else None


def _opinion(view: State, seat: Seat, about: Seat | None, ballot: Ballot, rng: Random) -> Remark:
    """Asked about somebody whom it cannot clear, it says whom it suspects most."""
    open_question = about in view.alive and about != _shown_stance(view, seat, ballot)
    if about and open_question and _guilt(view, seat, about) <= UNLIKELY:
        return Remark(seat, Point.DEFEND, about, reasons.in_favour(view, seat, about))
    return _suspicion(view, seat, ballot, rng)


def _suspicion(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Remark:
    subject = _shown_stance(view, seat, ballot) or voting.choose(view, seat, ballot, rng)
    if subject == NOBODY or subject not in view.alive:
        appeal = voting.appeals(view, seat)
        subject = max(appeal, key=appeal.__getitem__)
    return Remark(seat, Point.SUSPECT, subject, _reason(view, seat, subject, ballot))


def _explanation(view: State, seat: Seat, about: Seat | None, today: Ballot) -> Remark:
    """Of the vote that is asked about, or else of the latest thing that it has held against anybody."""
    cast = [(ballot, pace.open_votes(view, ballot).get(seat)) for ballot in _ballots_of_names(view)]
    votes = [(ballot, target) for ballot, target in cast if target is not None and target in view.seats]
    stance = _shown_stance(view, seat, today)
    meant = about if about in (stance, *(target for _, target in votes)) else None
    meant = meant or stance or next((target for _, target in votes), None)
    if meant is None:
        return Remark(seat, Point.NO_VOTE, seat)
    ballot = next((ballot for ballot, target in votes if target == meant), None)
    if ballot is not None and ballot.round == view.round and meant in view.alive:
        return Remark(seat, Point.EXPLAIN, meant, _reason(view, seat, meant, ballot))
    if ballot is None or meant == stance:
        return Remark(seat, Point.SUSPECT, meant, _reason(view, seat, meant, today))
    # What has come to light since cannot have been its reason, and a vote of that day is no longer standing.
    passing = (Ground.SECONDED, Ground.VOTES_FOR_ME)
    given = (reason for reason in _given(view, seat, meant, ballot.round) if reason.ground not in passing)
    return Remark(seat, Point.EXPLAIN, meant, next(given, Reason()))


def _given(view: State, seat: Seat, subject: Seat, day: int) -> list[Reason]:
    own = (said.remark for said in view.remarks if said.round == day and said.remark.speaker == seat)
    against = (remark for remark in own if remark.subject == subject and remark.point in STANCES)
    return [remark.reason for remark in against if remark.reason.ground is not Ground.NONE]


def _reason(view: State, seat: Seat, subject: Seat, ballot: Ballot) -> Reason:
    """The one that it has given already, while that holds. It has not followed a vote cast after its own."""
    order = list(pace.open_votes(view, ballot))
    later = order[order.index(seat) :] if seat in order and ballot.votes[seat] == subject else []
    holding = [
        reason
        for reason in reasons.against(view, seat, subject, ballot)
        if reason.ground is not Ground.SECONDED or reason.other not in later
    ]
    given = [reason for reason in _given(view, seat, subject, view.round) if reason in holding]
    return next(iter(given + holding), Reason())


def _guilt(view: State, seat: Seat, subject: Seat) -> float:
    """As a share of the likeliest suspect's, by all that the seat has let on."""
    mafia = belief.outward(view, seat).mafia
    return mafia[subject] / (max(mafia[other] for other in view.alive if other != seat) or 1)


def _is_persuaded(view: State, seat: Seat, asker: Seat, subject: Seat, ballot: Ballot, rng: Random) -> bool:
    if _shown_stance(view, seat, ballot) == subject:
        return True
    word = history(view).word_of(seat)
    found = [other for other in ballot.options if word.get(other)]
    if subject in word or found:
        return subject in found and floor.promise(view, seat, ballot) is None
    # Asking again changes nothing until there is news.
    fresh = (said for said in floor.said_today(view) if said.claims_heard == len(view.claims))
    has_declined = any(
        said.remark.speaker == seat
        and said.remark.point not in (Point.AGREE, Point.PROMISE)
        and (
            (said.answers and said.answers.about == subject and said.answers.topic is Topic.VOTE)
            or said.remark[1:3] == (Point.DEFEND, subject)
        )
        for said in fresh
    )
    guilt = _guilt(view, seat, subject)
    if has_declined or floor.promise(view, seat, ballot) or guilt < PLAUSIBLE:
        return False
    if guilt < _guilt(view, seat, asker) - 0.1:
        return False
    willing = rng.random() < WILLING + WILLING_BY_HERD * temperament(view, seat).herd
    # To promise a lover's death would be to promise its own. The refusal passes for one of the dice's.
    return willing and subject not in view.lovers
