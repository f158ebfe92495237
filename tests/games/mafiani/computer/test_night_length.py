"""How long computer mafiosi take, which the whole town can see."""

from random import Random
from statistics import median

import pytest

from bot.games.mafiani import computer
from tests.games.mafiani.table import Game


def length(game, rng):
    """Of the mafia's turn, with each mafioso looking as it does at a table."""
    turn = game.state.turn
    looks = {seat: game.now + computer.pause(game.view(), rng) for seat in game.state.living_mafia}
    while (closes_at := game.state.ballots[0].closes_at) is None and min(looks.values()) < turn.deadline:
        seat = min(looks, key=looks.get)
        game.now = looks[seat]
        if move := computer.move(game.view(seat), seat, game.now, rng):
            game.do(move)
        looks[seat] += computer.pause(game.view(), rng)
    return min(closes_at or turn.deadline, turn.deadline) - turn.began


@pytest.mark.parametrize("cast", ["Cm...", "Cmmm....."])
def test_a_gang_of_computers_is_mostly_brisk_but_may_take_any_time(cast):
    gang = [seat for seat, role in enumerate(cast, 1) if role == "m"]
    lengths = [length(Game(cast, computers=gang).until("mafia"), Random(seed)) for seed in range(300)]
    assert median(lengths) < 30
    assert min(lengths) < 14
    assert {int(seconds / 10) for seconds in lengths} == set(range(1, 10))
