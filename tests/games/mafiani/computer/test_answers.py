"""Questions to computers, on the rules. Seat 1 is a person."""

from itertools import pairwise, product
from random import Random

import pytest

from bot.core.commands import Refusal, Substitute
from bot.games.mafiani import commands as c
from bot.games.mafiani import computer
from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from bot.games.mafiani.record.writing import dump
from bot.games.mafiani.remarks import Ground, Inquiry, Point, Remark, Topic
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import Assertion, Motion
from bot.games.mafiani.table import floor, inquiries, whispers
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.record.round_trip import FACTS, any_rules, record_of


def morning(cast="Cmm......", seed=0, people=1, **rules):
    game = Game(cast, range(people + 1, 10), seed, **rules).until("mafia")
    return game.choose({cast.index("m") + 1: 9}).until("day").wait(5)


def ask(game, seat, topic, about=None, asker=1):
    return game.do(c.Ask(Inquiry(asker, seat, topic, about)))


def answer(game, *question):
    assert not isinstance(ask(game, *question), Refusal)
    said = game.hear().state.remarks[-1]
    assert said.answers[1:3] == question[:2]
    game.wait(inquiries.SECONDS_APART)
    return said.remark


def look(game, seat):
    if move := computer.move(game.view(seat), seat, game.now, game.rng):
        game.do(move)


def promised(seat, about, **rules):
    for seed in range(30):
        game = morning(seed=seed, **rules)
        if answer(game, seat, Topic.VOTE, about).point is Point.PROMISE:
            return game
    raise AssertionError("it never promises")


@pytest.mark.parametrize(
    ("topic", "about"),
    [*product(inquiries.TOPICS[:3], [None]), *product(inquiries.ABOUT_A_PLAYER, [3, 4, 5])],
)
def test_the_kind_and_time_of_an_answer_are_the_same_for_every_role(topic, about):
    for seed in range(4):
        heard = set()
        for cast in (".Cm.m....", "..Cmm....", "..mm...C.", ".mmC....."):
            game = morning(cast)
            game.rng = Random(seed)
            ask(game, 4, topic, about)
            (said,) = game.hear().events(e.Remarked)
            heard |= set() if said.claims else {(said.remark.point, said.seconds_in)}
        assert len(heard) == 1


@pytest.mark.parametrize("seat", [2, 4])
def test_it_stands_by_the_suspect_and_the_vote(seat):
    game = morning()
    assert answer(game, seat, Topic.WHY).point is Point.NO_VOTE
    named = answer(game, seat, Topic.SUSPECT).subject
    assert answer(game, seat, Topic.SUSPECT).subject == answer(game, seat, Topic.WHY).subject == named
    assert answer(game.choose({seat: named}), seat, Topic.WHY)[1:3] == (Point.EXPLAIN, named)


def test_an_old_vote_gets_no_reason_that_came_later():
    game = morning().choose({4: 5, 6: 2, 7: 2, 8: 2}).until("mafia").choose({3: 8}).until("day").wait(5)
    assert answer(game, 4, Topic.WHY) == Remark(4, Point.EXPLAIN, 5)


def test_it_has_not_followed_a_vote_that_came_after_its_own():
    game = morning().choose({4: 5, 1: 5})
    assert answer(game, 4, Topic.WHY).reason.ground is not Ground.SECONDED


def test_a_secret_vote_is_not_given_away():
    assert answer(morning(secret_votes=True).choose({4: 5}), 4, Topic.WHY).point is Point.NO_VOTE


def test_a_false_cattani_keeps_to_his_story():
    game = morning()
    game.do(c.Speak(Remark(2, Point.COME_OUT, 2), ((Assertion.CATTANI, 2), (Assertion.HONEST, 3))))
    game.wait(3)
    assert answer(game, 2, Topic.CLAIM).point is Point.STAND_BY
    assert answer(game, 2, Topic.VOTE, 3).point is Point.REFUSE
    assert answer(game, 2, Topic.ACCUSE, 2)[1:3] == (Point.PLEAD, 1)
    assert answer(game, 4, Topic.CLAIM).point is Point.NO_CLAIM


@pytest.mark.parametrize(("seat", "about"), [(4, 5), (2, 3)])
def test_a_promise_is_kept_against_the_crowd_and_a_partner_until_there_is_news(seat, about):
    game = promised(seat, about).choose({6: 8, 7: 8, 1: 8})
    assert answer(game, seat, Topic.VOTE, 8).point is Point.REFUSE
    for _ in range(6):
        look(game.wait(4), seat)
        assert game.state.ballots[0].votes[seat] == about
    game.do(c.MakeClaim(1, Assertion.MAFIA, 8))
    assert floor.promise(game.state, seat, game.state.ballots[0]) is None


def test_a_promise_holds_at_the_trial():
    game = promised(2, 3, trial=True).choose({1: 3, 4: 3}).until("trial").wait(5)
    for _ in range(3):
        look(game.wait(4), 2)
    assert game.state.ballots[0].votes[2] == game.state.ballots[0].options[0]
    assert answer(game, 2, Topic.WHY)[1:3] == (Point.EXPLAIN, 3)


def test_asking_again_does_not_wear_it_down():
    points = set()
    for seed in range(10):
        game = morning(seed=seed)
        (point,) = {answer(game, 4, Topic.VOTE, 5).point for _ in range(4)}
        points.add(point)
    assert points == {Point.PROMISE, Point.REFUSE}


def test_answers_keep_their_distance_and_the_verdict_waits_for_them():
    game = morning(people=3, debate_seconds=0, grace_seconds=1)
    for asker, seat in product((1, 2, 3), (4, 5)):
        ask(game, seat, Topic.WHY, asker=asker)
    assert ask(game, 6, Topic.WHY).reason == "talk-wait"
    game.choose(dict.fromkeys(range(3, 8), 8))
    while due := MAFIANI.next_answer(game.state, game.now):
        game.wait(due.at - game.now).hear()
    times = game.times(e.Remarked)
    assert [later - earlier for earlier, later in pairwise(times)] == [inquiries.SECONDS_APART] * 5
    assert ask(game, 6, Topic.WHY).reason == "talk-too-late"
    assert game.finish_turn() >= times[-1] + inquiries.QUIET_SECONDS


def test_no_computer_casts_the_deciding_vote_while_an_answer_is_due():
    game = morning().wait(200).choose({1: 8, 2: 8, 3: 8, 4: 8})
    ask(game, 6, Topic.WHY)
    assert computer.move(game.view(5), 5, game.now, Random(0)) is None


def test_the_limit_of_a_day_leaves_the_computers_their_own_remarks():
    game = morning()
    for _ in range(inquiries.QUESTIONS_A_DAY):
        answer(game, 4, Topic.WHY)
    assert ask(game, 4, Topic.WHY).reason == "talk-too-many"
    assert floor.is_free(game.state, 4, game.now)


@pytest.mark.parametrize(
    ("inquiry", "reason"),
    [
        (Inquiry(9, 4, Topic.WHY), "living-only"),
        (Inquiry(1, 9, Topic.WHY), "talk-no-listener"),
        (Inquiry(1, 1, Topic.WHY), "talk-no-listener"),
        (Inquiry(1, 4, Topic.VOTE, 9), "talk-about-whom"),
        (Inquiry(1, 4, Topic.VICTIM), "not-an-option"),
    ],
)
def test_refusals(inquiry, reason):
    assert morning().do(c.Ask(inquiry)).reason == reason


def test_an_answer_waits_out_a_pause_and_lapses_when_a_person_takes_the_seat():
    game = morning()
    ask(game, 4, Topic.WHY)
    ask(game, 5, Topic.WHY)
    game.do(c.Order(Motion.PAUSE))
    assert MAFIANI.next_answer(game.state, game.now) is None
    game.wait(50).do(c.Order(Motion.RESUME))
    game.do(Substitute(4))
    assert [said.remark.speaker for said in game.hear().state.remarks] == [5]


def test_a_change_of_mind_has_room_of_its_own():
    game = morning()
    said = [game.wait(3).do(c.Speak(Remark(4, Point.RECONSIDER, 5))) for _ in range(3)]
    assert [isinstance(each, Refusal) for each in said] == [False, False, True]
    assert floor.volunteered(game.state) == []


def consult(game, topic, about=None, asker=1):
    return game.do(c.Consult(Inquiry(asker, 2, topic, about)))


@pytest.mark.parametrize("suggested", [None, 7])
def test_a_partner_does_as_it_has_said_and_then_follows(suggested):
    game = morning("mmC......").choose({3: 8, 4: 8}).until("cattani")
    outside = game.view(), game.view(3)
    consult(game, Topic.PLAN, suggested)
    (said,) = game.hear().events(e.Whispered)
    assert (game.view(), game.view(3)) == outside
    assert (said.remarks[0].point, said.remarks[-1].point) == (Point.WOULD_KILL, Point.FOLLOW)
    look(game.until("mafia"), 2)
    assert game.state.ballots[0].votes == {2: suggested or said.remarks[0].subject}
    look(game.choose({1: 3}), 2)
    assert game.state.ballots[0].votes[2] == 3


def test_a_partner_does_not_give_its_lover_away():
    game = Game(["m", "m", "C", "cupid", *"....."], range(2, 10)).until("cattani")
    game.choose({4: 2}).choose({4: 5}).until("day").until("cattani")
    assert 5 in game.view(2).lovers
    assert not game.view(1).lovers
    for suggested in (5, 6):
        consult(game, Topic.PLAN, suggested)
        said = game.hear().events(e.Whispered)[-1]
        assert said.remarks[0] == Remark(2, Point.WOULD_KILL, suggested)


def test_asked_about_a_player_it_clears_them_or_names_its_suspect():
    game = morning()
    game.do(c.Speak(Remark(2, Point.COME_OUT, 2), ((Assertion.CATTANI, 2), (Assertion.HONEST, 5))))
    assert answer(game.wait(3), 2, Topic.SUSPECT, 5)[1:3] == (Point.DEFEND, 5)
    assert answer(game, 2, Topic.SUSPECT, 9).point is Point.SUSPECT


def test_a_partner_names_whoever_has_claimed_to_be_cattani():
    game = morning("mmC......", people=1)
    game.do(c.Speak(Remark(3, Point.COME_OUT, 3), ((Assertion.CATTANI, 3),)))
    consult(game.choose({3: 8, 4: 8}).until("cattani"), Topic.CATTANI)
    assert game.hear().events(e.Whispered)[0].remarks == (Remark(2, Point.SUSPECT_CATTANI, 3),)


def test_nobody_else_can_consult_and_the_night_has_a_limit():
    assert consult(Game(".mmC.....", range(2, 10)).until("mafia"), Topic.PLAN).reason == "talk-no-partner"
    assert consult(morning("mmC......"), Topic.PLAN).reason == "talk-no-partner"
    game = Game("mmC......", range(2, 10)).until("mafia")
    for _ in range(whispers.QUESTIONS_A_NIGHT):
        consult(game, Topic.VICTIM)
        game.hear()
    assert consult(game, Topic.VICTIM).reason == "talk-too-many-at-night"
    assert len({said.remarks[0] for said in game.events(e.Whispered)}) == 1


@pytest.mark.parametrize("seed", range(8))
def test_with_any_roles_and_rules_every_question_that_is_taken_is_answered_and_the_record_replays(seed):
    rng = Random(seed)
    rules = any_rules(rng, 8)
    game = Game(deck.draw(8, Rules(**rules), rng), range(4, 9), seed, **rules)
    while not game.state.over:
        for _ in range(12):
            seats = game.state.seats
            inquiry = Inquiry(
                rng.randint(1, 3), rng.randint(4, 8), rng.choice(list(Topic)), rng.choice([None, *seats])
            )
            game.do(c.Ask(inquiry) if inquiry.topic in inquiries.TOPICS else c.Consult(inquiry))
            while due := MAFIANI.next_answer(game.state, game.now):
                game.wait(due.at - game.now).hear()
            assert game.state.over or not (inquiries.waiting(game.state) or game.state.consulted)
            look(game, rng.randint(4, 8))
        game.do(c.MakeClaims(1, ((Assertion.CATTANI, 1), (Assertion.MAFIA, 4))))
        game.now += 0.001
        game.finish_turn()
    again = replay(read(dump(record_of(game))))
    assert again.refused == []
    assert [getattr(again.state, fact) for fact in FACTS] == [getattr(game.state, fact) for fact in FACTS]
