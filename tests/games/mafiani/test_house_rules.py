import pytest

from bot.core.commands import Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import MakeClaim, Watch
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups.deck import mafia_count, obstacle
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Assertion
from tests.games.mafiani.example_game import Game

TIED = {1: 3, 3: 4}


def executed(game):
    return [(event.seat, event.basis) for event in game.events(e.Executed)]


def test_the_mafia_count():
    assert [mafia_count(12, Rules(mafia=mafia)) for mafia in ("quarter", "balanced", 5)] == [3, 2, 5]


def test_an_impossible_set_up_is_refused_with_its_reason():
    assert obstacle(6, Rules(mafia=3)) == Refusal("too-many-mafiosi", {"mafia": 3, "needed": 7})
    crowded = Rules(roles=("doctor", "witch", "mayor", "godfather"))
    assert (obstacle(4, crowded), obstacle(5, crowded)) == (
        Refusal("too-many-roles", {"roles": 4, "honest": 3}),
        None,
    )


def test_parity_ends_the_game_at_equal_numbers():
    game = Game("mC..", ending="parity").until("mafia").choose({1: 2}).until("day").choose({1: 3})
    game.finish_turn()
    assert game.state.winner == "mafia"


def test_a_game_that_begins_by_day_has_its_first_night_after_it():
    game = Game("mmC....", first_phase="day").until("day")
    assert (game.state.round, game.view(1).living_mafia) == (1, (1,))
    assert (game.until("mafia").state.round, game.view(1).living_mafia) == (1, (1, 2))
    assert game.until("day").state.round == 2


def test_with_no_first_kill_the_mafia_only_meet():
    game = Game("mmC....", first_night_kill=False).until("mafia")
    assert (game.state.ballots, game.view(1).living_mafia) == ((), (1, 2))
    assert game.until("mafia").state.ballots


@pytest.mark.parametrize(("tie", "bases"), [("lot", ["lot"]), ("nobody", []), ("last_victim", ["lot"])])
def test_a_tie_with_no_run_off_and_no_victim_yet(tie, bases):
    game = Game("mC....", tie=tie).until("day").choose(TIED)
    game.finish_turn()
    assert ([basis for _, basis in executed(game)], game.state.turn.phase) == (bases, "dusk")


@pytest.mark.parametrize("choice", [{6: 4}, {}])
def test_the_last_victim_breaks_a_tie_and_may_not_look_before_it(choice):
    game = Game("mC....", tie="last_victim").until("mafia").choose({1: 6}).until("day")
    assert game.do(Watch(6)) == Refusal("cannot-watch")
    assert MAFIANI.circle(game.state, 6) == Refusal("chat-act-left")
    game.choose(TIED).until("tiebreak").choose(choice).finish_turn()
    assert executed(game) == [(4, "last-victim")] if choice else executed(game)[0][1] == "lot"


@pytest.mark.parametrize(("votes", "victims"), [({1: 4}, ()), ({1: 4, 2: 5}, ()), ({1: 4, 2: 4}, (4,))])
def test_a_mafia_that_must_agree(votes, victims):
    game = Game("mmC....", mafia_must_agree=True).until("mafia").choose(votes).until("day")
    assert game.events(e.MorningCame)[0].victims == victims


def test_both_the_mafia_and_the_town_may_spare():
    game = Game("mC..", may_spare=True).until("mafia").choose({1: NOBODY}).until("day")
    game.choose({1: 2, 2: NOBODY, 3: NOBODY}).finish_turn()
    assert (game.state.deaths, game.events(e.NobodyExecuted)[0].reason) == ((), "spared")


@pytest.mark.parametrize(
    ("reveal", "sides", "roles"),
    [
        ("side", {4: "town"}, {}),
        ("role", {3: "town", 4: "town"}, {3: "cattani", 4: "citizen"}),
        ("nothing", {}, {}),
    ],
)
def test_what_deaths_reveal(reveal, sides, roles):
    game = (
        Game("mmC....", reveal=reveal).until("mafia").choose({1: 3}).until("day").choose({1: 4}).until("dusk")
    )
    assert (game.view().revealed, game.view().roles) == (sides, roles)


def test_there_is_no_stand_off_where_the_count_is_hidden():
    game = Game("mmC..", reveal="nothing").until("day").choose({1: 4}).until("day").choose({1: 3, 3: 1})
    assert (game.finish_turn(), game.state.turn.phase) == (300, "runoff")


@pytest.mark.parametrize(
    ("votes", "dies"), [({2: GUILTY}, True), ({2: GUILTY, 3: INNOCENT}, False), ({}, False)]
)
def test_a_trial(votes, dies):
    game = Game("mC....", trial=True).until("day").choose({2: 4}).until("defence").until("trial")
    assert 4 not in game.state.ballots[0].voters
    game.choose(votes).finish_turn()
    assert (4 not in game.state.alive) == dies


def test_the_dying_stay_in_play_for_their_last_words_and_cannot_look_until_after():
    game = Game("mC....", last_words_seconds=20).until("mafia").choose({1: 4}).until("last-words")
    assert 4 in MAFIANI.in_play(game.view())
    assert game.do(Watch(4)) == Refusal("cannot-watch")
    assert game.finish_turn() == 20
    assert 4 not in MAFIANI.in_play(game.view())


def test_secret_votes_show_who_voted_and_then_only_totals_and_move_no_clock():
    game = Game("mC....", secret_votes=True).until("day").choose({1: 4, 2: 4, 3: 4, 5: 4})
    (ballot,) = game.view().ballots
    assert (ballot.votes, ballot.waiting_for, game.view(1).ballots[0].votes) == ({}, (4, 6), {1: 4})
    assert game.finish_turn() == 300
    assert (game.view().closed_ballots[0].tally(), game.view().closed_ballots[0].votes) == ({4: 4}, {})


def test_claims_are_for_the_living_by_day_and_limited():
    game = Game("mC......").until("mafia")
    assert game.do(MakeClaim(1, Assertion.CATTANI, 1)) == Refusal("cannot-claim")
    game.choose({1: 8}).until("day")
    assert game.do(MakeClaim(8, Assertion.MAFIA, 1)) == Refusal("cannot-claim")
    outcomes = [game.do(MakeClaim(1, Assertion.HONEST, about)) for about in (1, 1, 2, 3, 4, 5, 6, 7)]
    assert [outcome.reason for outcome in outcomes if isinstance(outcome, Refusal)] == [
        "already-claimed",
        "too-many-claims",
    ]
    assert len(game.view().claims) == 6
