"""What the help says of a table's set-up."""

from random import Random

import pytest

from bot.discord_ui.games.mafiani.panels.help import help_card
from bot.discord_ui.views.cards import BODY_LIMIT, FIELD_LIMIT
from bot.games.mafiani import roles
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, shipped
from bot.games.mafiani.state import Role
from bot.text.catalogue import translator
from bot.text.icons import GENTLE
from bot.text.languages import languages
from bot.text.plain import length
from tests.stage import scenario
from tests.violence import violence

EVERY_ROLE = "/".join(Role)
LARGE = {
    "added": {"roles": list(roles.extra())},
    "added-to-the-town": {"roles": [role for role in roles.extra() if role.spec.faction.group == "town"]},
    "closed": {"setup": f"closed: {EVERY_ROLE}"},
    "semi-open": {"setup": f"semi-open: {EVERY_ROLE}, 3 any town, any mafia"},
    "many-slots": {"setup": ", ".join(f"any town {n}-shot odd no-repeat @{n}+" for n in range(1, 55))},
}


def words(card):
    return "\n".join([card.title, card.body, *map("\n".join, card.fields)])


def said(**settings):
    return words(help_card(translator("en"), settings))


def once_dealt(setup, seed):
    rules = Rules(setup=setup)
    return said(**deck.disclose(rules, deck.draw(9, rules, Random(seed))).rules.model_dump(mode="json"))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "settings",
    [*LARGE.values(), *({"setup": name} for name in shipped.SET_UPS)],
    ids=[*LARGE, *shipped.SET_UPS],
)
def test_any_set_up_fits_in_one_message_and_can_be_told_gently(language, settings):
    wordy = {"trial": True, "night_cover": True, "may_spare": True, "last_words_seconds": 30} | settings
    for wording in (None, GENTLE):
        card = help_card(translator(language, wording), wordy)
        assert length(card.body) <= BODY_LIMIT and length(words(card)) <= 6000
        assert 0 < len(card.fields) <= 25
        assert max(length(text) for _, text in card.fields) <= FIELD_LIMIT
    assert violence(language, words(card)) == []


def test_the_slots_are_listed_with_their_counts_draws_limits_and_sizes():
    text = said(setup="semi-open: cattani, 2 mason, doctor/jailer odd, vigilante 1-shot @9+, any support")
    assert "nobody is told what a draw" in text
    assert "2× 🤝 Mason" in text and "🎲 any helper" in text
    assert "One of these: Doctor, Jailer (on odd nights only)" in text
    assert "Vigilante (once per game, with 9+ players)" in text
    assert translator("en")("role-jailer-card") in text


def test_a_closed_set_up_shows_its_pool_and_neither_counts_nor_limits():
    one, other = (
        "closed: cattani, 2 doctor odd, mole/jester",
        "closed: jester, doctor, mole, 3 mafioso, cattani",
    )
    assert said(setup=one) == said(setup=other)
    assert {once_dealt(line, seed) for line in (one, other) for seed in range(5)} == {said(setup=one)}
    assert "quarter" not in said(setup=one)


def test_an_open_set_up_shows_what_was_drawn_and_a_semi_open_one_does_not():
    assert len({once_dealt("cattani, doctor/jailer", seed) for seed in range(10)}) == 2
    assert len({once_dealt("semi-open: cattani, doctor/jailer", seed) for seed in range(10)}) == 1


@pytest.mark.parametrize("shared_night", [False, True])
def test_cattani_is_not_spoken_of_where_there_is_none(shared_night):
    assert "Cattani" not in said(setup="doctor, tracker", shared_night=shared_night)
    assert "Cattani investigates" in said(setup="cattani, tracker", shared_night=shared_night)


def test_the_mafia_are_counted_only_where_the_setting_decides_their_number():
    assert "About a quarter" in said(roles=["godfather"])
    assert "About a quarter" not in said(roles=["godfather", "framer"])
    assert "About a quarter" not in said(setup="cattani, 3 mafioso")


def test_roles_that_change_the_common_rules_change_their_sentences():
    killer, angel = said(roles=["serial_killer"]), said(roles=["angel"])
    assert "The rest are honest" not in killer and "the game is drawn" in killer
    assert "among the dead" not in angel and "cannot talk to each other" in angel
    assert "2× 🩺 Doctor" in said(roles=["doctor", "doctor"])


@scenario(rules={"setup": f"closed: 3 {EVERY_ROLE}"})
async def test_discord_takes_the_help_of_a_pool_of_every_role(stage):
    table = await stage.lobby(1)
    text = (await table.command(table.people[0], "help")).text
    assert "The set-up is closed" in text and "Serial Killer" in text
