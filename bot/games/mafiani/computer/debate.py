"""What a computer says. Secrets decide its claims and whom it accuses; the rest either side could say."""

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

# From this liking for the crowd on, a character is content to agree.
FOLLOWER = 0.7
# The chance that an honest computer, and a mafioso, takes an occasion for such a remark. Occasions to plead
# and to doubt fall more often to the mafia, and the others to the town. A person is always answered.
TAKES_THE_OCCASION = {
    Point.PLEAD: (0.55, 0.38),
    Point.DOUBT: (0.85, 0.55),
    Point.BELIEVE: (0.6, 0.8),
    Point.DEFEND: (0.5, 0.85),
    Point.AGREE: (0.65, 0.8),
}


def speak(view: State, seat: Seat, ballot: Ballot, cue: Cue, now: float, rng: Random) -> Speak:
    if news := coming_out.announcement(view, seat, ballot, rng):
        return news
    # A second vote for a choice already made could end the day, so that waits for the nudge.
    may_reveal = by_day.may_reveal(view, seat) and (seat not in ballot.votes or view.turn.nudged)
    if may_reveal and (view.round > 2 or coming_out.in_danger(view, seat, ballot)):
        return Speak(Remark(seat, Point.MAYOR, seat))
    remark = None
    if cue is Cue.UNDER_FIRE:
        remark = _plea(view, seat, ballot)
    elif cue is Cue.CLAIM:
        remark = _answer(view, seat, ballot)
        if remark and _is_two_faced(view, remark, ballot):
            remark = None
    elif temperament(view, seat).protective:
        remark = _defence(view, seat, ballot)
    if remark and (remark.subject not in view.computers or _takes(view, seat, remark.point, rng)):
        return Speak(remark)
    return Speak(_accusation(view, seat, ballot, now, rng))


def _is_two_faced(view: State, remark: Remark, ballot: Ballot) -> bool:
    """To somebody whom it wants executed it says so again, or that it has changed its mind."""
    return remark.point is Point.BELIEVE and remark.subject == voting.shown_stance(
        view, remark.speaker, ballot
    )


def _takes(view: State, seat: Seat, point: Point, rng: Random) -> bool:
    return rng.random() < TAKES_THE_OCCASION[point][view.roles[seat].is_mafia]


def as_it_votes(
    view: State, seat: Seat, ballot: Ballot, option: Seat, now: float, rng: Random
) -> tuple[Seat, Speak | None]:
    """Its vote, and the word that goes with it. Until it can say that it has changed its mind, it has not."""
    named, standing = voting.named_today(view, seat, ballot), ballot.votes.get(seat)
    turns = named is not None and option not in (named, standing) and not view.rules.secret_votes
    unchanged = (standing or named or option) if turns else option
    if coming_out.is_pressed(view, seat, ballot) and floor.is_free(view, seat, now):
        news = coming_out.announcement(view, seat, ballot, rng)
        if news and news.remark.point is Point.COME_OUT:
            return unchanged, news
    if turns and floor.may_reconsider(view, seat, now):
        return option, Speak(_second_thought(view, seat, option, ballot))
    return unchanged, None


def _second_thought(view: State, seat: Seat, subject: Seat, ballot: Ballot) -> Remark:
    return Remark(seat, Point.RECONSIDER, subject, *reasons.against(view, seat, subject, ballot)[:1])


def _accusation(view: State, seat: Seat, ballot: Ballot, now: float, rng: Random) -> Remark:
    subject = voting.choose(view, seat, ballot, rng)
    if subject == NOBODY:
        appeal = voting.appeals(view, seat)
        subject = max(appeal, key=appeal.__getitem__)
    if (named := voting.named_today(view, seat, ballot)) not in (None, subject):
        if floor.may_reconsider(view, seat, now):
            return _second_thought(view, seat, subject, ballot)
        subject = named or subject
    today = [said.remark for said in floor.said_today(view)]
    given = [remark.reason for remark in today if remark[1:3] == (Point.ACCUSE, subject)]
    new = [reason for reason in reasons.against(view, seat, subject, ballot) if reason not in given]
    # The chief suspect cannot agree with the crowd. If all the others did, not to would be a sign of guilt.
    follows = temperament(view, seat).herd >= FOLLOWER and _takes(view, seat, Point.AGREE, rng)
    if given and follows and (not new or new[0].ground is Ground.SECONDED):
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
    # Whoever has a stake in the claim accuses its maker. A doubt from them would be one more from the mafia.
    if seat in cattani or history(view).word_of(claim.by).get(seat):
        return None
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
