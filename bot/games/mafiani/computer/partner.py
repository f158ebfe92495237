"""What a computer mafioso tells the people in its gang."""

from random import Random

from bot.core.events import Seat, only
from bot.games.mafiani.commands import Whisper
from bot.games.mafiani.computer import hunt
from bot.games.mafiani.remarks import Inquiry, Point, Remark, Topic
from bot.games.mafiani.state import Ballot, Phase, Question, State
from bot.games.mafiani.table import whispers


def answer(view: State, inquiry: Inquiry, rng: Random) -> Whisper:
    _, seat, topic, about = inquiry
    suspect = hunt.likeliest_cattani(view)
    cattani = Remark(seat, Point.SUSPECT_CATTANI if suspect else Point.NO_CATTANI, suspect or seat)
    if topic is Topic.CATTANI:
        return Whisper((cattani,))
    ballot, follow = _kill(view), Remark(seat, Point.FOLLOW, seat)
    # It follows a person's word like their vote, even against its lover, whom a refusal would give away.
    if about in ballot.options and not _has_a_persons_vote(view, ballot):
        return Whisper((Remark(seat, Point.WOULD_KILL, about), follow))
    target = victim(view, seat, ballot, rng) if ballot.options and about is None else None
    kill = [Remark(seat, Point.WOULD_KILL, target)] if target in view.alive else []
    return Whisper((*kill, *[cattani] * (topic is Topic.PLAN and about is None), follow))


def victim(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat:
    """It does as it has told the gang, until a person chooses."""
    planned = whispers.plan(view)
    if planned in ballot.options and ballot.id == _kill(view).id and not _has_a_persons_vote(view, ballot):
        return planned
    return hunt.victim(view, seat, ballot, rng)


def _has_a_persons_vote(view: State, ballot: Ballot) -> bool:
    return not view.computers.issuperset(ballot.votes)


def _kill(view: State) -> Ballot:
    """Tonight's first, or the one that is to come."""
    options = tuple(seat for seat in view.alive if seat not in view.living_mafia)
    coming = Ballot("", Question.KILL, view.round, Phase.MAFIA, only(*view.gang), view.gang, options, {})
    ballots = (*view.closed_ballots, *view.ballots) if view.is_night else ()
    return next((b for b in ballots if b.question is Question.KILL and b.round == view.round), coming)
