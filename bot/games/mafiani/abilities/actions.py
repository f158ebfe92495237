"""The night's actions, read from its closed ballots."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities import held, pool
from bot.games.mafiani.roles.shared import MAFIAS_KILL
from bot.games.mafiani.roles.spec import Ability, Effect, Targets
from bot.games.mafiani.state import NOBODY, Ballot, Question, State


class Action(NamedTuple):
    actor: Seat
    ability: Ability
    chosen: tuple[Seat, ...]
    # Whom it reaches, once swaps have had their say.
    targets: tuple[Seat, ...]
    blocked: bool = False

    def does(self, effect: Effect) -> bool:
        return effect in self.ability.effects and not self.blocked


def tonight(state: State) -> list[Action]:
    """The mafia's first, and the rest in seat order, so that it never matters who chose sooner."""
    ballots = [b for b in state.closed_ballots if b.round == state.round and b.phase.is_night]
    kills = [
        Action(_killer(state, ballots, victim), MAFIAS_KILL, (victim,), (victim,)) for victim in state.marked
    ]
    able = [seat for seat in state.alive if state.marks or state.roles[seat].spec.abilities]
    return kills + [action for seat in able for action in _own(state, seat, ballots)]


def _killer(state: State, ballots: list[Ballot], victim: Seat) -> Seat:
    """The last to point at the victim, on the ballot that chose them."""
    kills = [ballot for ballot in ballots if ballot.question is Question.KILL]
    if len(kills) == len(state.marked):
        ballot = kills[state.marked.index(victim)]
    else:
        # Two ballots have given one victim.
        led = (ballot for ballot in kills if victim in ballot.leaders())
        ballot = min(led, key=lambda b: (state.rules.mafia_must_agree and not b.agreed, len(b.leaders())))
    return [voter for voter, target in ballot.votes.items() if target == victim][-1]


def _own(state: State, seat: Seat, ballots: list[Ballot]) -> Iterator[Action]:
    for ability in held.abilities(state, seat):
        if ability.targets is Targets.NONE:
            if pool.turn_of(state, ability) and held.is_ready(state, seat, ability):
                yield Action(seat, ability, (), ())
            continue
        asked = (b for b in ballots if b.question in (ability.name, ability.second) and seat in b.votes)
        chosen = tuple(ballot.votes[seat] for ballot in asked if ballot.votes[seat] != NOBODY)
        if len(chosen) < 1 + ability.needs_both:
            continue
        if ability.targets is Targets.SELF or (Effect.DOUSE in ability.effects and chosen == (seat,)):
            chosen = ()
        yield Action(seat, ability, chosen, chosen)
