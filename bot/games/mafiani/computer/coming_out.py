"""When a computer claims to be Cattani, truly or not, and what it then reports."""

from random import Random

from bot.core.events import Seat
from bot.games.mafiani.commands import Speak
from bot.games.mafiani.computer import belief, insight, pace, voting
from bot.games.mafiani.computer.history import History, history, is_last_chance
from bot.games.mafiani.computer.temperament import is_expert, temperament
from bot.games.mafiani.remarks import Point, Remark
from bot.games.mafiani.roles.factions import Goal
from bot.games.mafiani.state import Assertion, Ballot, Side, State, Status
from bot.games.mafiani.table.claims import CLAIMS_A_DAY

# The chance of a false claim at one opportunity: when cornered, after another's, when one execution would
# win, and unasked.
BLUFF_CORNERED = 0.08
BLUFF_SECOND = 0.003
BLUFF_TO_WIN = 0.15
BLUFF_UNASKED = 0.01
JESTERS_BLUFF = 0.35
# That a bluffer names a mafioso, which the next execution may prove false.
NAMES_ONE = 0.75
# An expert Cattani comes out once he can place this share of the living, himself included. A mafioso whom he
# has found counts for more than one.
ENOUGH = 0.4
FIND = 1.5
# The chance of a false tip at one turn to speak, and how sure an honest player must be of a true one.
FALSE_TIP = 0.06
WORTH_A_TIP = 0.75


def claims(view: State, seat: Seat, ballot: Ballot, rng: Random) -> tuple[tuple[Assertion, Seat], ...]:
    """What it puts on record now. Mostly nothing."""
    facts, role = history(view), view.roles[seat]
    out, told = seat in facts.claimants(), facts.word_of(seat)
    if insight.asks_as_cattani(view, seat):
        if not out and not _time_to_tell(view, seat, ballot, facts):
            return ()
        news = {about: side is Side.MAFIA for about, side in view.findings.items() if about not in told}
    elif (role.is_mafia or role.spec.goal is Goal.BE_EXECUTED) and (
        out or _dares(view, seat, ballot, facts, rng)
    ):
        news = _invent(view, seat, facts, rng)
    else:
        news, out = _tips(view, seat, facts, rng), True
    first = () if out else ((Assertion.CATTANI, seat),)
    reports = [
        (Assertion.MAFIA if news[about] else Assertion.HONEST, about)
        for about in sorted(news, key=lambda about: (about not in view.alive, not news[about], about))
    ]
    room = CLAIMS_A_DAY - sum(claim.round == view.round and claim.by == seat for claim in view.claims)
    return (*first, *reports)[:room]


def announcement(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Speak | None:
    """The remark that puts its claims on record, if it has any."""
    if not (made := claims(view, seat, ballot, rng)):
        return None
    later = Point.REPORT if seat in history(view).claimants() else Point.TIP
    return Speak(Remark(seat, Point.COME_OUT if made[0][0] is Assertion.CATTANI else later, seat), made)


def in_danger(view: State, seat: Seat, ballot: Ballot) -> bool:
    # Where the votes are scattered, two can be enough.
    enough = 2 * ballot.tally()[seat] >= ballot.majority or len(ballot.waiting_for) < 2
    return (enough and seat in ballot.leaders()) or bool(pace.accusers(view, seat))


def is_pressed(view: State, seat: Seat, ballot: Ballot) -> bool:
    """Whether a claim to be Cattani, true or false, could not wait for its next turn to speak."""
    claimants = history(view).claimants()
    return seat not in claimants and (view.round in claimants.values() or in_danger(view, seat, ballot))


def _tips(view: State, seat: Seat, facts: History, rng: Random) -> dict[Seat, bool]:
    """Whom it names with no claim to be Cattani: a mafioso whom it has found, or somebody to be rid of."""
    if not (facts.informers and facts.nights):
        return {}
    told = facts.word_of(seat)
    untold = [other for other in view.alive if other not in (seat, *told, *view.revealed, *view.lovers)]
    if view.roles[seat].is_mafia or view.ties(seat, Status.GRUDGE):
        if told or not untold or rng.random() >= FALSE_TIP * temperament(view, seat).nerve:
            return {}
        target = max(untold, key=voting.appeals(view, seat).__getitem__)
        return {} if target in view.living_mafia else {target: True}
    if not view.reports:
        return {}
    own, outward = belief.own(view, seat).mafia, belief.outward(view, seat).mafia
    return {other: True for other in untold if own[other] > WORTH_A_TIP and own[other] > outward[other] + 0.1}


def _time_to_tell(view: State, seat: Seat, ballot: Ballot, facts: History) -> bool:
    """Coming out costs him his life, so it waits until it buys something."""
    living = [side for about, side in view.findings.items() if about in view.alive]
    found, left = living.count(Side.MAFIA), facts.mafia_count - len(facts.mafia)
    if in_danger(view, seat, ballot):
        return True
    if not is_expert(view):
        return found > 0 or len(living) > 1
    impostor = any(claimant in view.alive for claimant in facts.claimants())
    # With somebody to save him he risks little.
    decisive = found >= left or (found and facts.savers)
    worth = 1 + len(living) + (FIND - 1) * found
    return bool(
        impostor or decisive or is_last_chance(len(view.alive), left) or worth > ENOUGH * len(view.alive)
    )


def _dares(view: State, seat: Seat, ballot: Ballot, facts: History, rng: Random) -> bool:
    if facts.dead_cattani is not None or not (facts.nights and facts.askers) or seat in view.revealed:
        return False
    if view.roles[seat].spec.goal is Goal.BE_EXECUTED:
        return rng.random() < JESTERS_BLUFF
    claimants = facts.claimants()
    # One impostor to a gang is enough, and a claimant who died honest is past contradicting.
    if not is_expert(view) or any(other in view.living_mafia or other in facts.honest for other in claimants):
        return False
    if in_danger(view, seat, ballot):
        chance = BLUFF_CORNERED
    elif claimants:
        chance = BLUFF_SECOND
    elif is_last_chance(len(view.alive), len(view.living_mafia)):
        chance = BLUFF_TO_WIN * (2 * len(view.living_mafia) < len(view.alive))
    else:
        chance = BLUFF_UNASKED
    return rng.random() < chance * temperament(view, seat).nerve


def _invent(view: State, seat: Seat, facts: History, rng: Random) -> dict[Seat, bool]:
    """One finding for each night, as the real one has, and never more mafiosi than there can be."""
    told = facts.word_of(seat)
    owed = facts.nights - len(told)
    if owed <= 0:
        return {}
    appeal, rivals = voting.appeals(view, seat), belief.public(view).cattani
    untold = [
        other for other in view.seats if other != seat and other not in told and other not in facts.mafia
    ]
    gang = view.living_mafia
    targets = [other for other in untold if other in appeal and other not in (*gang, *facts.honest, *rivals)]
    named = facts.mafia | {about for about, mafia in told.items() if mafia}
    news = {}
    if targets and len(named) < facts.mafia_count and rng.random() < NAMES_ONE:
        news[max(targets, key=lambda other: appeal[other] * rng.uniform(1, 1.2))] = True
    rest = [other for other in untold if other not in news and other not in rivals]
    # Clearing more of the living would leave no room for the mafiosi who are known to be among them.
    spare = sum(told.get(other) is not False for other in appeal) - (facts.mafia_count - len(facts.mafia))
    for other in rng.sample(rest, len(rest)):
        if len(news) < owed and (other not in appeal or spare > 0):
            news[other] = False
            spare -= other in appeal
    return news
