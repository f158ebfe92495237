import pytest

from bot.core.commands import GiveBack
from bot.games.mafiani import events as e
from bot.games.mafiani.state import NOBODY
from bot.games.mafiani.turns.flow import IDLE_DAYS_TO_ABANDON
from tests.games.mafiani.example_game import Game


def day(cast="Cm....", **rules):
    return Game(cast, **rules).until("day")


@pytest.mark.parametrize(
    ("seconds", "nudges", "last_calls"),
    [(300, [200], [270]), (120, [80], [90]), (90, [], [60]), (3, [], [2])],
)
def test_reminders(seconds, nudges, last_calls):
    game = day(day_seconds=seconds).wait(seconds - 0.5)
    assert (game.times(e.Nudged), game.times(e.LastCalled)) == (nudges, last_calls)


def test_when_everyone_has_voted_the_clock_drops_and_does_not_go_back():
    game = day().wait(100).choose({1: 2, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5}).wait(1).choose({6: None})
    assert game.finish_turn() == 130
    assert len(game.events(e.LastCalled)) == 1


def test_everyone_voting_at_once_does_not_cut_into_the_debate():
    assert day().choose({1: 2, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5}).finish_turn() == 60


@pytest.mark.parametrize(("voted_at", "ends_at"), [(5, 60), (55, 65), (100, 110)])
def test_a_majority_ends_the_day_after_the_debate_and_the_grace(voted_at, ends_at):
    assert day().wait(voted_at).choose({1: 2, 3: 2, 4: 2, 5: 2}).finish_turn() == ends_at


def test_half_is_no_majority():
    assert day().choose({1: 2, 3: 2, 4: 2}).finish_turn() == 300


def test_a_vote_that_joins_a_majority_does_not_restart_it_but_a_broken_one_starts_over():
    four = {1: 2, 3: 2, 4: 2, 5: 2}
    assert day().wait(100).choose(four).wait(5).choose({6: 2}).finish_turn() == 110
    assert day().wait(100).choose(four).wait(5).choose({5: None}).wait(2).choose({5: 2}).finish_turn() == 117


def test_a_late_change_of_leader_adds_time_twice_at_most():
    game = day().choose({1: 3}).wait(295).choose({1: 4}).wait(10).choose({1: 5}).wait(10).choose({1: 6})
    assert game.finish_turn() == 320
    assert game.events(e.Executed)[0].seat == 6


def test_a_late_vote_for_the_leader_adds_none():
    assert day().choose({1: 3}).wait(295).choose({2: 3}).finish_turn() == 300


def test_no_votes_execute_nobody():
    assert day().until("cattani").events(e.NobodyExecuted)[0].reason == "no-votes"


def test_a_run_off_is_among_the_tied_and_all_the_living_vote():
    game = day().choose({1: 2, 2: 3}).until("runoff")
    assert (game.state.ballots[0].voters, game.state.ballots[0].options) == ((1, 2, 3, 4, 5, 6), (2, 3))
    assert game.choose({2: 3}).finish_turn() == 45
    assert [(x.seat, x.basis) for x in game.events(e.Executed)] == [(3, "votes")]


@pytest.mark.parametrize("votes", [{}, {1: 2, 2: 3}])
def test_a_level_run_off_goes_to_the_lot(votes):
    game = day().choose({1: 2, 2: 3}).until("runoff").choose(votes)
    game.finish_turn()
    assert game.events(e.LotDrawn)[0].among == (2, 3)
    assert game.events(e.Executed)[0].basis == "lot"


def test_a_stand_off_lasts_a_minute_at_most_and_its_tie_executes_nobody():
    game = day("Cmm.").choose({1: 2}).wait(58).choose({2: 1})
    assert game.finish_turn() == 60
    assert game.events(e.NobodyExecuted)[0].reason == "standoff"


def test_an_executed_cattani_reads_like_a_citizen():
    views = [day(cast).choose({2: 1}).until("cattani").view() for cast in ("Cm....", ".mC...")]
    assert views[0] == views[1]
    assert views[0].revealed == {1: "town"}


def test_time_given_back_moves_every_clock():
    game = day().wait(100).choose({1: 2, 3: 2, 4: 2, 5: 2})
    began = game.state.turn.began
    game.do(GiveBack(50))
    game.finish_turn()
    assert game.now - began == 160


def test_computers_votes_do_not_keep_a_game_alive():
    game = day(computers=(1, 2)).choose({1: 3}).until("day").choose({1: 4})
    game.finish_turn()
    assert game.state.interruption == "abandoned"


def test_one_vote_in_two_days_does():
    assert not day().until("day").choose({1: 3}).until("day").until("day").state.over


def test_days_that_computers_end_early_do_not_abandon_the_game():
    game = Game("Cm..........", computers=range(2, 13))
    for suspect in range(12, 12 - IDLE_DAYS_TO_ABANDON - 1, -1):
        game.until("day").choose(dict.fromkeys(game.state.alive[1:], suspect)).finish_turn()
    assert not game.state.over


def test_a_day_with_an_outage_neither_counts_as_silent_nor_wipes_the_count():
    game = day().until("day")
    game.do(GiveBack(20))
    game.until("day").finish_turn()
    assert (game.state.interruption, game.state.round) == ("abandoned", 3)


def test_an_outage_at_night_excuses_no_day():
    game = day().until("cattani")
    game.do(GiveBack(20))
    game.until("day").finish_turn()
    assert game.state.interruption == "abandoned"


def test_a_deserted_game_ends_even_if_every_day_is_excused_and_nobody_dies():
    game = Game("mC....", computers=range(2, 7), may_spare=True)
    for _ in range(IDLE_DAYS_TO_ABANDON):
        game.until("day").choose(dict.fromkeys(range(2, 7), NOBODY)).finish_turn()
    assert game.state.interruption == "abandoned"
