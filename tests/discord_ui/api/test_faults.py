"""Calls to Discord that fail."""

import asyncio
from itertools import pairwise

import pytest

from bot.demo import fast_time
from bot.discord_ui.api import dms
from tests.mishaps import SENDS, TOLD, calls, first_day, forgive, repeats, scenario, seconds_left, town_wins
from tests.stage import answered, until

FAULTS = {
    "429": lambda faults, *call: faults.rate_limit(*call, retry_after=1.5),
    "global 429": lambda faults, *call: faults.rate_limit(*call, retry_after=1.5, is_global=True),
    "500": lambda faults, *call: faults.fail(*call, status=500),
    "502 after commit": lambda faults, *call: faults.fail(*call, status=502, after_commit=True),
    "503": lambda faults, *call: faults.fail(*call, status=503),
    "drop": lambda faults, *call: faults.drop(*call),
    "drop after commit": lambda faults, *call: faults.drop(*call, after_commit=True),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
@scenario
async def test_a_game_is_the_same_when_every_call_fails_once(stage, fault):
    table = await stage.lobby(6)
    ada, bob, *_, fany = table.people
    take, tried = stage.local.faults.take, set()

    def fail_first_try(method, path):
        if path.startswith("/channels/"):
            tried.symmetric_difference_update({(method, path)})
            if (method, path) in tried:
                FAULTS[fault](stage.local.faults, method, path)
        return take(method, path)

    stage.local.faults.take = fail_first_try
    await table.start("mC....")
    await table.vote(await table.ballot(1, bob), {bob: ada})
    await table.night(1, [ada], fany)
    ballot = await table.ballot(1)
    await until(lambda: len(table.fresh(ballot).reactions) == 5, 30)
    await town_wins(table, ballot)
    assert table.tally(ballot) == {"Ada": ["Bob", "Cyril", "Dana", "Emil"]}
    assert "This ballot is closed" in table.fresh(ballot).text
    assert len(table.find("Ada is mafia", bob)) == 1
    assert all(len(table.find("Your role: ", person)) == 1 for person in table.people)
    story = ["roles are dealt", "Cattani wakes", "mafia wake", "Fany was murdered", "Ada was executed"]
    assert [words for message in table.messages() for words in story if words in message.text] == story


@pytest.mark.slow
@scenario
async def test_a_turn_that_could_not_be_announced_keeps_its_time(stage):
    table = await stage.game("mC....")
    await table.vote(await table.ballot(1, table.people[0]), {table.people[0]: table.people[5]})
    stage.local.faults.fail("*", "/channels/*", status=503, times=None)
    began = fast_time.now()
    await asyncio.sleep(900)
    stage.local.faults.clear()
    assert len(calls(stage, "POST", f"{table.channel}", began)) < 40
    await table.sees(TOLD)
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    assert seconds_left(table, ballot) == pytest.approx(300, abs=6)
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_the_emoji_go_up_after_a_long_outage_of_reactions(stage):
    stage.local.faults.fail("PUT", f"/channels/{stage.channel}/*", status=503, times=None)
    table, ballot = await first_day(stage)
    await asyncio.sleep(60)
    stage.local.faults.clear()
    await asyncio.sleep(35)
    assert len(table.fresh(ballot).reactions) == 5


@scenario
async def test_a_tally_is_put_right_when_an_edit_took_effect_unbeknown_to_the_bot(stage):
    table, ballot = await first_day(stage)
    bob = table.people[1]
    stage.local.faults.fail("PATCH", "/channels/*", status=503, after_commit=True)
    bob.react(ballot, "🦊")
    await until(lambda: table.tally(ballot))
    bob.unreact(ballot, "🦊")
    await asyncio.sleep(5)
    assert table.tally(ballot) == {}


@pytest.mark.slow
@pytest.mark.parametrize("chatter", [0, 250])
@scenario
async def test_a_message_in_doubt_past_the_nonce_window_is_found_and_not_sent_again(stage, chatter):
    table = await stage.game("mC....")
    await table.sees("The mafia wake")
    for _ in range(chatter):
        table.people[1].say(table.channel, "hm")
    # Without this the gateway's echo would settle the doubt.
    stage.world.unavailable.add(stage.guild)
    stage.local.faults.drop("POST", f"/channels/{table.channel}/messages", after_commit=True)
    stage.local.faults.fail("*", f"/channels/{table.channel}/messages", status=503, times=None)
    await table.night(1, table.people[:1], table.people[5])
    await asyncio.sleep(stage.local.nonce_seconds + 60)
    stage.local.faults.clear()
    await table.ballot(1)
    assert len(table.find("Fany was murdered")) == 1


@pytest.mark.slow
@scenario
async def test_a_stop_during_a_global_rate_limit_leaves_no_call_hanging(stage):
    table, ballot = await first_day(stage)
    stage.local.faults.rate_limit("PATCH", "/channels/*", retry_after=20, is_global=True)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    assert "ended the game" in (await table.command(stage.person(manager=True), "stop")).text
    await table.sees("The game was stopped", seconds=30)
    await asyncio.sleep(10)
    await stage.game("mC....", people=table.people)


@scenario
async def test_a_click_whose_answer_is_lost_still_counts(stage):
    table = await stage.lobby(1)
    stage.local.faults.fail("POST", "/interactions/*", status=503)
    stage.person().click(table.lobby, "Join")
    await table.sees("Players: 2", seconds=5)


@pytest.mark.slow
@scenario
async def test_new_dms_are_opened_at_a_pace_and_only_once(stage):
    table = await stage.lobby(1)
    await asyncio.sleep(10)
    began = fast_time.now()
    for person in [stage.person() for _ in range(20)]:
        person.click(table.lobby, "Join")
    await table.sees("Players: 21", seconds=30)
    await stage.restart()
    await table.start()
    await table.sees("Cattani wakes")
    opened = [request.at for request in calls(stage, "POST", "/users/@me/channels", began)]
    assert len(opened) == 20
    assert all(b - a >= dms.OPEN_SPACING_SECONDS - 0.06 for a, b in pairwise(opened[dms.OPEN_BURST :]))


@pytest.mark.slow
@scenario
async def test_discords_objection_to_a_night_ballot_is_logged_only_after_the_game(stage):
    table = await stage.game("mC....")
    await table.sees("Your role", table.people[1])
    stage.local.faults.fail("POST", f"/channels/{table.people[1].dm}/messages", status=403, code=20026)
    await table.night(1, table.people[:1], table.people[5])
    await table.ballot(1)
    assert stage.errors == []
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(2)
    assert forgive(stage, "code 20026") == 1


@pytest.mark.slow
@scenario
async def test_discords_objection_to_a_reply_to_a_stranger_is_logged_at_once(stage):
    stranger = stage.person()
    stage.local.faults.fail("POST", SENDS, status=403, code=20026)
    stranger.say(stranger.dm, "hello")
    await asyncio.sleep(5)
    assert forgive(stage, "code 20026") == 1


@pytest.mark.slow
@pytest.mark.parametrize(("code", "path"), [(40003, "/users/@me/channels"), (20026, SENDS)])
@scenario
async def test_no_dm_is_opened_after_discord_objects_and_the_game_goes_on(stage, code, path):
    table = await stage.lobby(4)
    await asyncio.sleep(5)
    stage.local.faults.fail("POST", path, status=403, code=code)
    assert "cannot test your direct messages" in (await table.press(stage.person(), "Join")).text
    objected = fast_time.now()
    late = stage.person()
    offer = (await table.press(late, "Join")).messages[0]
    await answered(late.click(offer, "Play without DMs"))
    table.people.append(late)
    await table.start("mC...")
    await table.night(1, table.people[:1], table.people[3])
    assert "Your role: Citizen" in (await table.panel(late)).text
    assert calls(stage, "POST", "/users/@me/channels", objected) == []
    assert [f"code {code}" in error for error in stage.errors] == [True]
    stage.errors.clear()

    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(dms.STOP_SECONDS[code])
    await stage.lobby([late])
    assert table.find("Your DMs work", late)
    assert repeats(stage) == []
