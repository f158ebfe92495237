from math import exp
from random import Random
from statistics import correlation, fmean

import pytest

from bot.core.performances import Performance
from bot.core.ratings import Skill, rate


def game(town, mafia, winner):
    return [
        Performance(user, "", "", team == winner, team, 0, 0)
        for team, users in (("town", town), ("mafia", mafia))
        for user in users
    ]


def test_seven_against_two_stand_to_win_as_much_as_to_lose():
    won, lost = (rate(game(range(7), (7, 8), winner), {}) for winner in ("town", "mafia"))
    assert won[0].mu - 25 == pytest.approx(25 - lost[0].mu)
    assert won[0].mu - 25 > 0.3
    assert fmean(skill.mu for skill in won.values()) == pytest.approx(25)
    assert all(skill.sigma < Skill().sigma for skill in won.values())


def test_a_newcomer_moves_further_than_a_regular_on_the_same_side():
    after = rate(game((1, 2), (3,), "town"), {1: Skill(25, 2)})
    assert 25 < after[1].mu < after[2].mu


def test_a_draw_costs_the_favourite_and_leaves_equals_alone():
    after = rate(game((1, 2), (3,), None), {3: Skill(35)})
    assert after[3].mu < 35
    assert after[1].mu > 25
    assert [skill.mu for skill in rate(game((1, 2), (3,), None), {}).values()] == pytest.approx([25] * 3)


@pytest.mark.parametrize("winner", ["town", "mafia", None])
@pytest.mark.parametrize("skill", [Skill(15, 4), Skill(35, 4)])
def test_a_leaver_shares_a_loss_and_no_gain_and_changes_nobody_elses(winner, skill):
    first, *others = game((1, 2), (3,), winner)
    stayed = rate([first, *others], {1: skill})
    assert rate([first._replace(left=True), *others], {1: skill}) == stayed | {1: min(skill, stayed[1])}


def test_a_side_whose_only_member_has_left_still_beats_the_other():
    *town, mafioso = game((1, 2), (3,), "mafia")
    after = rate([*town, mafioso._replace(left=True)], {})
    assert after[1].mu < after[3].mu == 25


def test_whoever_has_no_team_is_not_rated_and_a_lone_team_rates_nobody():
    jester = Performance(9, "", "jester", True, None, 0, 0)
    assert rate([*game((1, 2), (3,), "town"), jester], {}) == rate(game((1, 2), (3,), "town"), {})
    assert rate(game((1, 2), (), "town"), {}) == {}


@pytest.mark.matrix
@pytest.mark.parametrize("mafia_edge", [0, 1])
def test_ratings_find_the_skilled_and_do_not_drift_even_if_the_set_up_favours_a_side(mafia_edge):
    rng = Random(1)
    truth, skills = [rng.gauss(0, 1.5) for _ in range(40)], {}
    for _ in range(2000):
        seated = rng.sample(range(40), 9)
        town, mafia = seated[:7], seated[7:]
        lead = fmean(truth[user] for user in mafia) + mafia_edge - fmean(truth[user] for user in town)
        skills |= rate(game(town, mafia, "town" if rng.random() < 1 / (1 + exp(lead)) else "mafia"), skills)
    found = [skills[user].mu for user in range(40)]
    assert fmean(found) == pytest.approx(25, abs=0.5)
    assert correlation(truth, found) > 0.85


@pytest.mark.parametrize("winner", ["town", "killer", None])
def test_with_four_sides_the_losers_share_the_cost_and_a_draw_moves_nobody(winner):
    teams = ["town", "town", "town", "mafia", "mafia", "sect", "killer"]
    after = rate(
        [Performance(user, "", "", team == winner, team, 0, 0) for user, team in enumerate(teams)], {}
    )
    gains = {team: sum(after[u].mu - 25 for u, own in enumerate(teams) if own == team) for team in teams}
    won = gains.pop(winner, 0)
    assert (won > 2) is (winner is not None)
    assert list(gains.values()) == pytest.approx([-won / len(gains)] * len(gains))
