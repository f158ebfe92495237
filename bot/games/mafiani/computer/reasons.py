"""The public fact that weighs most against a player, or for them. Every role gives the same one."""

from collections.abc import Iterator

from bot.core.events import Seat
from bot.games.mafiani.computer import belief
from bot.games.mafiani.computer.evidence import Clue, disproved, weigh
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.computer.pace import open_votes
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
    """Claims to be Cattani have no single factor in a belief. Theirs here only rank them among the rest."""
    facts = history(view)
    yield from (clue for clue in weigh(facts).clues[subject] if clue.reason.other != speaker)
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
