"""How a finished game is counted."""

import pytest

from bot.core.commands import Interruption, Leave, Stop, Substitute
from bot.games.mafiani.commands import Order
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Motion
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.role_games import execute, night, table


def stints(game):
    return MAFIANI.result(game.state, game.journal.entries).stints


def accuracy(game):
    return {(each.seat, each.holder): (each.hits, each.votes) for each in stints(game) if each.votes}


def test_only_the_towns_last_votes_count_a_run_off_included():
    game = Game("mC...").until("day")
    game.choose({2: 3}).choose({2: 1, 3: 4, 1: 4, 4: 1, 5: 1}).choose({5: None}).until("runoff")
    game.choose({2: 1, 3: 1, 1: 4}).finish_turn()
    assert accuracy(game) == {(2, 0): (2, 2), (3, 0): (1, 2), (4, 0): (1, 1)}


def test_secret_votes_count_like_any_other():
    game = Game("mC...", secret_votes=True).until("day")
    game.choose({2: 1, 3: 1, 4: 2}).finish_turn()
    assert accuracy(game) == {(2, 0): (1, 1), (3, 0): (1, 1), (4, 0): (0, 1)}


def test_a_vote_belongs_to_whoever_cast_it_and_a_computers_to_nobody():
    game = Game("mC....").until("day").choose({2: 1, 3: 1})
    for seat in (3, 4, 5):
        game.do(Leave(seat))
    game.choose({4: 1})
    game.do(Substitute(3))
    game.do(Substitute(5))
    game.choose({5: 2}).finish_turn()
    assert accuracy(game) == {(2, 0): (1, 1), (3, 0): (1, 1), (5, 1): (0, 1)}
    assert [each.seat for each in stints(game) if each.holder] == [3, 5]


def test_winning_lovers_are_a_team_against_the_rest_and_hunt_no_mafia():
    game = table("cupid", citizens=1)
    night(game, [(3, 1), (3, 4)], kill=3)
    game.choose({4: 2}).finish_turn()
    assert [each.team for each in stints(game)] == ["lovers", "rest", "rest", "lovers"]
    assert accuracy(game) == {}


def test_lovers_who_do_not_win_stay_with_their_sides():
    game = table("cupid", citizens=2)
    night(game, [(3, 1), (3, 4)], kill=3)
    execute(game, 1)
    assert [each.team for each in stints(game)] == ["mafia", "town", "town", "town", "town"]


def test_the_jester_is_on_no_team_and_hunts_no_mafia():
    game = table("jester", citizens=2).until("day")
    game.choose({3: 1}).finish_turn()
    assert [each.team for each in stints(game)] == ["mafia", "town", None, "town", "town"]
    assert accuracy(game) == {}


def leavers(game):
    return [(each.seat, each.holder) for each in stints(game) if each.left]


def test_only_those_who_part_from_a_living_seat_are_leavers():
    game = Game("mC......").until("mafia").choose({1: 8}).until("day")
    for command in (Leave(8), Leave(3), Order(Motion.UNSEAT, 4), Leave(5), Substitute(5), Leave(6)):
        game.do(command)
    for command in (Substitute(6), Leave(6)):
        game.do(command)
    game.choose({2: 1}).finish_turn()
    assert leavers(game) == [(3, 0), (4, 0), (5, 0), (6, 0), (6, 1)]


def test_an_absent_player_whose_seat_goes_straight_to_a_substitute_is_a_leaver():
    game = Game("mC.....")
    for victim in (7, 6):
        game.until("day").choose(dict.fromkeys((1, 2), victim))
    game.until("day").do(Substitute(3))
    game.choose({2: 1}).finish_turn()
    assert leavers(game) == [(3, 0)]


@pytest.mark.parametrize(("leaves", "expected"), [("before", [(3, 0)]), ("after", [])])
def test_the_jester_must_stay_for_the_execution(leaves, expected):
    game = table("jester", citizens=2).until("day")
    if leaves == "before":
        game.do(Leave(3))
    game.choose({2: 3}).until("day")
    if leaves == "after":
        game.do(Leave(3))
    game.choose({2: 1}).finish_turn()
    assert 3 in game.state.winners
    assert leavers(game) == expected


def test_an_abandoned_game_counts_only_for_its_leavers_and_rates_nobody():
    game = Game("mC...", computers=[3, 4]).until("mafia").choose({1: 5}).until("day")
    for seat in (5, 2, 1):
        game.do(Leave(seat))
    result = MAFIANI.result(game.state, game.journal.entries)
    assert (result.outcome, result.winners) == (None, ())
    assert [(each.seat, each.team, each.left) for each in result.stints] == [(1, None, True), (2, None, True)]


def test_a_stopped_game_counts_for_nobody():
    game = Game("mC...").until("day")
    game.do(Leave(3))
    game.do(Stop(Interruption.STOPPED))
    assert MAFIANI.result(game.state, game.journal.entries) is None


def test_killers_are_each_a_team_and_a_goal_of_ones_own_is_none():
    game = table("serial_killer", "serial_killer", "drifter", "executioner", citizens=0)
    night(game, [(3, 1), (4, 2)], kill=6)
    execute(game, 4)
    assert (game.state.winner, game.state.winners) == ("serial-killer", (3, 5))
    teams = ["mafia", "town", "serial-killer-3", "serial-killer-4", None, None]
    assert [each.team for each in stints(game)] == teams


def test_a_seat_counts_under_the_role_it_was_dealt_and_with_the_side_it_ended_on():
    game = table("turncoat", "preacher", "miller")
    night(game, kill=9)
    game.choose({2: 3, 3: 8, 6: 8, 7: 4}).finish_turn()
    night(game, [(4, 6)], kill=3)
    game.choose({3: 1}).finish_turn()
    game.until("day").choose({2: 3, 6: 3}).finish_turn()
    found = [(each.role, each.team) for each in stints(game)[2:6]]
    assert found == [("turncoat", "mafia"), ("preacher", "sect"), ("miller", "town"), ("citizen", "sect")]
    # Each vote goes by the sides of its day, and the one for the preacher is left out.
    assert accuracy(game) == {(2, 0): (1, 2), (3, 0): (0, 1), (6, 0): (0, 1)}
