from collections import Counter
from pathlib import Path
from random import Random

import pytest

from bot.core.commands import Refusal
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles import Role
from bot.games.mafiani.roles.spec import NO_LIMITS
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, line, shipped


def dealt(players, setup, seed=0, **rules):
    return Counter(card.role for card in deck.draw(players, Rules(setup=setup, **rules), Random(seed)))


def told(players, setup, seed=0, **rules):
    rules = Rules(setup=setup, **rules)
    return deck.disclose(rules, deck.draw(players, rules, Random(seed)))


def test_mafiosi_and_citizens_fill_the_table_up():
    assert dealt(11, "godfather, 2 mason") == {"godfather": 1, "mafioso": 2, "mason": 2, "citizen": 6}
    assert dealt(11, "godfather, mafioso", mafia=4) == {"godfather": 1, "mafioso": 1, "citizen": 9}
    assert dealt(5, "doctor", roles=["doctor"]) == {"doctor": 2, "mafioso": 1, "citizen": 2}


def test_a_slot_is_dealt_only_at_its_sizes():
    assert [dealt(n, "jester @7-8, jester @8+")["jester"] for n in range(6, 10)] == [0, 1, 2, 1]


def test_draws_repeat_a_role_only_when_they_must():
    protectors = line.tags()["protector"]
    for seed in range(20):
        assert {dealt(9, "3 any protector, doctor", seed)[role] for role in protectors} == {1}
    assert sum(dealt(9, "5 any protector")[role] for role in protectors) == 5


def test_a_modifier_stays_only_on_a_drawn_role_that_it_can_limit():
    cards = deck.draw(6, Rules(setup="2 doctor/mayor odd"), Random(0))
    assert {card.role for card in cards if card.limits != NO_LIMITS} == {"doctor"}


def test_only_an_open_set_up_tells_what_the_draws_gave():
    def variety(kind):
        return len({told(8, f"{kind}: any protector, any mafia", seed) for seed in range(20)})

    assert (variety("open") > 1, variety("semi-open"), variety("closed")) == (True, 1, 1)


def test_closed_set_ups_of_one_pool_are_told_alike():
    one = told(9, "closed: 2 doctor odd, godfather, 2 mafioso", roles=["jester"])
    assert one == told(9, "closed: jester/godfather/doctor")
    assert one.pool == deck.pool(9, Rules(setup="closed: jester/godfather/doctor"))


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ("3 mafioso", "too-many-mafiosi"),
        ("2 godfather/doctor", "too-many-mafiosi"),
        ("6 mason", "too-many-roles"),
    ],
)
def test_a_closed_set_up_does_not_say_why_it_cannot_be_dealt(setup, reason):
    assert deck.obstacle(6, Rules(setup=setup)).reason == reason
    assert deck.obstacle(6, Rules(setup=f"closed: {setup}")) == Refusal("closed-set-up-misfit")


def test_a_line_that_would_outgrow_its_limit_at_the_deal_is_refused():
    long = "semi-open: " + ", ".join(f"{'/'.join(list(Role)[3:11])} {n}-shot" for n in range(1, 30))
    assert deck.obstacle(60, Rules(setup=long, mafia=1)) is None
    rules = Rules(setup=long, mafia=1, roles=line.tags()["town"][1:31])
    assert deck.obstacle(60, rules) == Refusal("set-up-too-long")


@pytest.mark.parametrize("name", shipped.SET_UPS)
def test_a_shipped_set_up_can_be_dealt_at_its_sizes_and_its_name_is_no_line(name):
    for players in shipped.SET_UPS[name].sizes:
        assert deck.obstacle(players, Rules(setup=name)) is None
        public = told(players, name).rules
        assert Rules.model_validate(public.model_dump(mode="json")) == public
    with pytest.raises(line.LineError):
        line.parse(name)


def test_the_shipped_set_ups_use_every_role_and_every_disclosure():
    pools = (deck.pool(n, Rules(setup=name)) for name, each in shipped.SET_UPS.items() for n in each.sizes)
    assert {role for pool in pools for role in pool} == set(Role)
    assert {shipped.named(name).disclosure for name in shipped.SET_UPS} == set(line.Disclosure)


def test_a_shipped_closed_set_up_keeps_its_secret_though_its_line_is_public():
    closed = [each for each in map(shipped.named, shipped.SET_UPS) if each.disclosure == "closed"]
    assert all(len(slot.roles) > 1 for each in closed for slot in each.slots)


def test_a_surprise_is_dealt_or_clearly_refused_at_every_size():
    for players in range(4, 61):
        began = [MAFIANI.begin({"setup": "surprise"}, players, [], 0, Random(seed)) for seed in range(10)]
        if 6 <= players <= 13:
            assert {events[0].players for events in began} == {players}
            drawn = {shipped.surprise(players, Random(seed)) for seed in range(100)}
            assert drawn == {name for name, each in shipped.SET_UPS.items() if players in each.sizes}
        else:
            assert began == [Refusal("no-surprise", {"fewest": 6, "most": 13})] * 10


@pytest.mark.parametrize("page", ["roles.md", "cs/role.md"])
def test_the_manual_gives_each_shipped_set_up_as_it_is(page):
    text = (Path(__file__).parents[4] / "docs" / page).read_text(encoding="utf-8")
    for name, each in shipped.SET_UPS.items():
        assert f"(`{name}`) | {each.fewest}–{each.most} |" in text
        assert f"| `{each.line}` |" in text
