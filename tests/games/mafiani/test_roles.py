"""Each extra role, and every interaction that the players' manual settles."""

import pytest

from bot.core.commands import Choose, Refusal
from bot.games.mafiani.commands import Reveal, Watch
from bot.games.mafiani.state import NOBODY
from bot.games.mafiani.turns.deaths import mafia_left
from tests.games.mafiani.role_games import CATTANI, MAFIOSO, execute, night, table


def pass_day(game):
    voter = game.state.electorate[0]
    game.choose({voter: voter}).choose({voter: None})


def test_the_doctor_saves_but_not_the_same_player_twice_running():
    game = table("doctor")
    assert night(game, [(3, 4)], kill=4) == ()
    assert game.until("cattani").do(Choose(3, "protect2", 4)) == Refusal("not-an-option")
    pass_day(game.until("day"))
    assert night(game, [(3, 4)], kill=5) == (5,)


def test_a_save_looks_to_the_town_like_a_night_with_no_victim():
    saved, spared = table("doctor", "witch", "survivor"), table("doctor", "witch", "survivor")
    night(saved, [(3, 6)], kill=6)
    night(spared, kill=6, witch={4: 6})
    outlived = table("doctor", "witch", "survivor")
    night(outlived, kill=5)
    assert saved.view() == spared.view() == outlived.view()


def test_the_witch_learns_every_victim_and_saves_once():
    game = table("witch")
    assert night(game, kill=4, witch={3: NOBODY}) == (4,)
    pass_day(game)
    assert night(game, kill=3, witch={3: 3}) == ()
    pass_day(game)
    game.until("mafia").choose({MAFIOSO: 5}).until("witch")
    assert (game.view(3).marked, game.view(3).ballots, game.view(4).marked) == ((5,), (), ())


def test_the_witch_spends_her_potion_even_on_the_doctors_patient():
    game = table("doctor", "witch")
    assert night(game, [(3, 5)], kill=5, witch={4: 5}) == ()
    assert game.until("mafia").choose({MAFIOSO: 6}).until("witch").state.ballots == ()


def test_a_dead_witch_is_called_for_as_long():
    game = table("witch")
    night(game, kill=3)
    assert game.until("witch").finish_turn() == 30


def second_night(*extra):
    game = table("gunman", *extra)
    night(game)
    assert not any(ballot.question == "shoot" for ballot in game.state.closed_ballots)
    return game


def test_the_gunman_and_the_mafia_on_one_target_kill_one():
    assert night(second_night(), [(3, 5)], kill=5) == (5,)


def test_two_victims_are_named_in_seat_order_and_an_attacked_gunman_still_shoots():
    assert night(second_night(), [(3, 6)], kill=3) == (3, 6)


def test_the_doctor_stops_both_attacks_and_the_witch_only_the_mafias():
    assert night(second_night("doctor"), [(3, 5), (4, 5)], kill=5) == ()
    assert night(second_night("witch"), [(3, 5)], kill=5, witch={4: 5}) == (5,)


def test_the_survivor_outlives_one_attack_and_not_two():
    game = table("survivor")
    assert (night(game, kill=3), night(game, kill=3)) == ((), (3,))
    assert night(second_night("survivor"), [(3, 4)], kill=4) == (4,)


def test_a_protected_survivor_keeps_his_second_life():
    game = table("doctor", "survivor")
    assert (night(game, [(3, 4)], kill=4), night(game, kill=4)) == ((), ())


def test_the_town_cannot_count_the_mafia_after_the_gunmans_night():
    game = table("gunman")
    night(game, kill=4)
    assert mafia_left(game.view()) == 1
    night(game, kill=5)
    assert mafia_left(game.view()) is None


def test_both_sides_dying_out_together_is_a_draw():
    game = table("gunman", citizens=1)
    night(game, kill=4)
    night(execute(game, CATTANI), [(3, MAFIOSO)], kill=3)
    assert (game.state.outcome, game.state.winners) == ("nobody", ())


def test_lovers_know_each_other_and_die_together_even_if_one_is_protected():
    game = table("cupid", "doctor")
    assert night(game, [(3, 5), (3, 6), (4, 6)], kill=5) == (5,)
    assert [(death.seat, death.cause) for death in game.state.deaths] == [(5, "night"), (6, "heartbreak")]
    assert [set(game.view(seat).lovers) for seat in (5, 6, 7, None)] == [{5, 6}, {5, 6}, set(), set()]


def test_one_choice_binds_nobody():
    game = table("cupid")
    night(game, [(3, 5)], kill=5)
    assert len(game.state.deaths) == 1


@pytest.mark.parametrize("ending", ["extinction", "parity"])
def test_a_mixed_pair_wins_as_the_last_two(ending):
    game = table("cupid", citizens=1, ending=ending)
    night(game, [(3, MAFIOSO), (3, 4)], kill=3)
    execute(game, CATTANI)
    assert (game.state.winner, game.state.winners) == ("lovers", (MAFIOSO, 4))


def test_a_jester_who_loves_a_mafioso_wins_as_one_of_the_last_two():
    game = table("cupid", "jester", citizens=0)
    night(game, [(3, MAFIOSO), (3, 4)], kill=3)
    execute(game, CATTANI)
    assert (game.state.winner, game.state.winners) == ("lovers", (MAFIOSO, 4))


def test_a_hunter_who_dies_of_heartbreak_still_shoots_and_may_win_it():
    game = table("cupid", "hunter")
    night(game, [(3, 4), (3, 5)], kill=5)
    assert game.view().roles == {4: "hunter"}
    assert game.do(Watch(4)) == Refusal("cannot-watch")
    game.choose({4: MAFIOSO}).finish_turn()
    assert game.state.winner == "town"


def test_the_hunter_shoots_before_the_mafia_win_and_nothing_stops_his_shot():
    game = table("hunter", "survivor", citizens=0, ending="parity")
    night(game, kill=CATTANI)
    execute(game, 3)
    assert not game.state.over
    game.choose({3: 4}).finish_turn()
    assert (game.state.alive, game.state.winner) == ((MAFIOSO,), "mafia")


def test_a_silent_hunter_dies_alone():
    game = table("hunter")
    night(game, kill=3)
    assert (game.finish_turn(), len(game.state.deaths), game.state.turn.phase) == (30, 1, "day")


def test_the_seeress_takes_a_vote_for_one_day_and_it_is_not_missed():
    game = table("seeress")
    night(game, [(3, 4)])
    assert game.do(Choose(4, "execute1", 5)) == Refusal("ballot-closed")
    game.choose({1: 5}).until("day")
    assert 4 in game.state.ballots[0].voters
    assert 4 not in game.state.missed_days


def test_the_mayor_votes_twice_only_after_revealing_by_day():
    game = table("mayor", citizens=2).until("cattani")
    assert game.do(Reveal(3)) == Refusal("cannot-reveal")
    game.until("day").choose({3: 1, 1: 3})
    assert game.do(Reveal(4)) == Refusal("cannot-reveal")
    assert game.view().ballots[0].tally() == {1: 1, 3: 1}
    game.do(Reveal(3))
    assert (game.view().ballots[0].tally(), game.view().ballots[0].majority) == ({1: 2, 3: 1}, 4)


def test_the_godfather_looks_honest_to_cattani_and_is_mafia_on_the_scaffold():
    game = table("godfather")
    night(game, [(CATTANI, 3)])
    assert game.view(CATTANI).findings == {3: "town"}
    assert game.view(MAFIOSO).living_mafia == (MAFIOSO, 3)
    assert execute(game, 3).view().revealed == {3: "mafia"}


@pytest.mark.parametrize("executed", [True, False])
def test_the_jester_wins_only_by_execution_and_the_game_goes_on(executed):
    game = table("jester", citizens=2)
    if executed:
        assert execute(game.until("day"), 3).view().revealed == {3: "town"}
    execute(game.until("day"), MAFIOSO)
    assert (game.state.winner, 3 in game.state.winners) == ("town", executed)


def test_when_everyone_dies_after_the_jesters_execution_the_jester_wins():
    game = table("gunman", "jester", citizens=0)
    night(game, kill=CATTANI)
    night(execute(game, 4), [(3, MAFIOSO)], kill=3)
    assert (game.state.alive, game.state.outcome, game.state.winners) == ((), "jester", (4,))
