"""No refusal passes unseen, none gives a secret away, and one refused message is no lost channel."""

import asyncio
import logging
from dataclasses import replace

import pytest

from bot.discord_ui.api import refusal_log
from bot.discord_ui.api.cures import cure_for
from bot.discord_ui.api.failures import Code
from bot.discord_ui.views import cards
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.mishaps import SENDS, first_day, forgive, scenario, town_wins
from tests.stage import answered

BLANK = "Discord would not take this message"


@pytest.fixture
def refusals(caplog):
    caplog.set_level(logging.INFO, refusal_log.log.name)
    return lambda: [r.getMessage() for r in caplog.records if r.name == refusal_log.log.name]


@pytest.fixture
def overgrow(monkeypatch):
    """Makes every card whose title holds these words too long for Discord."""
    real = cards.arguments

    def install(words):
        def arguments(card, key=None):
            grows = words in (card.title or "")
            return real(replace(card, body=card.body + "Ada" * 2000) if grows else card, key)

        monkeypatch.setattr(cards, "arguments", arguments)

    return install


def forgive_form_errors(stage):
    """The stage fails a game that sends a malformed request. Returns how many errors were logged."""
    stage.local.requests[:] = [request for request in stage.local.requests if request.status != 400]
    return forgive(stage, "code 50035")


async def stop(stage, table):
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(2)


@pytest.mark.parametrize("language", languages())
def test_every_code_that_the_bot_knows_has_a_cure_of_its_own(language):
    say = translator(language)
    unknown = say(cure_for(400, 1).key)
    assert [code for code in Code if say(cure_for(400, code).key) == unknown] == []
    assert unknown not in [say(cure_for(status, 0).key) for status in (401, 413, 429)]


@pytest.mark.slow
@scenario
async def test_two_factor_is_named_once_however_often_it_refuses(stage, refusals):
    stage.world.moderation.require_two_factor(stage.guild)
    table, ballot = await first_day(stage)
    await town_wins(table, ballot)
    await first_day(stage)
    overwrites = [r for r in stage.local.requests if "/permissions/" in r.path and r.status == 403]
    (line,) = [line for line in refusals() if "PUT /channels/_/permissions/_" in line]
    assert len(overwrites) > 1
    assert "code 60003" in line
    assert "must turn on 2FA" in line


@pytest.mark.slow
@scenario
async def test_a_game_with_no_mishap_logs_no_refusal(stage, refusals):
    await town_wins(*await first_day(stage))
    assert refusals() == []


@pytest.mark.slow
@scenario
async def test_a_refused_reply_is_logged_without_its_token_and_an_unknown_code_is_named(stage, refusals):
    table = await stage.lobby(1)
    stage.local.faults.fail("POST", "/interactions/*", status=400, code=987654, times=2)
    for _ in range(2):
        stage.person().click(table.lobby, "Join")
        await asyncio.sleep(3)
    (line,) = refusals()
    assert line.startswith("Discord refused POST /interactions/_/_/callback (status 400, code 987654).")


@pytest.mark.slow
@scenario
async def test_only_so_many_kinds_are_remembered(stage, refusals, monkeypatch):
    monkeypatch.setattr(refusal_log, "KINDS_REMEMBERED", 2)
    await stage.restart()
    ada = stage.person()
    for code in (1, 2, 2, 3, 1):
        stage.local.faults.fail("POST", "/interactions/*", status=400, code=code)
        ada.slash(stage.channel, "mafiani help")
        await asyncio.sleep(1)
    assert [line.partition("code ")[2][0] for line in refusals()] == ["1", "2", "3", "1"]


@scenario
async def test_a_form_error_in_an_edit_names_key_and_reason_and_leaves_no_false_tally(
    stage, refusals, overgrow
):
    table, ballot = await first_day(stage)
    overgrow("Day 1. Who should")
    await table.vote(ballot, {table.people[1]: table.people[0]})
    assert BLANK in table.fresh(ballot).text
    await town_wins(table, ballot)
    (line,) = refusals()
    assert "PATCH /channels/_/messages/_" in line
    assert "code 50035; embeds.0.description: BASE_TYPE_MAX_LENGTH)" in line
    assert "Ada" not in line
    assert forgive_form_errors(stage) == 1


@pytest.mark.slow
@scenario
async def test_a_form_error_in_a_reply_is_logged_and_the_person_hears_of_it(stage, refusals, overgrow):
    overgrow("Mafiáni")
    reply = await answered(stage.person().slash(stage.channel, "mafiani help"))
    assert "would not take my answer" in reply.text
    assert "data.embeds.0.description: BASE_TYPE_MAX_LENGTH" in refusals()[0]
    assert forgive_form_errors(stage) == 1


@pytest.mark.slow
@scenario
async def test_a_form_error_at_night_is_logged_after_the_game_and_the_turn_is_not_lost(
    stage, refusals, overgrow
):
    overgrow("Night 1. Who")
    table = await stage.game("mC....")
    bob = table.people[1]
    blank = await table.sees(BLANK, bob)
    panel = (await answered(bob.click(blank, "My role"))).messages[0]
    assert blank.silent
    assert "Found to be mafia" in (await answered(bob.select(panel, "Ada"))).text
    await table.ballot(1)
    assert (refusals(), stage.errors) == ([], [])
    await stop(stage, table)
    (line,) = refusals()
    assert line.startswith(
        "Discord refused a private message or reply (status 400, code 50035; embeds.0.desc"
    )
    assert forgive_form_errors(stage) == 1


@pytest.mark.slow
@scenario
async def test_a_secret_refusal_waits_for_its_own_game_and_hides_no_public_one(stage, refusals):
    other = await stage.game("mC....", stage.world.add_channel(stage.guild, "other"))
    table = await stage.game("mC....")
    await table.sees("Your role", table.people[1])
    table.people[1].blocks_bot = True
    await table.sees("The mafia wake")
    await stop(stage, other)
    assert refusals() == []
    stranger = stage.person()
    stranger.blocks_bot = True
    await stage.lobby([stranger], other.channel)
    assert ["POST /channels/_/messages" in line for line in refusals()] == [True]
    await stop(stage, table)
    assert [refusal_log.PRIVATE_CALL in line for line in refusals()] == [False, True]


@pytest.mark.slow
@scenario
async def test_a_refused_tick_under_the_mafias_chat_is_a_secret_too(stage, refusals):
    table = await stage.game("mmC....")
    ada = table.people[0]
    await table.ballot(1, ada)
    await asyncio.sleep(5)
    stage.local.faults.fail("PUT", f"/channels/{ada.dm}/*", status=403, code=90001)
    ada.say(ada.dm, "Dana?")
    await asyncio.sleep(5)
    assert refusals() == []
    await stop(stage, table)
    assert "code 90001" in refusals()[0]


@pytest.mark.slow
@pytest.mark.parametrize("code", [20009, 200000, 240000])
@scenario
async def test_a_filter_that_blocks_a_name_neither_pauses_nor_ends_the_game(stage, refusals, code):
    table = await stage.game("mC....")
    await table.vote(await table.ballot(1, table.people[0]), {table.people[0]: table.people[5]})
    stage.world.moderation.blocked_words["Emil"] = code
    await table.sees("Fany was murdered")
    blank = await table.sees(BLANK)
    for voter in table.people[1:5]:
        panel = (await answered(voter.click(blank, "My role"))).messages[0]
        await answered(voter.select(panel, "Ada"))
    stage.world.moderation.blocked_words.clear()
    await table.sees("The town wins.")
    assert not table.find("paused", table.people[1])
    assert f"code {code}" in refusals()[0]
    assert "AutoMod" in refusals()[0]


@pytest.mark.slow
@scenario
async def test_a_filter_that_blocks_everything_pauses_the_game_and_is_named(stage):
    table = await stage.game("mC....")
    await table.vote(await table.ballot(1, table.people[0]), {table.people[0]: table.people[5]})
    stage.local.faults.fail(
        "POST", SENDS.replace("*", str(table.channel)), status=400, code=200000, times=None
    )
    assert "AutoMod" in (await table.sees("the game is paused", table.people[1])).text
    stage.local.faults.clear()
    await table.sees("Fany was murdered")
    await town_wins(table, await table.ballot(1))


@pytest.mark.slow
@scenario
async def test_a_ban_of_the_address_is_not_called_harmless(stage, refusals, caplog):
    table, ballot = await first_day(stage)
    stage.local.ban(20)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    await asyncio.sleep(25)
    assert caplog.text.count("firewall") == 1
    assert refusals() == []


@pytest.mark.slow
@scenario
async def test_a_ban_that_a_secret_call_meets_is_named_after_the_game(stage, refusals):
    table, _ = await first_day(stage)
    await asyncio.sleep(10)
    stage.local.ban(20)
    ada = table.people[0]
    ada.slash(ada.dm, "mafiani status")
    await asyncio.sleep(25)
    assert refusals() == []
    await stop(stage, table)
    (line,) = [line for line in refusals() if "status 429" in line]
    assert "a private message or reply" in line
    assert "firewall" in line
