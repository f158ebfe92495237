"""What a computer says. Secrets decide only its claims and whom it accuses; the rest anyone could say."""

from random import Random

from bot.core.events import Seat
from bot.games.mafiani.abilities import by_day
from bot.games.mafiani.commands import Speak
from bot.games.mafiani.computer import belief, coming_out, pace, reasons, voting
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.computer.pace import Cue
from bot.games.mafiani.computer.temperament import temperament
from bot.games.mafiani.remarks import Ground, Point, Reason, Remark
from bot.games.mafiani.state import NOBODY, Assertion, Ballot, State
from bot.games.mafiani.table import floor


def speak(view: State, seat: Seat, ballot: Ballot, cue: Cue, rng: Random) -> Speak:
    if claims := coming_out.claims(view, seat, ballot, rng):
        later = Point.REPORT if seat in history(view).claimants() else Point.TIP
        point = Point.COME_OUT if claims[0][0] is Assertion.CATTANI else later
        return Speak(Remark(seat, point, seat), claims)
    # A second vote for a choice already made could end the day, so that waits for the nudge.
    may_reveal = by_day.may_reveal(view, seat) and (seat not in ballot.votes or view.turn.nudged)
    if may_reveal and (view.round > 2 or coming_out.in_danger(view, seat, ballot)):
        return Speak(Remark(seat, Point.MAYOR, seat))
    remark = None
    if cue is Cue.UNDER_FIRE:
        remark = _plea(view, seat, ballot)
    elif cue is Cue.CLAIM:
        remark = _answer(view, seat, ballot)
    elif temperament(view, seat).protective:
        remark = _defence(view, seat, ballot)
    return Speak(remark or _accusation(view, seat, ballot, rng))


def _accusation(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Remark:
    subject = voting.choose(view, seat, ballot, rng)
    if subject == NOBODY:
        appeal = voting.appeals(view, seat)
        subject = max(appeal, key=appeal.__getitem__)
    today = [said.remark for said in floor.said_today(view)]
    given = [remark.reason for remark in today if remark[1:3] == (Point.ACCUSE, subject)]
    new = [reason for reason in reasons.against(view, seat, subject, ballot) if reason not in given]
    if given and (not new or new[0].ground is Ground.SECONDED):
        return Remark(seat, Point.AGREE, subject)
    return Remark(seat, Point.ACCUSE, subject, *new[:1])


def _plea(view: State, seat: Seat, ballot: Ballot) -> Remark:
    """Its subject is the accuser, a person for choice."""
    voters = [voter for voter, target in pace.open_votes(view, ballot).items() if target == seat != voter]
    accusers = floor.challengers(view, seat) or pace.accusers(view, seat) or voters
    accuser = min(accusers, key=lambda other: other in view.computers)
    return Remark(seat, Point.PLEAD, accuser, reasons.in_favour(view, seat, seat))


def _answer(view: State, seat: Seat, ballot: Ballot) -> Remark | None:
    claim = pace.news(view)
    assert claim is not None
    mafia, cattani = belief.outward(view, seat)
    if claim.by in cattani:
        if cattani[claim.by] > 0.5:
            return Remark(seat, Point.BELIEVE, claim.by, reasons.in_favour(view, seat, claim.by))
        return Remark(seat, Point.DOUBT, claim.by, _misgiving(view, seat, claim.by, ballot))
    if claim.about == seat or claim.about not in view.alive:
        return None
    suspected = mafia[claim.about] >= _typical(view, seat)
    if suspected != (claim.assertion is Assertion.MAFIA):
        return Remark(seat, Point.DOUBT, claim.by, _misgiving(view, seat, claim.by, ballot))
    return Remark(seat, Point.BELIEVE, claim.by, reasons.in_favour(view, seat, claim.by))


def _misgiving(view: State, seat: Seat, subject: Seat, ballot: Ballot) -> Reason:
    against = reasons.against(view, seat, subject, ballot)
    return next((reason for reason in against if reason.ground is not Ground.SECONDED), Reason())


def _defence(view: State, seat: Seat, ballot: Ballot) -> Remark | None:
    """For somebody under suspicion whom the facts speak for, unless that has been said."""
    today = [said.remark for said in floor.said_today(view)]
    accused = {
        *pace.open_votes(view, ballot).values(),
        *(r.subject for r in today if r.point is Point.ACCUSE),
    }
    accused -= {seat, NOBODY, *(remark.subject for remark in today if remark.point is Point.DEFEND)}
    mafia = belief.outward(view, seat).mafia
    for subject in sorted(accused):
        if mafia[subject] < 0.8 * _typical(view, seat):
            reason = reasons.in_favour(view, seat, subject)
            if reason.ground is not Ground.NONE:
                return Remark(seat, Point.DEFEND, subject, reason)
    return None


def _typical(view: State, seat: Seat) -> float:
    mafia = belief.outward(view, seat).mafia
    return sum(mafia[other] for other in view.alive) / (len(view.alive) - 1)
