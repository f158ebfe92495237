"""Messages as Discord's client shows them: with its lists, and to readers without link previews."""

import asyncio
import re

import pytest

from bot.demo import markdown
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Card
from bot.text.plain import length
from tests import stage as staging
from tests.mishaps import scenario
from tests.stage import answered

LINES = "1. noc: Ada\n4. noc: Bob\n- Eva\n  7. Petr\n> 2. den\n* x"


def visible(text):
    return text.replace("\u200b", "").replace("\N{NO-BREAK SPACE}", " ")


def test_no_part_of_a_card_becomes_a_list_and_every_word_stays():
    assert len(list(markdown.list_items(LINES))) == 6
    sent = cards.arguments(Card(LINES, fields=(("1. noc", LINES),), plain=LINES))
    for text in (sent["content"], sent["embed"].description, sent["embed"].fields[0].value):
        assert list(markdown.list_items(text)) == []
        assert visible(text) == LINES
        assert "4. noc: Bob" in text


@pytest.mark.parametrize(
    "text", ["```\n1. a\n- b\n```", "1.5 points", "-# small", "**1. noc**", "Ada 1. noc"]
)
def test_what_is_no_list_is_left_alone(text):
    assert cards.arguments(Card(text))["embed"].description == text


def test_a_card_that_is_full_does_not_grow():
    full = ("4. noc\n" * 1000)[: cards.BODY_LIMIT]
    text = cards.arguments(Card(full))["embed"].description
    assert (length(text), visible(text), list(markdown.list_items(text))) == (cards.BODY_LIMIT, full, [])


@pytest.mark.slow
@staging.scenario(rules={"deal_seconds": 3, "day_seconds": 40, "debate_seconds": 0, "roles": ["doctor"]})
async def test_a_czech_panel_keeps_the_numbers_of_its_nights(stage):
    table = await stage.lobby([stage.person(locale="cs") for _ in range(6)])
    await table.start(["mafioso", "cattani", "doctor", ".", ".", "."])
    ada, bob, doctor, dana, emil, fany = table.people
    await table.vote(await table.sees("1. noc. Koho ochráníš", doctor), {doctor: bob})
    for round, executed in ((1, fany), (2, emil)):
        await table.vote(await table.sees(f"{round}. den. Koho"), {ada: executed})
    await table.vote(await table.sees("3. noc. Koho ochráníš", doctor), {doctor: dana})
    await table.sees("3. den. Koho")
    panel = (await answered(doctor.click(table.find("🃏")[0], "Moje role"))).messages[0]
    assert sorted(re.findall(r"(\d)\. noc", doctor.reads(panel))) == ["1", "3"]
    assert stage.world.list_items() == []


@scenario
async def test_steps_that_we_number_ourselves_keep_their_numbers(stage):
    table, bob = await stage.lobby(1), stage.person()
    bob.dms_open = False
    advice = (await table.press(bob, "Join")).messages[0]
    assert re.findall(r"^(\d)\. ", visible(bob.reads(advice)), re.MULTILINE) == ["1", "2", "3"]
    assert stage.world.list_items() == []


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "cure"), [("en-US", "link previews"), ("cs", "náhledů odkazů")])
@scenario
async def test_the_dm_test_shows_its_cure_to_a_reader_without_link_previews(stage, locale, cure):
    ada = stage.person(locale=locale)
    ada.link_previews = False
    table = await stage.lobby([ada])
    await asyncio.sleep(2)
    assert cure in ada.reads(table.messages(ada)[0])
