"""Votes that come in a heap after an outage move the clock only by how they stand in the end."""

from bot.core.commands import Choose, Provisional, Recount, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Order
from bot.games.mafiani.state import Motion
from bot.games.mafiani.turns.flow import turn_ends
from tests.games.mafiani.example_game import Game


def recounted(before, meanwhile):
    game = Game("mC...").until("day").wait(70).choose(before)
    for seat, option in meanwhile:
        game.do(Provisional(Choose(seat, game.state.ballots[0].id, option)))
    unsettled = turn_ends(game.state) - game.now
    game.do(Recount())
    return unsettled, turn_ends(game.state) - game.now


def test_the_last_vote_and_a_withdrawal_leave_the_clock_alone():
    assert recounted({2: 1, 3: 2, 4: 3, 5: 4}, [(1, 5), (5, None)]) == (230, 230)


def test_the_last_vote_brings_the_last_call_at_the_recount():
    assert recounted({2: 1, 3: 2, 4: 3, 5: 4}, [(1, 5)]) == (230, 30)


def test_a_majority_counts_down_from_the_recount():
    assert recounted({2: 1, 3: 1}, [(4, 1)]) == (230, 10)


def test_a_broken_majority_stops_its_countdown_at_once():
    assert recounted({2: 1, 3: 1, 4: 1}, [(4, None)]) == (230, 230)


def test_a_vote_on_its_way_as_the_debate_is_ended_counts_and_prolongs_nothing():
    game = Game("mC...").until("day").wait(70).choose({1: 2})
    game.do(Order(Motion.END_DEBATE))
    game.choose({2: 1, 3: 1})
    assert isinstance(game.do(Order(Motion.MORE_TIME)), Refusal)
    assert [executed.seat for executed in game.wait(0).events(e.Executed)] == [1]
