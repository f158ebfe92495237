"""The smallest change that makes a set-up even."""

from itertools import product

import pytest

from bot.games.mafiani import balance, odds
from bot.games.mafiani.settings import PRESETS, Rules
from bot.games.mafiani.setups import deck
from tests.games.mafiani.first_roles import FIRST_ROLES

SET_UPS = [*PRESETS.values(), {"mafia": 1}, {"mafia": 5}, {"roles": FIRST_ROLES}]


def facts(players, rules):
    return deck.mafia_count(players, rules), rules.first_phase, rules.first_night_kill


def changed(players, before, after):
    return sum(a != b for a, b in zip(facts(players, before), facts(players, after), strict=True))


@pytest.mark.parametrize("sizes", [range(4, 13), pytest.param(range(13, 61), marks=pytest.mark.slow)])
def test_a_lopsided_set_up_is_made_even_by_the_fewest_changes_whenever_it_can_be(sizes):
    for players, settings in product(sizes, SET_UPS):
        rules = Rules.model_validate(settings)
        mended = balance.mend(players, rules)
        if deck.obstacle(players, rules) or balance.leaning(players, rules) == "even":
            assert mended is None
            continue
        every = (
            Rules.model_validate({**settings, "mafia": mafia, "first_phase": phase, "first_night_kill": kill})
            for mafia, phase, kill in product(odds.legal_counts(players)[:9], ("night", "day"), (True, False))
        )
        even = [r for r in every if not deck.obstacle(players, r) and balance.leaning(players, r) == "even"]
        assert (mended is None) == (not even)
        if mended:
            assert not deck.obstacle(players, mended)
            assert balance.leaning(players, mended) == "even"
            assert changed(players, rules, mended) == min(changed(players, rules, r) for r in even)
            others = {"mafia", "first_phase", "first_night_kill"}
            assert mended.model_dump(exclude=others) == rules.model_dump(exclude=others)


def test_a_mended_count_follows_the_table_where_a_rule_can_name_it():
    assert balance.mend(12, Rules()).mafia == "balanced"
    assert balance.mend(10, Rules(mafia=1)).mafia == "quarter"
    assert balance.mend(7, Rules()) == Rules(first_night_kill=False)
