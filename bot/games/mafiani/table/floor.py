"""When a computer may speak. It depends on public facts alone, and leaves the channel to the people."""

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import by_day
from bot.games.mafiani.commands import Speak
from bot.games.mafiani.play import Play
from bot.games.mafiani.remarks import Point, Said
from bot.games.mafiani.state import Assertion, Ballot, State
from bot.games.mafiani.table import claims, inquiries
from bot.games.mafiani.table.inquiries import QUIET_SECONDS
from bot.games.mafiani.table.inquiries import said_today as said_today
from bot.games.mafiani.turns import day

REMARKS_A_DAY = 12
REMARKS_A_SEAT = 2
# Beyond both limits, kept for answering people.
REPLIES_A_DAY = 3
# Beyond all three: the words with which a seat changes its mind. Answers to questions have their own limits.
CHANGES_OF_MIND_A_SEAT = 2


def volunteered(view: State) -> list[Said]:
    """Today's remarks that count towards the limits."""
    return [s for s in said_today(view) if s.answers is None and s.remark.point is not Point.RECONSIDER]


def promise(view: State, seat: Seat, ballot: Ballot) -> Seat | None:
    """Whom it has promised today to vote against, unless there has been news since: any new claim."""
    for said in reversed(view.remarks):
        if said.round != view.round or said.claims_heard < len(view.claims):
            break
        if said.remark.point is Point.PROMISE and said.remark.speaker == seat:
            subject = said.remark.subject
            return subject if subject in ballot.options or subject == view.accused else None
    return None


def challengers(view: State, seat: Seat) -> list[Seat]:
    """People who have called it mafia since it last spoke, or who vote against it and have had no answer."""
    if view.computers.issuperset(view.alive):
        return []
    own = [said for said in said_today(view) if said.remark.speaker == seat]
    named = [
        claim.by
        for claim in view.claims[own[-1].claims_heard if own else 0 :]
        if (claim.round, claim.assertion, claim.about) == (view.round, Assertion.MAFIA, seat)
    ]
    answered = {said.remark.subject for said in own if said.remark.point is Point.PLEAD}
    votes = {} if view.rules.secret_votes else view.ballots[0].votes
    voting = [voter for voter, target in votes.items() if target == seat and voter not in answered]
    return [other for other in (*named, *voting) if other not in view.computers]


def claim_unanswered(view: State) -> bool:
    """Today's latest claim is a person's, and no computer has spoken since."""
    if not view.claims or view.claims[-1].round != view.round or view.claims[-1].by in view.computers:
        return False
    return not view.remarks or view.remarks[-1].claims_heard < len(view.claims)


def owes_reply(view: State, seat: Seat) -> bool:
    """A person is waiting for an answer, and it has a remark left to give one."""
    if seat in view.silenced:
        return False
    return (claim_unanswered(view) or bool(challengers(view, seat))) and has_room(view, seat, reply=True)


def has_room(view: State, seat: Seat, *, reply: bool = False) -> bool:
    today = volunteered(view)
    own = sum(said.remark.speaker == seat for said in today)
    return len(today) < REMARKS_A_DAY + REPLIES_A_DAY * reply and own < REMARKS_A_SEAT + reply


def _is_clear(view: State, seat: Seat, now: float) -> bool:
    """Whether the channel has room for a remark that nobody has asked for."""
    if not view.is_debate or view.paused_at is not None or seat in view.silenced:
        return False
    ends = min(view.turn.deadline, view.ballots[0].closes_at or view.turn.deadline)
    return inquiries.free_from(view) <= now <= ends - QUIET_SECONDS and not inquiries.waiting(view)


def is_free(view: State, seat: Seat, now: float) -> bool:
    return _is_clear(view, seat, now) and (has_room(view, seat) or owes_reply(view, seat))


def may_reconsider(view: State, seat: Seat, now: float) -> bool:
    changes = sum(said.remark[:2] == (seat, Point.RECONSIDER) for said in said_today(view))
    return changes < CHANGES_OF_MIND_A_SEAT and _is_clear(view, seat, now)


def _has_the_floor(view: State, command: Speak, now: float) -> bool:
    seat = command.remark.speaker
    if (asked := command.answers) is not None:
        return inquiries.next_answer(view, now) == now and inquiries.waiting(view)[0] == asked
    return (may_reconsider if command.remark.point is Point.RECONSIDER else is_free)(view, seat, now)


def speak(play: Play, command: Speak) -> Refusal | None:
    """One remark is one message, whatever it puts on record."""
    state, seat = play.state, command.remark.speaker
    if seat not in state.computers or seat not in state.alive or not _has_the_floor(state, command, play.now):
        return Refusal("cannot-claim")
    for assertion, about in command.claims:
        if refusal := claims.claim(play, seat, assertion, about, spoken=True):
            return refusal
    ballot = state.ballots[0]
    seconds_in = play.now - state.turn.began
    play.emit(e.Remarked(EVERYONE, command.remark, command.claims, ballot.id, seconds_in, command.answers))
    if command.remark.point is Point.MAYOR:
        if refusal := by_day.reveal(play, seat):
            return refusal
        day.watch_votes(play, ballot, play.state.ballots[0])
    return None
