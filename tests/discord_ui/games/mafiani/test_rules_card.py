"""The rules describe the table at which they are opened."""

import pytest

from bot.discord_ui.games.mafiani.panels.help import help_card
from bot.discord_ui.games.mafiani.setting_menus import CLASSIC, HOUSE_RULES, TABLE_MANNERS
from bot.discord_ui.views.cards import BODY_LIMIT
from bot.games.mafiani.settings import PACES
from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.plain import length
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.stage import answered, scenario

CHANGES = [
    *HOUSE_RULES.values(),
    *TABLE_MANNERS.values(),
    *({"mafia": count} for count in ("balanced", 1, 2, 5)),
    {"roles": ["doctor"]},
    *({"setup": line} for line in ("doctor", "semi-open: doctor", "closed: doctor", "surprise")),
    {"day_ends_at": "20:00"},
    {"night_ends_at": "08:00"},
    {"day_ends_at": "20:00", "time_zone": "Europe/London"},
]


@pytest.mark.parametrize("language", languages())
def test_every_house_rule_has_words_of_its_own(language):
    assert {key for change in CHANGES for key in change} == CLASSIC.keys() - {
        *(key for key in PACES["normal"] if key.endswith("_seconds")),
        "computer_skill",
        "tone",
    }
    bodies = [help_card(translator(language), CLASSIC | change).body for change in [{}, *CHANGES]]
    assert len(set(bodies)) == len(bodies)


@pytest.mark.parametrize("language", languages())
def test_the_longest_rules_fit_in_one_message(language):
    everything = {key: value for change in CHANGES for key, value in change.items()} | {"roles": FIRST_ROLES}
    card = help_card(translator(language), CLASSIC | everything)
    assert length(card.body) <= BODY_LIMIT
    assert length(card.title + card.body + "".join(map("".join, card.fields))) <= 6000


@scenario
async def test_the_rules_follow_the_lobbys_settings_into_the_game(stage):
    table = await stage.lobby(4)
    ada = table.people[0]
    classic = ["until only one side is left", "tapping a player's emoji", "A majority ends", "You learn only"]
    chosen = ["as soon as they equal the rest", "Vote in secret", "You do not learn"]

    async def said():
        text = (await table.command(ada, "help")).text
        return [words for words in classic + chosen if words in text]

    assert await said() == classic
    form = (await table.press(ada, "Settings")).messages[0]
    form = (await answered(ada.click(form, "Roles and house rules"))).messages[0]
    await answered(
        ada.select(form, "The mafia win at parity", "Secret votes", "Nothing is revealed on death")
    )
    assert await said() == chosen
    await table.start("mC..")
    assert await said() == chosen
