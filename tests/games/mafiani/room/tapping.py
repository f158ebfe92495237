"""Taps through a room's game on the rules alone."""

from random import Random

from bot.core.commands import Choose, Refusal
from bot.games.mafiani.room.room import deal
from bot.games.mafiani.room.steps import Kind
from tests.games.mafiani.any_set_up import any_rules


def any_room(seed, mode, deck_seed=None):
    rng = Random(seed)
    players = rng.randint(5, 12)
    room = deal(
        any_rules(rng, players), players, mode, {}, 0, Random(seed if deck_seed is None else deck_seed)
    )
    assert not isinstance(room, Refusal)
    return room


def tap(room, rng):
    """Answers the screen at random, and moves on."""
    step, ballot = room.step, room.ballot
    if step.kind is Kind.CHOICE:
        refusal = room.choose(
            rng.choice(ballot.options if ballot else [s for s in room.state.alive if s != step.seat])
        )
    elif ballot and step.kind is Kind.VOTE and not ballot.votes and ballot.voters:
        refusal = room.do([Choose(ballot.voters[0], ballot.id, rng.choice(ballot.options))])
    elif ballot and step.kind is not Kind.VOTE and not ballot.votes:
        refusal = room.choose(rng.choice(ballot.options))
    else:
        refusal = room.next()
    assert refusal is None, (step, refusal)
