"""Computers answer people, however much they have already said to each other."""

from random import Random

import pytest

from bot.core.commands import Refusal
from bot.games.mafiani import computer
from bot.games.mafiani.commands import MakeClaim, Speak, Vote
from bot.games.mafiani.remarks import Point, Remark
from bot.games.mafiani.state import Assertion
from bot.games.mafiani.table import floor, inquiries
from tests.games.mafiani.example_game import Game


def talked_out(suspect=1, **rules):
    """Seat 1 is a person. The computers have made the day's twelve remarks, two of them from seat 4."""
    game = Game("Cmm......", computers=range(2, 10), **rules).until("mafia").choose({2: 9}).until("day")
    for seat in (*range(2, 9), *range(2, 7)):
        assert not isinstance(
            game.wait(7).do(Speak(Remark(seat, Point.ACCUSE, 1 if seat == suspect else suspect))), Refusal
        )
    return game.wait(5)


def look(game, seat):
    move = computer.move(game.view(seat), seat, game.now, Random(0))
    assert move is None or not isinstance(game.do(move), Refusal)
    game.wait(inquiries.SECONDS_APART)
    return move


def test_a_persons_late_vote_is_answered_once_and_a_computers_is_not():
    game = talked_out().choose({2: 7, 3: 7, 1: 4})
    assert not isinstance(look(game, 7), Speak)
    assert look(game, 4).remark[:3] == (4, Point.PLEAD, 1)
    assert not isinstance(look(game, 4), Speak)


def test_it_does_not_vouch_for_the_person_whom_it_accuses():
    game = talked_out()
    game.do(MakeClaim(1, Assertion.CATTANI, 1))
    assert look(game, 4).remark.point is Point.RECONSIDER


def test_a_persons_late_claim_is_answered_once():
    game = talked_out(suspect=8)
    game.do(MakeClaim(1, Assertion.CATTANI, 1))
    assert look(game, 4).remark[:3] == (4, Point.BELIEVE, 1)
    assert not isinstance(look(game, 5), Speak)


def test_a_person_cannot_make_them_flood():
    game = talked_out()
    answered = [isinstance(look(game.choose({1: seat}), seat), Speak) for seat in range(4, 9)]
    assert answered == [True, True, True, False, False]


def test_the_deciding_vote_waits_for_the_answer():
    game = talked_out().choose({2: 8, 3: 8, 6: 8, 7: 8, 1: 4})
    assert look(game, 5) is None
    look(game, 4)
    assert isinstance(look(game, 5), Vote)


@pytest.mark.parametrize("secret", [False, True])
def test_only_an_open_vote_gives_the_floor(secret):
    game = talked_out(secret_votes=secret).choose({1: 4})
    assert floor.is_free(game.state, 4, game.now) is not secret
