"""What a computer believes, and what it does about it."""

from collections import Counter
from itertools import combinations
from math import prod
from random import Random

import pytest

from bot.games.mafiani.commands import MakeClaim, Speak
from bot.games.mafiani.computer import belief, coming_out, gangs, voting
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.remarks import Ground, Point, Reason
from bot.games.mafiani.state import NOBODY, Assertion
from tests.games.mafiani.example_game import Game

NINE = "Cmm......"


def moves(game, seat, times=20):
    return [MAFIANI.computer_move(game.view(seat), seat, game.now, Random(n)) for n in range(times)]


def picks(game, seat, times=20):
    return {move.option for move in moves(game, seat, times)}


def victims(game, seat, times=20):
    """At the last look of the mafia's turn, when it cannot put the choice off."""
    game.now = game.state.turn.deadline
    return [move.option for move in moves(game, seat, times)]


def votes(game, seat, times=20):
    view = game.view(seat)
    return Counter(voting.choose(view, seat, view.ballots[0], Random(n)) for n in range(times))


def chances(game, seat):
    return belief.own(game.view(seat), seat).mafia


def claim(game, seat, **findings):
    game.do(MakeClaim(seat, Assertion.CATTANI, seat))
    for side, about in findings.items():
        game.do(MakeClaim(seat, Assertion(side), about))
    return game


def first_day(cast=NINE, asked=None, **options):
    """The last seat has been murdered."""
    game = Game(cast, **options).until("cattani").choose({1: asked} if asked else {})
    return game.until("mafia").choose({2: len(cast)}).until("day")


def test_chances_add_up_to_the_mafiosi_and_clear_the_murdered():
    chance = chances(first_day(), 4)
    assert chance[4] == chance[9] == 0
    assert [chance[seat] for seat in (1, 2, 3, 5, 6, 7, 8)] == pytest.approx([2 / 7] * 7)


def test_the_quick_sums_agree_with_trying_every_gang():
    odds = [Random(seat).uniform(0.1, 5) for seat in range(8)]
    weights = {gang: prod(odds[seat] for seat in gang) for gang in combinations(range(8), 3)}
    for possible in (gangs.Unlisted(3, [1] * 8, 1), gangs.Listed(gangs.listing(8, 3), [1] * len(weights))):
        total, parts = possible.chances(odds)
        assert total == pytest.approx(sum(weights.values()))
        assert parts == pytest.approx([sum(w for gang, w in weights.items() if s in gang) for s in range(8)])


def test_an_executed_mafioso_clears_his_accusers_and_marks_his_ally():
    game = first_day().choose({5: 2, 2: 6, 3: 6, 6: 2, 7: 2, 8: 2, 1: 2}).until("day")
    chance = chances(game, 4)
    accusers = [seat for seat in (1, 5, 6, 7, 8) if seat in game.state.alive]
    assert all(chance[3] > 2 * chance[seat] for seat in accusers)


def test_it_defends_itself_with_the_vote_that_a_mafioso_cast_against_it():
    game = first_day(computers=[6]).choose({2: 6, 5: 2, 7: 2}).until("day").choose({3: 6}).wait(10)
    assert moves(game, 6)[0].remark == (6, Point.PLEAD, 3, Reason(Ground.MAFIAS_TARGET, 2))


def test_a_murder_casts_suspicion_on_whom_the_victim_voted_against():
    game = first_day().choose({5: 6, 7: 8}).until("mafia")
    survivor = 6 if 6 in game.state.alive else 8
    before = chances(game, 4)
    after = chances(game.choose({2: survivor - 1}).until("day"), 4)
    assert after[survivor] / after[1] > 1.1 * before[survivor] / before[1]


def test_a_claimant_is_believed_until_caught_out():
    game = claim(first_day(), 2, mafia=5)
    assert votes(game, 4) == {5: 20}
    game.choose({2: 5}).until("day")
    game.do(MakeClaim(2, Assertion.MAFIA, 6))
    assert belief.own(game.view(4), 4).cattani[2] < 0.05
    assert votes(game, 4) == {2: 20}


def test_a_player_falsely_named_knows_that_the_claimant_lies():
    assert votes(claim(first_day(), 2, mafia=5), 5) == {2: 20}


@pytest.mark.parametrize(
    ("cast", "skill"), [(NINE, "beginner"), ("Cm.......", "expert"), ("Cmm....", "expert")]
)
def test_cattani_comes_out_with_a_mafioso_and_votes_for_him(cast, skill):
    game = first_day(cast, asked=2, computers=[1], computer_skill=skill).wait(10)
    assert {move.claims for move in moves(game, 1)} == {((Assertion.CATTANI, 1), (Assertion.MAFIA, 2))}
    game.do(moves(game, 1)[0])
    game.do(moves(game.wait(5), 1)[0])
    assert picks(game, 1) == {2}


def test_an_expert_cattani_who_knows_little_of_a_large_table_only_votes_for_his_find():
    game = first_day(asked=2, computers=[1]).wait(10)
    assert {move.claims for move in moves(game, 1)} == {()}
    assert votes(game, 1) == {2: 20}


def test_cattani_keeps_quiet_about_one_honest_player_unless_somebody_takes_his_name():
    game = first_day(asked=4, computers=[1]).wait(10)
    assert {move.claims for move in moves(game, 1)} == {()}
    assert 4 not in votes(game, 1)
    assert {move.remark.point for move in moves(claim(game, 2), 1)} == {Point.COME_OUT}


def test_cattani_does_not_ask_twice():
    assert 4 not in picks(first_day(asked=4, computers=[1]).until("cattani"), 1, 50)


def test_a_mafioso_follows_its_human_partner():
    game = Game(NINE, computers=[3]).until("mafia").choose({3: 4, 2: 5})
    assert picks(game, 3) == {5}
    assert picks(game.choose({3: 5, 2: 6}), 3) == {6}


def test_the_mafia_kill_the_real_claimant_and_see_through_a_false_one():
    game = claim(claim(first_day(computers=[2, 3]), 4, mafia=5), 1, honest=5).until("mafia")
    assert set(victims(game, 2)) == {1}


def test_the_mafia_may_leave_an_undisputed_cattani_alive_but_for_one_night_only():
    game = claim(first_day(computers=[2, 3]), 1, honest=5).choose({4: 6}).until("mafia")
    assert 650 < victims(game, 2, 1000).count(1) < 850
    game.choose({2: 8}).until("day").choose({4: 7}).until("mafia")
    assert set(victims(game, 2)) == {1}


def test_the_mafia_mostly_spare_a_cattani_whose_murder_would_expose_their_bluff():
    game = claim(claim(first_day(computers=[2, 3]), 3, honest=4), 1, honest=5).choose({4: 6}).until("mafia")
    assert 250 < victims(game, 2, 1000).count(1) < 450


def test_a_cornered_mafioso_pleads_more_often_than_it_bluffs():
    game = claim(first_day(computers=[2]), 1, mafia=2).wait(10)
    assert 0 < sum(bool(move.claims) for move in moves(game, 2, 100)) < 30


def test_the_first_night_spares_only_a_person_who_plays_alone():
    def at_risk(people):
        computers = [seat for seat in range(1, 10) if seat not in people]
        return set(victims(Game(NINE, computers=computers).until("mafia"), 2, 100))

    assert at_risk([4]) == {1, 5, 6, 7, 8, 9}
    assert at_risk([4, 5]) == {1, 4, 5, 6, 7, 8, 9}


@pytest.mark.parametrize(("skill", "sacrifices"), [("expert", True), ("beginner", False)])
def test_only_an_expert_gives_up_an_exposed_partner(skill, sacrifices):
    game = claim(first_day(computers=[3], computer_skill=skill), 1, mafia=2)
    assert votes(game, 3)[2] == 20 * sacrifices


@pytest.mark.parametrize(("skill", "bluffs"), [("expert", True), ("beginner", False)])
def test_only_an_expert_mafioso_claims_to_be_cattani_when_cornered(skill, bluffs):
    game = claim(first_day(computers=[2], computer_skill=skill), 1, mafia=2).wait(10)
    expected = {Point.PLEAD, Point.COME_OUT} if bluffs else {Point.PLEAD}
    assert {move.remark.point for move in moves(game, 2, 100)} == expected


def test_it_answers_a_persons_claim_and_a_persons_vote():
    game = claim(first_day(computers=[4, 5]), 1, honest=6).choose({7: 5}).wait(10)
    assert moves(game, 4)[0].remark == (4, Point.BELIEVE, 1, Reason(Ground.UNCONTESTED))
    assert moves(game, 5)[0].remark[:3] == (5, Point.PLEAD, 7)


def test_it_gives_the_real_reason():
    game = first_day("Cm.......", computers=[4]).choose({2: 5}).until("day").choose({2: 6}).until("day")
    remarks = [move.remark for move in moves(game.wait(10), 4)]
    assert {remark.reason for remark in remarks if remark.subject == 2} == {
        Reason(Ground.VOTED_HONEST, None, 2)
    }


def test_computers_leave_the_deciding_vote_until_the_person_has_had_a_say():
    game = first_day(computers=range(1, 8), debate_seconds=0).choose({1: 2, 3: 2, 4: 2, 5: 2}).wait(160)

    def would_vote():
        return any(move and not isinstance(move, Speak) for move in moves(game, 6))

    assert not would_vote()
    game.choose({8: 3})
    assert not would_vote()
    game.do(moves(game, 3)[0])
    assert would_vote()
    game.choose({8: None})
    assert not would_vote()
    game.wait(45)
    assert would_vote()


def test_a_persons_quick_vote_does_not_let_them_close_the_day_at_once():
    game = first_day(computers=[6], debate_seconds=0).wait(10)
    game.do(moves(game, 6)[0])
    game.choose({1: 2, 3: 2, 4: 2, 5: 2, 2: 3, 7: 3, 8: 4})
    assert set(moves(game, 6)) == {None}
    assert None not in moves(game.wait(70), 6)


def test_a_computer_that_holds_back_can_still_withdraw_its_vote():
    game = first_day(computers=range(4, 9)).choose({2: 1, 4: 1, 5: 1, 6: 1}).wait(160)
    claim(game, 1, mafia=2)
    for seat in (4, 5):
        game.do(moves(game.wait(3), seat)[0])
    assert picks(game, 6) == {2}


def test_cattani_who_has_had_his_say_still_answers_an_impostor_once():
    game = first_day(asked=4, computers=[1]).wait(10)
    game.do(moves(game, 1)[0])
    game.do(moves(game.choose({5: 1}).wait(5), 1)[0])
    assert not game.state.claims
    assert {move.remark.point for move in moves(claim(game, 2, mafia=1).wait(5), 1)} == {Point.COME_OUT}
    game.do(moves(game, 1)[0])
    game.do(MakeClaim(3, Assertion.MAFIA, 1))
    assert not any(isinstance(move, Speak) for move in moves(game.wait(5), 1))


def test_it_accuses_its_own_find_on_that_ground():
    game = first_day("Cm.......", asked=2, computers=[1]).wait(10)
    game.do(moves(game, 1)[0])
    game.do(MakeClaim(4, Assertion.HONEST, 1))
    assert moves(game.wait(5), 1)[0].remark == (1, Point.ACCUSE, 2, Reason(Ground.FOUND))


def test_a_bluffer_leaves_somebody_to_be_the_mafioso():
    game = Game("Cm...", computers=[2]).until("mafia").choose({2: 5}).until("day")
    game = claim(game, 2, honest=3).until("mafia").choose({2: 4}).until("day")
    view = game.view(2)
    for seed in range(40):
        assert (Assertion.HONEST, 1) not in coming_out.claims(view, 2, view.ballots[0], Random(seed))


def with_role(role):
    """The role is in seat 4, and Cattani has named seat 2. It is the second night."""
    return claim(first_day(["C", "m", "m", role, *"....."], computers=[4]), 1, mafia=2).until("cattani")


@pytest.mark.parametrize(("role", "target"), [("doctor", 1), ("seeress", 2), ("gunman", 2)])
def test_night_roles_act_on_cattanis_word(role, target):
    assert picks(with_role(role), 4) == {target}


def test_the_gunman_holds_fire_without_a_suspect():
    assert picks(first_day(["C", "m", "m", "gunman", *"....."]).until("cattani"), 4) == {NOBODY}


def test_the_witch_keeps_her_potion_for_cattani():
    first_night = Game(["C", "m", "m", "witch", *"....."]).until("mafia").choose({2: 9}).until("witch")
    assert picks(first_night, 4) == {NOBODY}
    assert picks(with_role("witch").until("mafia").choose({2: 1}).until("witch"), 4) == {1}


def test_the_hunter_takes_the_named_mafioso_along():
    assert picks(with_role("hunter").until("mafia").choose({2: 4}).until("hunter"), 4) == {2}


def test_the_mayor_shows_the_role_when_in_danger():
    game = first_day(["C", "m", "m", "mayor", *"....."], computers=[4]).wait(10)
    assert Point.MAYOR not in {move.remark.point for move in moves(game, 4)}
    game.do(moves(game.choose({2: 4, 3: 4, 5: 4}), 4)[0])
    assert game.state.doubled == (4,)


def test_lovers_never_vote_against_each_other():
    game = Game(["C", "m", "m", "cupid", *"....."]).until("cattani").choose({4: 2}).choose({4: 5})
    assert 2 not in votes(claim(game.until("day"), 1, mafia=2), 5)
