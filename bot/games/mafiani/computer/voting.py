"""Whom a computer wants executed."""

from collections import Counter
from random import Random
from statistics import fmean

from bot.core.events import Seat
from bot.games.mafiani.abilities import circles
from bot.games.mafiani.commands import Suspicion
from bot.games.mafiani.computer import belief, hunt, insight
from bot.games.mafiani.computer.pace import open_votes
from bot.games.mafiani.computer.temperament import is_expert, temperament
from bot.games.mafiani.remarks import Point
from bot.games.mafiani.roles.factions import TOWN, Goal
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Ballot, Question, State, Status
from bot.games.mafiani.table import floor

# How far a whim can raise a suspect, for an expert and for a beginner.
WHIM = 0.3
BEGINNERS_WHIM = 1.5
# What is left of a partner's appeal as a suspect, and the suspicion beyond which he is given up.
LOYALTY = 0.85
LOST_CAUSE = 0.7


def choose(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat:
    appeal = appeals(view, seat)
    if ballot.question is Question.TRY:
        assert view.accused is not None
        return GUILTY if appeal[view.accused] >= 0.9 * fmean(appeal.values()) else INNOCENT

    character, stance = temperament(view, seat), _stance(view, seat, ballot)
    votes = Counter(target for voter, target in open_votes(view, ballot).items() if voter != seat)
    # The gang goes for whichever honest player can be had.
    herd = 10 if _can_win_today(view, seat) else character.herd
    # Fresh whims at every look would have it change its vote for no reason.
    whim = 0.01 if stance else WHIM if is_expert(view) else BEGINNERS_WHIM

    def score(option: Seat) -> float:
        backing = 1 + herd * votes[option] / ballot.majority + character.stubbornness * (option == stance)
        return appeal[option] * backing * (1 + whim * rng.random())

    others = (option for option in ballot.options if option not in (seat, NOBODY))
    return max(others, key=score, default=NOBODY)


def appeals(view: State, seat: Seat) -> dict[Seat, float]:
    """How much the seat would like to see each of the other living players dead, or say so."""
    chance, role = belief.own(view, seat).mafia, view.roles[seat]
    appeal = {other: chance[other] + 0.001 for other in view.alive if other != seat}
    for other, danger in insight.menace(view, seat).items():
        appeal[other] = min(1.001, appeal[other] + danger)
    if role.spec.goal is Goal.BE_EXECUTED:
        # Going after the most trusted is the way to the gallows.
        appeal = {other: 1.01 - value for other, value in appeal.items()}
    elif role.is_mafia:
        sacrifices = is_expert(view) and not _can_win_today(view, seat)
        for partner in view.living_mafia:
            if partner != seat and not (sacrifices and chance[partner] > LOST_CAUSE):
                appeal[partner] *= LOYALTY if sacrifices else 0.00001
    elif view.faction(seat) is not TOWN:
        appeal |= _own_ends(view, seat, appeal)
    return appeal | {lover: 0.0 for lover in view.lovers if lover in appeal}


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


def _stance(view: State, seat: Seat, ballot: Ballot) -> Seat | None:
    """Whom it has accused on this ballot, or else is voting for."""
    for said in reversed(floor.said_today(view)):
        if said.remark[:2] in ((seat, Point.ACCUSE), (seat, Point.AGREE)) and said.ballot == ballot.id:
            return said.remark.subject
    return ballot.votes.get(seat)


def _can_win_today(view: State, seat: Seat) -> bool:
    """One honest player executed and one murdered, and the mafia can no longer be outvoted."""
    return view.roles[seat].is_mafia and len(view.alive) <= 2 * len(view.living_mafia) + 2
