"""Choosing he, she or neither, and the words that follow from it."""

import asyncio

import pytest

from bot.core.company import computer
from bot.core.gender import Gender
from bot.discord_ui.commands.gender import CHOICES_A_MINUTE
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.commands.traces import forget
from tests.mishaps import query, scenario
from tests.stage import answered
from tests.stored_games import stored_game


async def offer(person):
    return (await answered(person.slash(person.dm, "mafiani pronouns"))).messages[0]


async def choose(person, label):
    return (await answered(person.click(await offer(person), label))).text


@scenario(language="cs")
async def test_czech_agrees_from_the_role_card_to_the_debrief_and_after_a_restart(stage):
    ada, bob, cyril, dana = people = [stage.person() for _ in range(4)]
    for person, label in ((ada, "Ona"), (bob, "On"), (dana, "Ona")):
        await choose(person, label)
    table = await stage.game("m.C.", people=people)
    await table.sees("Tvoje role: mafiánka", ada)
    await table.sees("Tvoje role: poctivá občanka", dana)
    await table.sees("Tvoje role: poctivý občan", bob)
    await stage.restart()
    await table.vote(await table.sees("1. den. Koho"), dict.fromkeys((bob, cyril, dana), ada))
    await table.sees("Městečko popravilo mafiánku.")
    ending = await table.sees("Kdo byl kdo")
    assert "**mafiánka**" in ending.text
    assert "**komisař Cattani**" in ending.text
    await asyncio.sleep(15)
    everywhere = "\n".join(seen.message.text for seen in stage.world.history if seen.message)
    assert "Na popraviště jde **🦊 Ada** (mafiánka)." in everywhere

    await forget(ada, "Vymazat moje údaje")
    assert query(stage, "SELECT count(*) FROM people WHERE user_id = ?", ada.id) == [(0,)]
    genders = [gender for (gender,) in query(stage, "SELECT gender FROM sitters ORDER BY seat")]
    assert genders == ["neither", "he", "neither", "she"]


@scenario
async def test_my_role_offers_the_choice_and_a_change_reaches_the_running_game(stage):
    table = await stored_game(stage, "mC..", until="execute1")
    await table.ballot(1)
    ada = table.people[0]
    panel = (await answered(ada.click(await table.panel(ada), "Pronouns"))).messages[0]
    assert "neutral words" in panel.text
    for label, gender in (("She", "she"), ("Neither", "neither"), ("He", "he")):
        await answered(ada.click(panel, label))
        assert query(stage, "SELECT gender FROM sitters WHERE user_id = ?", ada.id) == [(gender,)]
    assert "I call you **he**" in (await offer(ada)).text


@pytest.mark.slow
@scenario
async def test_a_flood_of_choices_is_refused(stage):
    ada = stage.person()
    answers = [await choose(ada, "She") for _ in range(CHOICES_A_MINUTE + 1)]
    assert ["too fast" in answer for answer in answers] == [False] * CHOICES_A_MINUTE + [True]


@on_postgres
@scenario
async def test_a_choice_reaches_a_table_of_another_process(stage):
    async with two_bots(stage) as bots:
        dana = (await stage.lobby(2)).people[1]
        stage.world.simulator.admit(stage.world.simulator.guild_of(bots.home), dana.id)
        panel = (await answered(dana.slash(bots.home, "mafiani pronouns"))).messages[0]
        await answered(dana.click(panel, "She"))
        await asyncio.sleep(2)
        assert query(stage, "SELECT user_id FROM sitters WHERE gender = 'she'") == [(dana.id,)]


def test_computers_have_the_gender_of_their_names():
    assert {computer(name).gender for name in ("Luigi", "Leone", "Beppe", "Rocco")} == {Gender.HE}
    assert {computer(name).gender for name in ("Rosa", "Adele", "Noemi", "Renata")} == {Gender.SHE}
