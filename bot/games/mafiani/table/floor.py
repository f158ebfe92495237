"""When a computer may speak. It depends on public facts alone, and leaves the channel to the people."""

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import by_day
from bot.games.mafiani.commands import Speak
from bot.games.mafiani.play import Play
from bot.games.mafiani.remarks import Point, Said
from bot.games.mafiani.state import Assertion, State
from bot.games.mafiani.table import claims
from bot.games.mafiani.turns import day

REMARKS_A_DAY = 12
REMARKS_A_SEAT = 2
# Beyond both limits, kept for answering people.
REPLIES_A_DAY = 3
# A channel takes five messages in five seconds. Remarks use two at most, and none around a turn's own.
SECONDS_APART = 3
QUIET_SECONDS = 5


def said_today(view: State) -> list[Said]:
    return [said for said in view.remarks[-REMARKS_A_DAY - REPLIES_A_DAY :] if said.round == view.round]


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
    return (claim_unanswered(view) or bool(challengers(view, seat))) and _has_room(view, seat, reply=True)


def _has_room(view: State, seat: Seat, *, reply: bool) -> bool:
    today = said_today(view)
    own = sum(said.remark.speaker == seat for said in today)
    return len(today) < REMARKS_A_DAY + REPLIES_A_DAY * reply and own < REMARKS_A_SEAT + reply


def is_free(view: State, seat: Seat, now: float) -> bool:
    if not view.is_debate or view.paused_at is not None or seat in view.silenced:
        return False
    ballot, today, elapsed = view.ballots[0], said_today(view), now - view.turn.began
    ends = min(view.turn.deadline, ballot.closes_at or view.turn.deadline)
    return (
        elapsed >= QUIET_SECONDS
        and ends - now >= QUIET_SECONDS
        and (_has_room(view, seat, reply=False) or owes_reply(view, seat))
        and not (today and today[-1].ballot == ballot.id and elapsed - today[-1].at < SECONDS_APART)
    )


def speak(play: Play, command: Speak) -> Refusal | None:
    """One remark is one message, whatever it puts on record."""
    state, seat = play.state, command.remark.speaker
    if seat not in state.computers or seat not in state.alive or not is_free(state, seat, play.now):
        return Refusal("cannot-claim")
    for assertion, about in command.claims:
        if refusal := claims.claim(play, seat, assertion, about, spoken=True):
            return refusal
    ballot = state.ballots[0]
    play.emit(e.Remarked(EVERYONE, command.remark, command.claims, ballot.id, play.now - state.turn.began))
    if command.remark.point is Point.MAYOR:
        if refusal := by_day.reveal(play, seat):
            return refusal
        day.watch_votes(play, ballot, play.state.ballots[0])
    return None
