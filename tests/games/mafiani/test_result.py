"""How a finished game is counted."""

from bot.core.commands import Leave, Substitute
from bot.games.mafiani.game import MAFIANI
from tests.games.mafiani.table import Game
from tests.games.mafiani.test_roles import execute, night, table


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
