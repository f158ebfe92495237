"""What a finished game has earned each seat. All of it is read from the final state."""

from collections.abc import Callable

from bot.core.events import Seat
from bot.games.mafiani.state import Assertion, Ballot, Cause, Death, Question, Role, Side, State


class _Game:
    """One seat's game."""

    def __init__(self, end: State, seat: Seat) -> None:
        self.end, self.seat, self.role = end, seat, end.roles[seat]
        self.mafia = {each for each in end.seats if end.roles[each].is_mafia}
        self.is_mafia, self.won, self.lived = seat in self.mafia, seat in end.winners, seat in end.alive
        self.with_town = not self.is_mafia and self.role is not Role.JESTER
        self.death = next((death for death in end.deaths if death.seat == seat), None)
        self.executed = {d.round: d.seat for d in end.deaths if d.cause is Cause.EXECUTION}
        self.days = self.ballots(Question.EXECUTE)
        self.claimed = any(c.by == seat and c.assertion is Assertion.CATTANI for c in end.claims)

    def ballots(self, question: Question) -> list[Ballot]:
        return [ballot for ballot in self.end.closed_ballots if ballot.question is question]

    def choices(self, question: Question) -> dict[int, Seat]:
        """The seat's own, by round."""
        return {b.round: b.votes[self.seat] for b in self.ballots(question) if self.seat in b.votes}

    def found(self) -> dict[int, Seat]:
        asked = self.choices(Question.ASK).items()
        return {night: seat for night, seat in asked if self.end.findings.get(seat) is Side.MAFIA}

    def backed(self, ballot: Ballot) -> list[Seat]:
        """All who stood on the mafioso that the seat voted for, in the order in which they came."""
        target = ballot.votes.get(self.seat)
        return [voter for voter, other in ballot.votes.items() if other == target and target in self.mafia]

    def murdered(self) -> list[Death]:
        return [death for death in self.end.deaths if death.cause is Cause.NIGHT]

    def cattanis(self) -> set[Seat]:
        return {seat for seat in self.end.seats if self.end.roles[seat] is Role.CATTANI}


def _first_stone(g: _Game) -> bool:
    convicted = (b for b in g.days if g.executed.get(b.round) == b.votes.get(g.seat))
    return g.with_town and any(
        g.backed(ballot)[:1] == [g.seat] and len(g.backed(ballot)) > 2 for ballot in convicted
    )


def _lone_voice(g: _Game) -> bool:
    miscarried = (b for b in g.days if b.round in g.executed and g.executed[b.round] not in g.mafia)
    return g.with_town and any(g.backed(ballot) == [g.seat] for ballot in miscarried)


def _decoy(g: _Game) -> bool:
    dead = [death.seat for death in g.end.deaths]
    outlived = g.death in g.murdered() and bool(g.cattanis() - set(dead[: dead.index(g.seat) + 1]))
    return g.with_town and g.claimed and g.role is not Role.CATTANI and outlived


def _guardian(g: _Game) -> bool:
    chosen = {ballot.round: ballot.leaders() for ballot in g.ballots(Question.KILL)}
    guarded = [*g.choices(Question.PROTECT).items(), *g.choices(Question.SAVE).items()]
    lost = {(death.round, death.seat) for death in g.murdered()}
    return any(chosen.get(n) == (s,) and s in g.end.seats and (n, s) not in lost for n, s in guarded)


_TESTS: dict[str, Callable[[_Game], object]] = {
    "first-hunch": lambda g: 1 in g.found(),
    "bloodhound": lambda g: len(set(g.found().values())) >= 2,
    "case-closed": lambda g: g.role is Role.CATTANI and g.won and g.lived,
    "sharp-eye": lambda g: (
        g.with_town and len(votes := g.choices(Question.EXECUTE)) >= 3 and g.mafia.issuperset(votes.values())
    ),
    "sixth-sense": lambda g: (
        g.with_town
        and g.role is not Role.CATTANI
        and sum(seat in g.mafia for seat in g.choices(Question.SUSPECT).values()) >= 2
    ),
    "first-stone": _first_stone,
    "lone-voice": _lone_voice,
    "clean-hands": lambda g: (
        g.with_town and g.won and len(g.mafia) > 1 and set(g.executed.values()) == g.mafia
    ),
    "martyr": lambda g: g.with_town and g.won and g.seat in g.executed.values(),
    "early-night": lambda g: g.death in g.murdered() and g.death and g.death.round == 1,
    "decoy": _decoy,
    "last-stand": lambda g: (
        g.with_town and g.won and g.lived and len(g.end.alive) <= 2 < len(g.end.seats) / 2
    ),
    "close-shave": lambda g: (
        g.lived and any(g.seat in ballot.options for ballot in g.ballots(Question.RUNOFF))
    ),
    "guardian": _guardian,
    "untouchable": lambda g: (
        g.is_mafia and g.won and len(g.days) > 1 and all(g.seat not in b.votes.values() for b in g.days)
    ),
    "lone-wolf": lambda g: g.won and len(g.mafia) > 1 and g.end.living_mafia == (g.seat,),
    "family-business": lambda g: g.is_mafia and g.won and len(g.mafia) > 1 and g.mafia <= set(g.end.alive),
    "judas": lambda g: (
        g.is_mafia
        and g.won
        and any(
            s in g.mafia - {g.seat} and g.executed.get(n) == s for n, s in g.choices(Question.EXECUTE).items()
        )
    ),
    "impostor": lambda g: g.is_mafia and g.won and g.claimed,
    "case-dropped": lambda g: any(
        death.seat in g.cattanis() and g.choices(Question.KILL).get(death.round) == death.seat
        for death in g.murdered()
    ),
    "last-laugh": lambda g: g.role is Role.JESTER and g.won,
    "true-love": lambda g: g.end.winner is Side.LOVERS and g.seat in g.end.lovers,
}
KEYS = tuple(_TESTS)


def earned(end: State, seat: Seat) -> tuple[str, ...]:
    if end.winner is None or end.tutorial:
        return ()
    game = _Game(end, seat)
    return tuple(key for key, test in _TESTS.items() if test(game))
