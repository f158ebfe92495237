"""Whom a computer wants executed."""

from collections import defaultdict
from random import Random
from statistics import fmean

from bot.core.events import Seat
from bot.games.mafiani.abilities import circles
from bot.games.mafiani.commands import Suspicion
from bot.games.mafiani.computer import belief, hunt, third_sides, towns
from bot.games.mafiani.computer.history import is_last_chance
from bot.games.mafiani.computer.pace import open_votes
from bot.games.mafiani.computer.temperament import is_expert, temperament
from bot.games.mafiani.remarks import STANCES
from bot.games.mafiani.roles.factions import TOWN, Goal
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Ballot, Question, State, Status
from bot.games.mafiani.table import floor

# How far a whim can raise a suspect, for an expert and for a beginner.
WHIM = 0.3
BEGINNERS_WHIM = 1.5
# What an expert adds to its liking for the crowd: a town that splits its votes lets the mafia choose.
UNITY = 0.3
# A factor on a partner's appeal as a suspect while nobody else votes against him. A lone vote costs nothing,
# and most towns later take it for proof that the two are not partners.
DISTANCE = 1.1
# The mafia vote as one against a town that is at least this likely not to notice.
UNWATCHED = 0.6
# The power to which they then raise a player's guilt: what counts is where the votes are.
BLUNT = 0.1


def choose(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat:
    if (promised := floor.promise(view, seat, ballot)) is not None:
        return GUILTY if ballot.question is Question.TRY else promised
    appeal = appeals(view, seat)
    if ballot.question is Question.TRY:
        assert view.accused is not None
        return GUILTY if appeal[view.accused] >= 0.9 * fmean(appeal.values()) else INNOCENT

    character, expert, named = temperament(view, seat), is_expert(view), stance(view, seat, ballot)
    votes = _backers(view, seat, ballot)
    # The gang goes for whichever honest player can be had.
    herd = 10 if _closes_ranks(view, seat) else character.herd + UNITY * expert
    # Fresh whims at every look would have it change its vote for no reason.
    whim = 0.01 if named else WHIM if expert else BEGINNERS_WHIM

    def score(option: Seat) -> float:
        backing = 1 + herd * votes[option] / ballot.majority + character.stubbornness * (option == named)
        return appeal[option] * backing * (1 + whim * rng.random())

    others = (option for option in ballot.options if option not in (seat, NOBODY))
    return max(others, key=score, default=NOBODY)


def _backers(view: State, seat: Seat, ballot: Ballot) -> defaultdict[Seat, float]:
    """The others' votes. To an expert, that of a likely mafioso counts for little."""
    united, cast = _closes_ranks(view, seat), open_votes(view, ballot)
    doubts = belief.own(view, seat).mafia if is_expert(view) and not united else {}
    # A gang that took a partner's word only once it was a vote would be seen to change its mind.
    meant = {partner: named_today(view, partner, ballot) for partner in view.living_mafia} if united else {}
    votes: defaultdict[Seat, float] = defaultdict(float)
    for voter, target in ({partner: named for partner, named in meant.items() if named} | cast).items():
        votes[target] += (voter != seat) * (1 - doubts.get(voter, 0))
    return votes


def appeals(view: State, seat: Seat) -> dict[Seat, float]:
    """How much the seat would like to see each of the other living players dead, or say so."""
    chance, role = belief.own(view, seat).mafia, view.roles[seat]
    appeal = {other: chance[other] + 0.001 for other in view.alive if other != seat}
    for other, danger in third_sides.chances(view, seat).items():
        appeal[other] = min(1.001, appeal[other] + danger)
    if role.spec.goal is Goal.BE_EXECUTED:
        # Going after the most trusted is the way to the gallows.
        appeal = {other: 1.01 - value for other, value in appeal.items()}
    elif role.is_mafia:
        openly = _closes_ranks(view, seat)
        if openly and is_expert(view):
            appeal = {other: value**BLUNT for other, value in appeal.items()}
        passes_for_honest = is_expert(view) and not openly
        for partner in appeal.keys() & view.living_mafia:
            appeal[partner] *= _for_show(view, seat, partner) if passes_for_honest else 0.00001
    elif view.faction(seat) is not TOWN:
        appeal |= _own_ends(view, seat, appeal)
    return appeal | {lover: 0.0 for lover in view.lovers if lover in appeal}


def _for_show(view: State, seat: Seat, partner: Seat) -> float:
    ballots = (ballot for ballot in view.ballots if ballot.audience.public)
    votes = (vote for ballot in ballots for vote in open_votes(view, ballot).items())
    return 1 if any(target == partner and voter != seat for voter, target in votes) else DISTANCE


def _own_ends(view: State, seat: Seat, appeal: dict[Seat, float]) -> dict[Seat, float]:
    """A player of a third side hunts the mafia like anyone, but for these."""
    allies = {member: 0.0 for member in circles.members(view, seat) if member != seat}
    # High enough to lead its list, and too low to look like certainty.
    grudge = {
        other: 1.5 * max(appeal.values()) for other in view.ties(seat, Status.GRUDGE) if other in appeal
    }
    return allies | grudge


def suspect(view: State, seat: Seat, vote: Seat) -> Suspicion | None:
    """What it really thinks, for the debrief. A mafioso is looking for Cattani."""
    if view.roles[seat].is_mafia:
        target = hunt.likeliest_cattani(view)
        return None if target is None else Suspicion(target, None)
    chance = belief.own(view, seat).mafia
    others = [other for other in view.alive if other != seat]
    top = max(others, key=lambda other: (round(chance[other], 6), other == vote))
    return Suspicion(top, round(100 * chance[top]))


def stance(view: State, seat: Seat, ballot: Ballot) -> Seat | None:
    """Whom it has last named today, if they are on the ballot, or else whom it is voting for."""
    return named_today(view, seat, ballot) or ballot.votes.get(seat)


def shown_stance(view: State, seat: Seat, ballot: Ballot) -> Seat | None:
    """The same as far as the town can tell, which does not see a secret vote."""
    return named_today(view, seat, ballot) or open_votes(view, ballot).get(seat)


def named_today(view: State, seat: Seat, ballot: Ballot) -> Seat | None:
    for said in reversed(floor.said_today(view)):
        if said.remark.speaker == seat and said.remark.point in STANCES:
            return said.remark.subject if said.remark.subject in ballot.options else None
    return None


def _closes_ranks(view: State, seat: Seat) -> bool:
    """Whether a mafioso stops voting as an honest player would: to win today, or as nobody is watching."""
    if not view.roles[seat].is_mafia:
        return False
    if is_last_chance(len(view.alive), len(view.living_mafia)):
        return True
    return is_expert(view) and towns.aimless(view) > UNWATCHED
