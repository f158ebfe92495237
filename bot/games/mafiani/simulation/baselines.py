"""Two plain strategies to measure computer players against. Both use any extra role at random."""

from random import Random

from bot.core.commands import Choose, Command
from bot.core.events import Seat
from bot.games.mafiani.commands import MakeClaim
from bot.games.mafiani.computer.evidence import disproved
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.state import Assertion, Ballot, Question, Role, Side, State


def at_random(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
    """Any option of each ballot, all equally likely."""
    ballot = view.move_of(seat)
    if ballot is None or seat in ballot.votes:
        return None
    return Choose(seat, ballot.id, rng.choice(ballot.options))


def simple(view: State, seat: Seat, now: float, rng: Random) -> Command | None:
    """Cattani announces what he finds and the town follows him. The mafiosi vote as a bloc and kill him."""
    ballot = view.move_of(seat)
    if ballot is None:
        return None
    if ballot.audience.public and view.roles[seat] is Role.CATTANI and (claim := _announcement(view, seat)):
        return claim
    if not ballot.audience.public and ballot.question not in (Question.ASK, Question.KILL):
        return at_random(view, seat, now, rng)
    if ballot.question is Question.ASK:
        wanted = [option for option in ballot.options if option not in view.findings]
    elif view.roles[seat].is_mafia:
        wanted = _as_a_bloc(view, ballot)
    else:
        wanted = _after_cattani(view, seat, ballot)
    wanted = wanted or [option for option in ballot.options if option != seat] or [seat]
    return None if ballot.votes.get(seat) in wanted else Choose(seat, ballot.id, rng.choice(wanted))


def _announcement(view: State, seat: Seat) -> MakeClaim | None:
    told = {claim.about for claim in view.claims if claim.by == seat}
    if seat not in told:
        return MakeClaim(seat, Assertion.CATTANI, seat)
    for about, side in view.findings.items():
        if about not in told:
            return MakeClaim(seat, Assertion.MAFIA if side is Side.MAFIA else Assertion.HONEST, about)
    return None


def _after_cattani(view: State, seat: Seat, ballot: Ballot) -> list[Seat]:
    """Of several who claim to be him, the town follows the first who has not been shown up."""
    facts = history(view)
    believed = (
        c for c in facts.claimants() if c not in facts.mafia and not disproved(facts, facts.word_of(c))
    )
    cattani = seat if view.roles[seat] is Role.CATTANI else next(believed, None)
    word = {} if cattani is None else facts.word_of(cattani)
    others = [option for option in ballot.options if option not in (seat, cattani)]
    return [option for option in others if word.get(option)] or [o for o in others if o not in word]


def _as_a_bloc(view: State, ballot: Ballot) -> list[Seat]:
    """The first to vote picks for all: Cattani by night, and otherwise any honest player."""
    gang = view.living_mafia
    if chosen := [target for voter, target in ballot.votes.items() if voter in gang]:
        return chosen[:1]
    honest = [option for option in ballot.options if option not in gang]
    if ballot.question is Question.KILL:
        return [option for option in honest if option in history(view).claimants()] or honest
    return honest
