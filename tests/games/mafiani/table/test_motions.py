import pytest

from bot.core.commands import Leave, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Back, Order, Propose
from bot.games.mafiani.settings import WEEK
from bot.games.mafiani.state import Motion
from bot.games.mafiani.table.motions import DELAYS_A_TURN, PROPOSALS_A_TURN
from tests.games.mafiani.example_game import Game


@pytest.mark.parametrize("motion", [motion for motion in Motion if motion is not Motion.STOP])
def test_no_motion_shortens_cattanis_turn(motion):
    game = Game("Cm....").until("cattani")
    began = game.now
    game.wait(5).do(Order(motion, 1 if motion is Motion.UNSEAT else None))
    assert game.wait(began + 29.9 - game.now).state.turn.phase == "cattani"


def test_a_vote_during_a_pause_starts_no_clock_until_the_game_resumes():
    game = Game("Cm....", fixed_nights=False).until("mafia")
    game.do(Order(Motion.PAUSE))
    game.wait(500).choose({2: 3}).wait(500).do(Order(Motion.RESUME))
    assert game.finish_turn() == 10


def test_a_forgotten_pause_ends_after_a_week():
    game = Game("Cm....").until("cattani")
    game.do(Order(Motion.PAUSE))
    assert game.wait(WEEK - 1).state.paused_at is not None
    assert game.wait(2).state.paused_at is None


def test_computers_are_not_left_paused():
    game = Game("Cm....", computers=(1, 2, 3, 4)).until("mafia").choose({2: 5}).until("day")
    game.do(Order(Motion.PAUSE))
    game.do(Leave(6))
    assert (game.state.paused_at, game.state.over) == (None, False)


def test_delays_and_proposals_are_limited_in_a_turn():
    game = Game("Cm......").until("day")
    delays = [game.do(Order(Motion.MORE_TIME)) for _ in range(DELAYS_A_TURN + 1)]
    proposals = [game.do(Propose(1, Motion.UNSEAT, seat)) for seat in range(2, PROPOSALS_A_TURN + 3)]
    for outcomes in (delays, proposals):
        assert outcomes.index(Refusal("too-often")) == len(outcomes) - 1


def test_a_proposal_to_end_the_debate_lapses_with_its_turn():
    game = Game("Cm....").until("day").choose({1: 2, 2: 1})
    game.do(Propose(1, Motion.END_DEBATE))
    assert game.until("runoff").state.proposals == ()


def test_a_host_cannot_put_off_a_majority():
    game = Game("Cm..").until("day").wait(100).choose({1: 2, 3: 2, 4: 2})
    game.do(Order(Motion.MORE_TIME))
    game.do(Order(Motion.PAUSE))
    for seat in (1, 3, 4):
        game.do(Propose(seat, Motion.RESUME))
    assert game.do(Order(Motion.PAUSE)) == Refusal("too-often")
    assert game.finish_turn() == 110


SCATTERED = {1: 2, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5}


@pytest.mark.parametrize("votes", [SCATTERED, {}])
def test_time_added_after_the_last_call_has_a_last_call_of_its_own(votes):
    game = Game("Cm....").until("day").wait(280)
    for _ in range(2):
        game.do(Order(Motion.MORE_TIME))
    assert game.choose(votes).finish_turn() == 420
    assert len(game.events(e.LastCalled)) == 2


@pytest.mark.parametrize("secret_votes", [False, True])
@pytest.mark.parametrize("at", [10, 230, 280])
def test_added_time_stays_when_the_last_player_votes(at, secret_votes):
    *early, last = SCATTERED.items()
    game = Game("Cm....", secret_votes=secret_votes).until("day").choose(dict(early)).wait(at)
    for _ in range(2):
        game.do(Order(Motion.MORE_TIME))
    assert game.wait(2).choose(dict([last])).finish_turn() == 420


def test_time_that_the_town_adds_to_a_run_off_stays_too_and_the_next_day_is_as_usual():
    game = Game("Cm....").until("day").choose({1: 3, 2: 4}).until("runoff")
    for seat in (1, 2, 3, 4):
        game.do(Propose(seat, Motion.MORE_TIME))
    assert game.choose({1: 3, 2: 3, 3: 4, 4: 3, 5: 4, 6: 4}).finish_turn() == 45 + 60
    game.until("day").wait(100)
    assert game.choose({seat: seat for seat in game.state.alive}).finish_turn() == 130


def test_a_changed_vote_does_not_take_back_time_added_after_everyone_had_voted():
    game = Game("Cm....").until("day").wait(100).choose(SCATTERED)
    game.do(Order(Motion.MORE_TIME))
    assert game.choose({6: 6}).finish_turn() == 190


def test_more_time_is_refused_while_a_majority_stands():
    game = Game("Cm..").until("day").choose({1: 2, 3: 2, 4: 2})
    assert game.do(Order(Motion.MORE_TIME)) == Refusal("majority-stands")
    assert game.do(Propose(2, Motion.MORE_TIME)) == Refusal("majority-stands")
    game.choose({4: None}).do(Order(Motion.MORE_TIME))
    assert game.finish_turn() == 360


def test_asking_for_more_time_does_not_show_that_the_mafia_have_agreed():
    game = Game("Cm..", fixed_nights=False).until("mafia").choose({2: 3})
    assert not isinstance(game.do(Order(Motion.MORE_TIME)), Refusal)


def test_a_proposal_is_carried_when_a_departure_lowers_the_threshold():
    game = Game("Cm....").until("day")
    for seat in (1, 2, 3):
        game.do(Propose(seat, Motion.MORE_TIME))
    game.do(Leave(6))
    assert (game.state.carried, game.finish_turn()) == ({1}, 360)


def test_an_unseating_can_carry_an_older_proposal():
    game = Game("Cm....").until("day")
    for seat in (1, 2, 3):
        game.do(Propose(seat, Motion.STOP))
    for seat in (1, 2, 3, 4):
        game.do(Propose(seat, Motion.UNSEAT, 6))
    assert game.state.interruption == "stopped"


@pytest.mark.parametrize("secret_votes", [False, True])
def test_a_debate_is_not_ended_before_the_computers_have_voted(secret_votes):
    game = Game("mC...", computers=(2, 3, 4, 5), secret_votes=secret_votes).until("day").choose({1: 2})
    game.do(Propose(1, Motion.END_DEBATE))
    assert game.choose({2: 3, 3: 4, 4: 5}).state.turn.phase == "day"
    assert [executed.seat for executed in game.choose({5: 3}).wait(0).events(e.Executed)] == [3]


@pytest.mark.parametrize("departure", [Leave(3), Order(Motion.UNSEAT, 3)])
def test_a_stop_lapses_when_only_its_proposer_is_left(departure):
    game = Game("Cm....", computers=(1, 4, 5, 6)).until("day")
    game.do(Propose(2, Motion.STOP))
    game.do(departure)
    assert not game.state.over
    assert game.do(Back(2, 1)) == Refusal("proposal-closed")
