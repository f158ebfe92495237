"""Computer players. A move follows from the seat's view, the time and the dice, and nothing is remembered.

`pace` decides from public facts whether to speak or vote now. Secrets only decide what is said or chosen.
"""

from random import Random

from bot.core.commands import Choose, Command
from bot.core.events import Seat
from bot.core.game import AnswerDue
from bot.games.mafiani.commands import Act, Speak, Vote
from bot.games.mafiani.computer import answers, debate, pace, partner, powers, voting
from bot.games.mafiani.computer.pace import pause
from bot.games.mafiani.remarks import Point
from bot.games.mafiani.state import Ballot, Question, State
from bot.games.mafiani.table import inquiries

__all__ = ["answer", "move", "next_answer", "pause"]


def move(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
    ballot = _next_ballot(view, seat)
    if ballot is None or view.paused_at is not None:
        return None
    if ballot.audience.public:
        return _in_public(view, seat, ballot, now, rng)
    if ballot.question is Question.KILL:
        if pace.dithers(view, ballot, now, rng):
            return None
        victim = partner.victim(view, seat, ballot, rng)
        return None if victim == ballot.votes.get(seat) else Choose(seat, ballot.id, victim)
    return None if seat in ballot.votes else Choose(seat, ballot.id, powers.use(view, seat, ballot, rng))


def next_answer(state: State, now: float) -> AnswerDue | None:
    """The mafia are answered at once, so that the town's answers never wait for theirs."""
    if (asked := state.consulted) and asked.computer in state.computers.intersection(state.gang):
        return AnswerDue(asked.computer, now)
    at = inquiries.next_answer(state, now) if state.inquiries else None
    return None if at is None else AnswerDue(inquiries.waiting(state)[0].computer, at)


def answer(view: State, seat: Seat, now: float, rng: Random) -> list[Command]:
    if view.consulted and view.consulted.computer == seat:
        return [partner.answer(view, view.consulted, rng)]
    speak, ballot = answers.answer(view, inquiries.waiting(view)[0], rng), view.ballots[0]
    subject = speak.remark.subject
    if speak.remark.point is Point.PROMISE and pace.may_keep_promise(view, seat, ballot, subject, now):
        return [speak, _vote(view, seat, ballot, subject)]
    return [speak]


def _next_ballot(view: State, seat: Seat) -> Ballot | None:
    """With every choice made, it goes on following its partners on a kill."""
    ballot = view.move_of(seat)
    if ballot is None or (seat not in ballot.votes and ballot.question is not Question.SUSPECT):
        return ballot
    kills = [each for each in view.ballots_of(seat) if each.question is Question.KILL]
    return next((each for each in kills if len(set(each.votes.values())) > 1), ballot)


def _in_public(view: State, seat: Seat, ballot: Ballot, now: float, rng: Random) -> Command | None:
    if view.led and view.turn.cut_short and now >= view.turn.deadline:
        # The narrator has ended the debate, so it is too late for anything but a vote that is still owed.
        owed = seat not in ballot.votes
        named = voting.named_today(view, seat, ballot)
        return _vote(view, seat, ballot, named or voting.choose(view, seat, ballot, rng)) if owed else None
    if cue := pace.cue(view, seat, ballot, now):
        return debate.speak(view, seat, ballot, cue, now, rng)
    holds_back = not pace.may_vote(view, seat, ballot, now)
    if holds_back and not pace.may_withdraw(view, seat, ballot):
        return None
    if not holds_back and (target := powers.shot_by_day(view, seat, ballot, rng)):
        return Act(seat, target)
    # It votes even if that changes nothing, so that whether it acts never follows from what it knows.
    option = voting.choose(view, seat, ballot, rng)
    if holds_back and ballot.tally()[option] + 1 + (seat in view.doubled) >= ballot.majority:
        option = ballot.votes[seat]
    return _vote(view, seat, ballot, *debate.as_it_votes(view, seat, ballot, option, now, rng))


def _vote(view: State, seat: Seat, ballot: Ballot, option: Seat, word: Speak | None = None) -> Vote:
    first = ballot.question is Question.EXECUTE and seat not in ballot.votes
    return Vote(seat, ballot.id, option, voting.suspect(view, seat, option) if first else None, word)
