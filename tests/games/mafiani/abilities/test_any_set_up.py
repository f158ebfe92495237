"""Generated set-ups of all the roles: every game ends, and ends rightly."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Question, Role, Side
from bot.storage import rows
from tests.games.mafiani.any_set_up import dealt, played_by_computers
from tests.games.mafiani.generated import MOVES_LIMIT, random_command

KINDS = {kind.__name__: kind for kind in MAFIANI.events}


def played_at_random(seed):
    game, rng = dealt(seed), Random(seed)
    for _ in range(MOVES_LIMIT):
        if game.state.over:
            break
        seats = game.state.seats
        if (luck := rng.random()) < 0.08:
            game.tick()
        else:
            game.do(Act(rng.choice(seats), rng.choice(seats)) if luck < 0.12 else random_command(game, rng))
    return game


def check(game):
    state = game.state
    assert game.events(e.GameEnded) == [game.journal.entries[-1].event]
    sides = Counter(state.side(seat) for seat in state.alive if state.roles[seat] != "drifter")
    killers = sides[Side.SERIAL_KILLER] + sides[Side.ARSONIST]
    match state.winner:
        case Side.TOWN:
            assert sides[Side.TOWN] and not sides[Side.MAFIA] and not killers
        case Side.MAFIA:
            assert 2 * sides[Side.MAFIA] >= sides.total() and not killers
        case Side.SERIAL_KILLER | Side.ARSONIST:
            assert sides == {state.winner: 1}
        case Side.SECT:
            assert 2 * sides[Side.SECT] > sides.total() and not killers
    assert sorted((*state.alive, *(death.seat for death in state.deaths))) == list(state.seats)
    stored = (type("Row", (), rows.entry_row(1, n, entry)) for n, entry in enumerate(game.journal.entries))
    assert (
        reduce(MAFIANI.apply, (rows.entry_from(row, KINDS).event for row in stored), MAFIANI.initial) == state
    )
    ballots = [
        event.ballot for event in game.events(e.BallotOpened) if event.question is not Question.SUSPECT
    ]
    assert len(set(ballots)) == len(ballots)


@pytest.mark.parametrize("seeds", [range(15), pytest.param(range(15, 400), marks=pytest.mark.slow)])
def test_games_of_random_moves_end(seeds):
    for seed in seeds:
        check(played_at_random(seed))


@pytest.mark.slow
def test_computers_use_every_ability_legally_and_every_side_wins_sometimes():
    games = [played_by_computers(seed) for seed in range(500)]
    for game in games:
        check(game)
    assert {role for game in games for role in game.state.roles.values()} == set(Role)
    used = {deed.question for game in games for night in game.events(e.Resolved) for deed in night.deeds}
    used |= {event.question for game in games for event in game.events(e.ActedByDay)}
    names = {ability.name for role in Role for ability in role.spec.abilities}
    assert names - used == {"reveal", "avenge"}, "which the tests of the mayor and the hunter cover"
    assert {game.state.winner for game in games} == set(Side) - {Side.JESTER, Side.ALONE}
