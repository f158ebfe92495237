"""Slovak, which Discord itself does not speak."""

import asyncio
import re

import pytest

from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.stage import answered, scenario

CZECH_LETTERS = re.compile("[ěřů]")


def test_a_command_is_named_as_both_an_english_and_a_czech_discord_show_it():
    english, czech, slovak = translator("en"), translator("cs"), languages()["sk"]
    names = {english(key): czech(key) for key in english.keys if re.fullmatch(r"command-\w+", key)}
    text = "\n".join(slovak.sources() + slovak.overlay("gentle"))
    named = re.findall(r"`/(?:\w+|\{ \$\w+ \}) (\w+)`(?! ·)(?: \(po česky `(\w+)`\))?", text)
    lists = re.findall(r"`/\w+ (.+)`\n +V českom Discorde: `(.+)`", text)
    for left, right in lists:
        named += zip(left.split("` · `"), right.split("` · `"), strict=True)
    assert len(lists) == 2
    assert ("tutorial", "výuka") in named
    assert set(named) <= names.items()


@pytest.mark.slow
@scenario
async def test_a_table_that_chooses_slovak_has_it_in_dms_and_panels_whatever_its_discord(stage):
    table = await stage.lobby([stage.person(locale=locale) for locale in ("cs", "en-US", "cs", "en-GB")])
    await answered(table.people[0].select(table.lobby, "Slovenčina"))
    await asyncio.sleep(3)
    table.lobby = table.fresh(table.lobby)
    await table.start("mC..")
    deal = await table.sees("Roly sú rozdané")
    for person in table.people:
        card = await table.sees("Tvoja rola", person)
        panel = await answered(person.click(deal, "Moja rola"))
        status = await table.command(person, "status")
        assert "Tvoja rola" in panel.text
        assert "Živí: 4, z toho mafiánov: 1" in status.text
        assert not CZECH_LETTERS.search(card.text + panel.text + status.text)


@scenario
async def test_a_server_that_chooses_slovak_has_it_away_from_a_table_too(stage):
    boss = stage.person(manager=True, locale="cs")
    settings = (await answered(boss.slash(stage.channel, "mafiani nastavení"))).messages[0]
    await answered(boss.select(settings, "Slovenčina"))
    answers = {"settings": "Predvolené nastavenia", "help": "**Cez deň**", "leaderboard": "Hodnotenie tu"}
    for command, words in answers.items():
        assert words in (await answered(boss.slash(stage.channel, f"mafiani {command}"))).text
    assert "Pridať sa" in (await stage.lobby(1)).lobby.buttons


@scenario(language="sk")
async def test_the_config_may_choose_slovak(stage):
    assert "Chýbajú ešte 3 hráči" in (await stage.lobby(1)).lobby.text
