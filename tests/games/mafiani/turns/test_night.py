import pytest

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from tests.games.mafiani.example_game import Game


@pytest.mark.parametrize("asks", [True, False])
def test_cattanis_turn_lasts_the_same_whatever_he_does(asks):
    game = Game("Cm..").until("cattani").wait(1)
    if asks:
        game.choose({1: 2})
    assert game.finish_turn() == 30


def test_only_cattani_hears_the_answer_and_he_asks_once():
    game = Game("Cm..").until("cattani").choose({1: 2})
    assert game.view(1).findings == {2: "mafia"}
    assert [game.view(seat).findings for seat in (None, 2, 3)] == [{}] * 3
    assert game.do(Choose(1, "ask1", 3)) == Refusal("ballot-closed")


def test_cattani_cannot_ask_about_himself_and_the_mafia_cannot_kill_their_own():
    game = Game("Cmm....").until("cattani")
    assert game.do(Choose(1, "ask1", 1)) == Refusal("not-an-option")
    assert game.until("mafia").do(Choose(2, "kill1", 3)) == Refusal("not-an-option")


def test_a_refusal_does_not_tell_whether_cattani_has_asked():
    game = Game("Cm..").until("cattani")
    before = game.do(Choose(3, "ask1", 2))
    assert game.choose({1: 2}).do(Choose(3, "ask1", 2)) == before == Refusal("ballot-closed")


@pytest.mark.parametrize("choices", [{}, {2: 4}, {2: 4, 3: 5}, {2: 4, 3: 4}])
@pytest.mark.parametrize("after", [0, 20, 44])
def test_the_mafias_turn_lasts_the_same_whatever_they_do(choices, after):
    assert Game("Cmm....").until("mafia").wait(after).choose(choices).finish_turn() == 45


def test_where_agreement_ends_the_turn_a_broken_one_starts_the_grace_again():
    game = Game("Cmm....", fixed_nights=False).until("mafia")
    game.choose({2: 4, 3: 4}).wait(9).choose({3: 5}).wait(5).choose({2: 5})
    assert game.finish_turn() == 24
    assert game.events(e.MorningCame)[0].victims == (5,)


def test_without_agreement_the_most_pointed_at_dies_at_the_deadline():
    game = Game("Cmmm.......").until("mafia").choose({2: 5, 3: 6, 4: 6})
    assert game.finish_turn() == 45
    assert 6 not in game.state.alive


def test_the_mafias_lot_is_among_equals_and_stays_theirs():
    victims = set()
    for seed in range(20):
        game = Game("Cmm....", seed=seed).until("mafia").choose({2: 4, 3: 5}).until("day")
        victims.update(game.events(e.MorningCame)[0].victims)
        assert not game.events(e.LotDrawn)[0].audience.includes(None)
    assert victims == {4, 5}


def test_nobody_dies_if_nobody_points():
    assert len(Game("Cm..").until("day").state.alive) == 4


def test_the_morning_tells_nothing_of_the_victim():
    game = Game("Cm...").until("mafia").choose({2: 1}).until("day")
    assert (game.view().roles, game.view().revealed) == ({}, {})
