"""The public fact that weighs most against a player, or for them. Every role gives the same one."""

from collections.abc import Iterator

from bot.core.events import Seat
from bot.games.mafiani.computer import belief
from bot.games.mafiani.computer.evidence import Clue, disproved, hearsay, seen
from bot.games.mafiani.computer.history import History, history
from bot.games.mafiani.computer.pace import open_votes
from bot.games.mafiani.computer.signs import BETRAYALS, Sign
from bot.games.mafiani.remarks import Ground, Reason
from bot.games.mafiani.state import Ballot, State


def against(view: State, speaker: Seat, subject: Seat, ballot: Ballot) -> list[Reason]:
    """The weightiest first."""
    clues = [clue for clue in _clues(view, speaker, subject) if clue.factor > 1]
    votes = open_votes(view, ballot)
    if votes.get(subject) == speaker:
        clues.append(Clue(1.02, Reason(Ground.VOTES_FOR_ME)))
    # A person's lead is worth more of a mention than another computer's.
    backers = [
        voter for voter, target in votes.items() if target == subject and voter not in (speaker, subject)
    ]
    clues += [
        Clue(1.01 if voter in view.computers else 1.1, Reason(Ground.SECONDED, voter)) for voter in backers
    ]
    return [clue.reason for clue in sorted(clues, key=lambda clue: -clue.factor)]


def in_favour(view: State, speaker: Seat, subject: Seat) -> Reason:
    clues = [clue for clue in _clues(view, speaker, subject) if clue.factor < 1]
    return min(clues, key=lambda clue: clue.factor).reason if clues else Reason()


def _clues(view: State, speaker: Seat, subject: Seat) -> Iterator[Clue]:
    """Their factors only rank them, and tell for from against."""
    facts = history(view)
    yield from _from_votes(facts, speaker, subject)
    yield from (c for seat, c in hearsay(facts) if seat == subject and c.reason.other != speaker)
    claimants, trust, word = facts.claimants(), belief.outward(view, speaker).cattani, facts.word_of(subject)
    for claimant in claimants:
        said = facts.word_of(claimant).get(subject)
        if said is not None and claimant != speaker and trust[claimant] > 0.3:
            weight = 1 + 10 * trust[claimant]
            ground = Ground.NAMED if said else Ground.CLEARED
            yield Clue(weight if said else 1 / weight, Reason(ground, claimant))
    if facts.word_of(speaker).get(subject):
        yield Clue(50, Reason(Ground.FOUND))
    if word.get(speaker):
        yield Clue(20 if subject in claimants else 1.05, Reason(Ground.NAMES_ME))
    if subject not in claimants:
        return
    yield from (Clue(30, Reason(Ground.CAUGHT_OUT, about)) for about in disproved(facts, word))
    rivals = [other for other in claimants if other not in (subject, speaker, *facts.mafia)]
    yield from (Clue(5 + trust[rival], Reason(Ground.RIVAL, rival)) for rival in rivals)
    if claimants[subject] < facts.day:
        yield Clue(3, Reason(Ground.UNHARMED))
    if len(claimants) == 1:
        yield Clue(0.2, Reason(Ground.UNCONTESTED))
    for death in facts.deaths:
        called = [c.round for c in facts.claims if (c.by, c.about) == (subject, death.seat)]
        if (
            death.seat in facts.mafia
            and word.get(death.seat)
            and called[-1] <= death.round - (not death.by_day)
        ):
            yield Clue(0.05, Reason(Ground.PROVED_RIGHT, death.seat))


def _from_votes(facts: History, speaker: Seat, subject: Seat) -> Iterator[Clue]:
    """It holds no vote against anybody that it has cast too."""
    record = seen(facts)
    deeds = {seat: [(s, o) for s, by, o in record.players if by == seat and o] for seat in (speaker, subject)}
    wronged = {seat: {o for s, o in own if s is Sign.VOTED_HONEST} for seat, own in deeds.items()}
    if len(wronged[subject]) > len(wronged[speaker]) and not wronged[subject] & wronged[speaker]:
        times = len(wronged[subject])
        yield Clue(1.25**times, Reason(Ground.VOTED_HONEST, times=times))
    for sign, other in deeds[subject]:
        if sign is Sign.SPARED_MAFIOSO and (sign, other) not in deeds[speaker]:
            yield Clue(1.3, Reason(Ground.SPARED_MAFIOSO, other))
        elif sign is Sign.VICTIMS_SUSPECT:
            yield Clue(1.2, Reason(Ground.VICTIMS_SUSPECT, other))
    for sign, one, other in record.pairs:
        if (
            sign in BETRAYALS
            and subject in (one, other)
            and not facts.mafia.isdisjoint({one, other} - {subject})
        ):
            reason = (
                Reason(Ground.VOTED_MAFIOSO, other) if one == subject else Reason(Ground.MAFIAS_TARGET, one)
            )
            yield Clue(0.7 if sign is Sign.BETRAYED_LATE else 0.3, reason)
    for mafioso in sorted(facts.mafia - {subject}) if facts.expert else ():
        ballots = [votes for ballot in facts.ballots if mafioso in (votes := dict(ballot.votes))]
        alike = [votes for votes in ballots if votes.get(subject) == votes[mafioso]]
        if alike and all(votes.get(speaker) != votes[mafioso] for votes in alike):
            yield Clue(1.4 ** len(alike), Reason(Ground.VOTED_ALIKE, mafioso, len(alike)))
