"""How long computer mafiosi take, which the whole town can see if their turn ends on agreement."""

from random import Random
from statistics import median

import pytest

from bot.games.mafiani import computer
from tests.games.mafiani.example_game import Game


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
    games = (Game(cast, computers=gang, fixed_nights=False, mafia_seconds=90) for _ in range(300))
    lengths = [length(game.until("mafia"), Random(seed)) for seed, game in enumerate(games)]
    assert median(lengths) < 30
    assert min(lengths) < 14
    assert {int(seconds / 10) for seconds in lengths} == set(range(1, 10))


def look_for(seconds, game, gang, rng):
    until = game.now + seconds
    looks = {seat: game.now + computer.pause(game.view(), rng) for seat in gang}
    while looks[seat := min(looks, key=looks.get)] < until:
        game.now = looks[seat]
        if move := computer.move(game.view(seat), seat, game.now, rng):
            game.do(move)
        looks[seat] += computer.pause(game.view(), rng)
    game.now = until
    return game.state.open_ballot("kill1")


@pytest.mark.parametrize("night_cover", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_by_default_computers_agree_at_once_and_follow_a_person_within_seconds(seed, night_cover):
    game, rng = Game("Cmmm.......", computers=(3, 4), night_cover=night_cover).until("mafia"), Random(seed)
    votes = look_for(3, game, (3, 4), rng).votes
    assert votes[3] == votes[4]
    other = next(seat for seat in (5, 6) if seat != votes[3])
    assert look_for(3, game.wait(35).choose({2: other}), (3, 4), rng).agreed == other


@pytest.mark.parametrize("seed", range(20))
def test_computers_left_to_themselves_agree_within_the_turn(seed):
    game = Game("Cmmm.......", computers=range(1, 12)).until("mafia")
    assert look_for(44, game, (2, 3, 4), Random(seed)).agreed
