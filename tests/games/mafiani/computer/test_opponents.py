"""An expert reckons with several kinds of opponent, with third sides, and with decks that it is not told."""

from collections import Counter
from random import Random

import pytest

from bot.games.mafiani.commands import MakeClaim
from bot.games.mafiani.computer import belief, third_sides, towns, voting
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.simulation import STRATEGIES, Match, play, wins
from bot.games.mafiani.state import Assertion, Side
from tests.games.mafiani.example_game import Game

TWELVE = "Cmmm........"


def first_day(cast=TWELVE, **rules):
    return Game(cast, **rules).until("mafia").choose({2: len(cast)}).until("day")


def suspicion(game, seat):
    return belief.own(game.view(seat), seat).mafia


@pytest.mark.parametrize(("skill", "seen"), [("expert", True), ("beginner", False)])
@pytest.mark.parametrize("gangs_votes", [{2: 7, 3: 7, 4: 7}, {2: 2, 3: 4, 4: 9}], ids=["bloc", "careless"])
def test_only_an_expert_sees_mafiosi_who_vote_as_one_or_at_random(gangs_votes, skill, seen):
    game = first_day(computer_skill=skill)
    game.choose({5: 11, 6: 11, **gangs_votes, 7: 11, 8: 11, 9: 11}).until("day")
    chance = suspicion(game, 1)
    assert (min(chance[seat] for seat in (2, 3, 4)) > 1.5 * chance[6]) == seen


def test_the_mafia_tell_an_aimless_town_from_a_united_one():
    united = first_day().choose(dict.fromkeys((1, 5, 6, 7, 8, 9, 10), 11))
    aimless = first_day().choose({1: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 1})
    assert towns.aimless(united.view(2)) < 0.01 < voting.UNWATCHED < towns.aimless(aimless.view(2))
    view = aimless.choose({3: 6}).view(2)
    assert {voting.choose(view, 2, view.ballots[0], Random(seed)) for seed in range(20)} == {6}


@pytest.mark.parametrize("mafiosi", ["random", "simple"])
def test_an_expert_town_beats_mafiosi_who_play_nothing_like_it(mafiosi):
    assert wins(Match(9, STRATEGIES["computer"], STRATEGIES[mafiosi]), 1, range(30))[Side.TOWN] >= 26


def killers_day(victims):
    """Seat 4 is the serial killer."""
    game = Game(["C", "m", "m", "serial_killer", *"......"], roles=["serial_killer"])
    return game.until("cattani").choose({4: victims[1]}).until("mafia").choose({2: victims[0]}).until("day")


def test_two_victims_in_a_night_speak_for_a_second_killer():
    game = killers_day((10, 9))
    assert sum(third_sides.chances(game.view(5), 5).values()) > 0.9
    assert third_sides.chances(first_day().view(5), 5) == {}


def test_cattanis_word_that_somebody_is_no_mafioso_does_not_clear_them_of_a_third_side():
    game = killers_day((10, 9))
    game.do(MakeClaim(1, Assertion.CATTANI, 1))
    game.do(MakeClaim(1, Assertion.HONEST, 4))
    danger = third_sides.chances(game.view(5), 5)
    assert suspicion(game, 5)[4] < 0.05
    assert danger[4] > danger[6] > danger[1]


def test_with_the_mafia_gone_the_town_still_has_suspects():
    game = killers_day((10, 9)).choose({1: 2}).until("day").choose({1: 3}).until("day")
    appeal = voting.appeals(game.view(5), 5)
    assert sum(suspicion(game, 5)[seat] for seat in game.state.alive) == 0
    assert sum(appeal.values()) == pytest.approx(1, abs=0.05)


def test_a_hidden_deck_leaves_the_number_of_mafiosi_open():
    rules = {"setup": "semi-open: cattani, 2 mafioso, mafioso/citizen"}
    counts, dealt = Counter(), Counter()

    def watching(view, seat, now, rng):
        if view.is_debate and view.round == 1 and not view.claims and not view.roles[seat].is_mafia:
            counts[history(view).mafia_counts] += 1
            assert 2.1 < sum(belief.public(view).mafia.values()) < 2.9
        return STRATEGIES["computer"](view, seat, now, rng)

    for game in range(6):
        roles = play(Match(10, watching, watching, rules), 1, game).state.roles
        dealt[sum(role.is_mafia for role in roles.values())] += 1
    assert set(dealt) == {2, 3}
    assert set(counts) == {((2, 1.0), (3, 1.0))}
