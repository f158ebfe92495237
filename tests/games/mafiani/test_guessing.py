from dataclasses import replace
from fractions import Fraction

import pytest

from bot.core.commands import Refusal
from bot.core.table import Guess, Occupant, Table
from bot.games.mafiani.commands import Watch
from bot.games.mafiani.table import guessing
from tests.games.mafiani.example_game import Game

ONLOOKER = 100


def table_of(game):
    """Each player's id is their seat."""
    occupants = tuple(Occupant(seat, f"P{seat}", seat) for seat in game.state.seats)
    return Table(1, "mafiani", 1, 1, "en", {}, 1, occupants, 0, 0)


def reason(game, user, table=None):
    table = table or table_of(game)
    refusal = guessing.obstacle(table, game.view(table.seat_of(user)), user)
    return refusal and refusal.reason


def morning(victim, asked=None):
    game = Game("mmC.....").until("cattani")
    return game.choose({3: asked} if asked else {}).until("mafia").choose({1: victim}).until("day")


def test_onlookers_and_the_unknowing_dead_may_guess_and_the_living_may_not():
    game = morning(victim=8)
    assert [reason(game, user) for user in (ONLOOKER, 8, 7, 1)] == [None, None, *["guess-playing"] * 2]
    game.do(Watch(8))
    assert reason(game, 8) == "guess-knows"


@pytest.mark.parametrize(("asked", "refused"), [(None, None), (4, "guess-knows")])
def test_a_dead_cattani_may_guess_only_if_he_never_asked(asked, refused):
    assert reason(morning(victim=3, asked=asked), 3) == refused


def test_a_dead_mafioso_and_whoever_has_left_know_too_much():
    game = morning(victim=8).choose({4: 1, 5: 1}).until("cattani")
    table = table_of(game)
    left = replace(table, occupants=tuple(replace(each, left=each.seat == 4) for each in table.occupants))
    assert (reason(game, 1), reason(game, 4, left)) == ("guess-knows", "guess-knows")


def test_a_witch_who_was_shown_a_victim_and_a_lover_know_too_much():
    game = Game(["m", "C", "witch", "cupid", *"....."], roles=["witch", "cupid"], mafia=1).until("cattani")
    game.choose({4: 5}).choose({4: 6}).until("mafia").choose({1: 5}).until("day")
    game.choose({7: 3}).until("cattani")
    assert [reason(game, seat) for seat in (3, 5, 6)] == ["guess-knows"] * 3


@pytest.mark.parametrize("named", [[], [8], [1, 2, 3], [99]])
def test_a_guess_names_living_players_and_no_more_than_can_be_mafia(named):
    game = morning(victim=8)
    assert guessing.make(table_of(game), game.view(), ONLOOKER, "Eva", named) == Refusal("guess-outdated")


def test_each_person_has_one_guess_and_the_limit_on_onlookers_spares_the_dead():
    game = morning(victim=8)
    table = table_of(game)
    for user in range(ONLOOKER, ONLOOKER + guessing.MOST_ONLOOKERS):
        table = guessing.make(table, game.view(), user, "Eva", [1])
    assert [reason(game, user, table) for user in (ONLOOKER, 999, 8)] == ["guess-made", "guess-full", None]


def test_a_guess_is_worth_as_much_as_it_was_unlikely_when_it_was_made():
    seven, three = tuple(range(1, 8)), (2, 3, 4)
    guesses = [
        Guess(1, "wrong", (3, 4), seven),
        Guess(2, "half", (1, 4), seven),
        Guess(3, "late", (2,), three),
        Guess(4, "early", (1, 2), seven),
    ]
    ranked = guessing.ranking(guesses, Game("mmC.....").state.roles)
    assert [(marked.guess.name, marked.hits, marked.luck) for marked in ranked] == [
        ("early", 2, Fraction(1, 21)),
        ("late", 1, Fraction(1, 3)),
        ("half", 1, Fraction(11, 21)),
        ("wrong", 0, 1),
    ]
