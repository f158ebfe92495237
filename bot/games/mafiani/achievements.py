"""What a finished game has earned each seat."""

from collections.abc import Callable, Iterable

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.history import Step, is_cattani, knows_as_partner
from bot.games.mafiani.roles.factions import TOWN, Goal
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Assertion, Ballot, Cause, Death, Question, Role, Side, State, Status

_RESCUES = {Effect.PROTECT, Effect.ANTIDOTE, Effect.GUARD}
_RESCUED = (e.Fate.PROTECTED, e.Fate.CURED, e.Fate.GUARDED)


class Past:
    """What the final state no longer shows, since roles and sides can change."""

    def __init__(self, history: Iterable[Step]) -> None:
        # The game as each ballot closed.
        self.at: dict[str, State] = {}
        # Each Cattani who was rightly told "mafia", with the night and the mafioso.
        self.finds: list[tuple[Seat, int, Seat]] = []
        # Who knowingly posed as Cattani, and for which side.
        self.poses: set[tuple[Seat, Side]] = set()
        self.rescuers: set[Seat] = set()
        for then, event, _ in history:
            match event:
                case e.BallotClosed():
                    self.at[event.ballot] = then
                case e.Answered(asker=asker, suspect=suspect, side=Side.MAFIA):
                    if is_cattani(then, asker) and then.roles[suspect].is_mafia:
                        self.finds.append((asker, then.round, suspect))
                case e.Claimed(by=by, assertion=Assertion.CATTANI):
                    if not is_cattani(then, by) and then.roles[by].card is not Role.CATTANI:
                        self.poses.add((by, then.side(by)))
                case e.Resolved():
                    self.rescuers.update(_rescuers(event))


def _rescuers(night: e.Resolved) -> Iterable[Seat]:
    saved = {hit.target for hit in night.hits if hit.harm is e.Harm.MAFIA and hit.fate in _RESCUED}
    saved -= {hit.target for hit in night.hits if hit.fate is e.Fate.DIED}
    for deed in night.deeds:
        rescues = deed.question.ability and _RESCUES.intersection(deed.question.ability.effects)
        if rescues and not deed.blocked and saved.intersection(deed.reached):
            yield deed.actor


class _Game:
    """One seat's game."""

    def __init__(self, end: State, past: Past, seat: Seat) -> None:
        self.end, self.past, self.seat, self.role = end, past, seat, end.roles[seat]
        self.mafia = {each for each in end.seats if end.roles[each].is_mafia}
        self.deaths = end.undone + end.deaths
        self.fallen = {death.seat for death in self.deaths}
        self.is_mafia, self.won, self.lived = seat in self.mafia, seat in end.winners, seat not in self.fallen
        self.with_town, self.is_cattani = end.faction(seat) is TOWN, is_cattani(end, seat)
        self.death = next((death for death in end.deaths if death.seat == seat), None)
        self.executed = {d.round: d.seat for d in self.deaths if d.cause is Cause.EXECUTION}
        self.days = self.ballots(Question.EXECUTE)

    def ballots(self, question: Question) -> list[Ballot]:
        return [ballot for ballot in self.end.closed_ballots if ballot.question is question]

    def hit(self, ballot: Ballot) -> bool:
        """Whether the seat chose somebody who was a mafioso then."""
        return ballot.votes.get(self.seat) in self.past.at[ballot.id].living_mafia

    def aim(self, question: Question) -> list[bool]:
        return [self.hit(ballot) for ballot in self.ballots(question) if self.seat in ballot.votes]

    def found(self) -> dict[int, Seat]:
        return {night: suspect for asker, night, suspect in self.past.finds if asker == self.seat}

    def backed(self, ballot: Ballot) -> list[Seat]:
        """All who stood on the mafioso that the seat voted for, in the order in which they came."""
        target = ballot.votes.get(self.seat)
        return [voter for voter, other in ballot.votes.items() if other == target] if self.hit(ballot) else []

    def murdered(self) -> list[Death]:
        return [death for death in self.deaths if death.cause is Cause.NIGHT]

    def cattanis(self) -> set[Seat]:
        return {seat for seat in self.end.seats if self.end.roles[seat] is Role.CATTANI}


def _first_stone(g: _Game) -> bool:
    convicted = (b for b in g.days if g.executed.get(b.round) == b.votes.get(g.seat))
    return g.with_town and any(
        g.backed(ballot)[:1] == [g.seat] and len(g.backed(ballot)) > 2 for ballot in convicted
    )


def _lone_voice(g: _Game) -> bool:
    miscarried = (
        b for b in g.days if b.round in g.executed and g.past.at[b.id].side(g.executed[b.round]) is Side.TOWN
    )
    return g.with_town and any(g.backed(ballot) == [g.seat] for ballot in miscarried)


def _decoy(g: _Game) -> bool:
    dead = [death.seat for death in g.end.deaths]
    outlived = g.death in g.murdered() and bool(g.cattanis() - set(dead[: dead.index(g.seat) + 1]))
    return g.with_town and (g.seat, Side.TOWN) in g.past.poses and outlived


def _judas(g: _Game) -> bool:
    condemned = ((b, s) for b in g.days if (s := g.executed.get(b.round)) and b.votes.get(g.seat) == s)
    return g.won and any(s != g.seat and knows_as_partner(g.past.at[b.id], g.seat, s) for b, s in condemned)


def _case_dropped(g: _Game) -> bool:
    picked = {(ballot.round, ballot.votes.get(g.seat)) for ballot in g.ballots(Question.KILL)}
    return any(death.seat in g.cattanis() and (death.round, death.seat) in picked for death in g.murdered())


def _true_love(g: _Game) -> bool:
    couple = set(g.end.winners) & set(g.end.alive)
    together = g.seat in couple and not couple.isdisjoint(g.end.ties(g.seat, Status.LOVER))
    return g.end.winner is Side.LOVERS and together


_TESTS: dict[str, Callable[[_Game], object]] = {
    "first-hunch": lambda g: 1 in g.found(),
    "bloodhound": lambda g: len(set(g.found().values())) >= 2,
    "case-closed": lambda g: g.is_cattani and g.won and g.lived,
    "sharp-eye": lambda g: g.with_town and len(votes := g.aim(Question.EXECUTE)) >= 3 and all(votes),
    "sixth-sense": lambda g: g.with_town and not g.is_cattani and sum(g.aim(Question.SUSPECT)) >= 2,
    "first-stone": _first_stone,
    "lone-voice": _lone_voice,
    "clean-hands": lambda g: (
        g.with_town and g.won and len(g.mafia) > 1 and set(g.executed.values()) == g.mafia
    ),
    "martyr": lambda g: g.with_town and g.won and g.seat in g.executed.values(),
    "early-night": lambda g: any((death.seat, death.round) == (g.seat, 1) for death in g.murdered()),
    "decoy": _decoy,
    "last-stand": lambda g: (
        g.with_town and g.won and g.seat in g.end.alive and len(g.end.alive) <= 2 < len(g.end.seats) / 2
    ),
    "close-shave": lambda g: (
        g.lived and any(g.seat in ballot.options for ballot in g.ballots(Question.RUNOFF))
    ),
    "guardian": lambda g: g.seat in g.past.rescuers,
    "untouchable": lambda g: (
        g.is_mafia and g.won and len(g.days) > 1 and all(g.seat not in b.votes.values() for b in g.days)
    ),
    "lone-wolf": lambda g: g.won and len(g.mafia) > 1 and g.end.living_mafia == (g.seat,),
    "family-business": lambda g: g.is_mafia and g.won and len(g.mafia) > 1 and g.mafia.isdisjoint(g.fallen),
    "judas": _judas,
    "impostor": lambda g: g.won and (g.seat, Side.MAFIA) in g.past.poses,
    "case-dropped": _case_dropped,
    "last-laugh": lambda g: g.role.spec.goal is Goal.BE_EXECUTED and g.won,
    "true-love": _true_love,
}
KEYS = tuple(_TESTS)


def earned(end: State, past: Past, seat: Seat) -> tuple[str, ...]:
    if end.winner is None or end.tutorial:
        return ()
    game = _Game(end, past, seat)
    return tuple(key for key, test in _TESTS.items() if test(game))
