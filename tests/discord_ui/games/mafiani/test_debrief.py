"""What follows the ending: the highlights, the picture, the story and the record."""

import asyncio
import re

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.games.mafiani import debrief
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from tests.discord_ui.short_games import town_win
from tests.stage import scenario, until

BRISK = {"deal_seconds": 1, "cattani_seconds": 2, "debate_seconds": 0, "grace_seconds": 2}
STORY = "The town executed **🦊 Ada** (Mafioso)."


async def nearly_won(stage, channel=None):
    """The town wins in a moment."""
    table = await stage.game("mC..", channel)
    ada, bob, cyril, dana = table.people
    await table.night(1, [ada], dana)
    await table.vote(await table.ballot(1), {bob: ada, cyril: ada})
    return table


async def debriefed(table):
    """The ending, once all that follows it has come."""
    ending = await table.sees("The town wins")
    await asyncio.sleep(60)
    return table.fresh(ending)


def address(stage, message):
    return f"(https://discord.com/channels/{stage.guild}/{message.channel_id}/{message.id})"


def threads(stage):
    return [channel.id for channel in stage.world.channels(stage.guild) if channel.kind == "thread"]


def suffixes(messages):
    files = (file for m in messages for file in m.payload["attachments"])
    return [file["filename"].rpartition(".")[2] for file in files if not file["filename"].endswith(".webp")]


def without(stage, permission):
    stage.world.set_bot_permissions(
        stage.guild, INVITE.value & ~discord.Permissions(**{permission: True}).value
    )


@scenario(rules=BRISK)
async def test_the_ending_stays_last_in_the_channel_and_leads_to_a_thread_where_the_dead_may_talk(stage):
    table = await nearly_won(stage)
    assert not table.people[3].can_speak(table.channel)
    ending = await debriefed(table)
    summary, story, record = stage.world.messages(ending.id)

    assert table.messages()[-1].id == ending.id
    assert f"[How it happened]{address(stage, summary)}" in ending.text
    assert "The sharpest voter" in summary.text
    assert summary.buttons == ["Rematch"]
    [picture] = summary.payload["attachments"]
    assert picture["filename"] in summary.payload["embeds"][0]["image"]["url"]
    assert stage.world.file(picture["url"]).startswith(b"\x89PNG")
    [upload] = [r.body["attachments"][0] for r in stage.local.requests if picture["filename"] in str(r.body)]
    assert "Ada" in upload["description"]

    assert threads(stage) == [ending.id]
    assert STORY in story.text
    assert all(person.can_speak(ending.id) and person.can_speak(table.channel) for person in table.people)
    data = stage.world.file(record.payload["attachments"][0]["url"])
    assert not re.search(rb"\d{5}", data), "no ids"
    game = replay(read(data))
    assert (game.state.winner, [game.occupants[death.seat] for death in game.state.deaths]) == (
        "town",
        [["Dana"], ["Ada"]],
    )


@pytest.mark.slow
@pytest.mark.parametrize("case", ["thread", "voice", "create_public_threads", "send_messages_in_threads"])
@scenario(rules=BRISK)
async def test_where_no_thread_can_be_opened_the_story_stays_in_the_channel(stage, case):
    channel = None
    if case == "thread":
        channel = stage.world.add_thread(stage.channel, "side")
    elif case == "voice":
        channel = stage.world.add_channel(stage.guild, "talk", voice=True)
    else:
        without(stage, case)
    table = await nearly_won(stage, channel)
    ending = await debriefed(table)
    assert len(table.find(STORY)) == 1
    assert suffixes(table.messages()[-4:]) == ["png", "json"]
    assert address(stage, ending) in table.messages()[-1].text
    assert address(stage, table.messages()[-4]) in ending.text
    assert not [request for request in stage.local.requests if request.path.endswith("/threads")]
    assert ("Threads**" in (await table.command(table.people[0], "doctor")).text) == (channel is None)


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_without_attach_files_the_rest_still_goes_out(stage):
    without(stage, "attach_files")
    table = await nearly_won(stage)
    summary, story = stage.world.messages((await debriefed(table)).id)
    assert STORY in story.text
    assert suffixes([summary, story]) == []
    assert not [request for request in stage.local.requests if request.status == 403]
    assert "Attach Files" in (await table.command(table.people[0], "doctor")).text


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_a_refused_picture_does_not_take_the_highlights_with_it(stage):
    table = await nearly_won(stage)

    def refuse_the_next(_):
        if table.find("The town wins"):
            stop()
            stage.local.faults.fail("POST", "/channels/*/messages", status=413, code=40005)

    stop = stage.world.subscribe(refuse_the_next)
    summary, *rest = stage.world.messages((await debriefed(table)).id)
    assert (suffixes([summary]), suffixes(rest)) == ([], ["json"])


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["refused", "rate limited", "unavailable", "deleted"])
@scenario(rules=BRISK)
async def test_when_the_thread_fails_the_story_comes_to_the_channel(stage, trouble):
    table = await nearly_won(stage)
    if trouble == "refused":
        stage.local.faults.fail("POST", "*/threads", status=400, code=160006)
    elif trouble == "unavailable":
        stage.local.faults.fail("POST", "*/threads", status=503, times=None)
    elif trouble == "rate limited":
        stage.local.faults.rate_limit("POST", "*/threads", retry_after=200)
    else:
        stage.world.delete_channel((await until(lambda: threads(stage), every=0.01))[0])
    await debriefed(table)
    assert len(table.find(STORY)) == 1
    assert suffixes(table.messages()) == ["png", "json"]


@pytest.mark.slow
@pytest.mark.parametrize("cut", ["thread", "story"])
@scenario(rules=BRISK)
async def test_a_restart_after_an_unanswered_call_repeats_nothing(stage, cut):
    table = await nearly_won(stage)
    ending = await until(lambda: next(iter(table.find("The town wins")), None), every=0.02)
    path = "*/threads" if cut == "thread" else f"/channels/{ending.id}/messages"
    stage.local.faults.drop("POST", path, times=None, after_commit=True)
    await until(lambda: any(request.status == 0 for request in stage.local.requests))
    await stage.stop_bot()
    stage.local.faults.clear()
    await stage.restart(600)
    await debriefed(table)
    assert (threads(stage), table.messages()[-1].id) == ([ending.id], ending.id)
    summary, story, record = stage.world.messages(ending.id)
    assert address(stage, summary) in table.fresh(ending).text
    assert (STORY in story.text, suffixes([record])) == (True, ["json"])


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_a_story_that_had_to_be_shortened_is_attached_in_full(stage, monkeypatch):
    monkeypatch.setattr(debrief, "BODY_LIMIT", 70)
    ending = await debriefed(await nearly_won(stage))
    _, first, second, record = stage.world.messages(ending.id)
    assert "1/2 · The story is too long" in first.text
    assert STORY in second.text
    assert "←" not in first.text + second.text
    assert suffixes([record]) == ["json", "txt"]
    assert "Ada🔪 (2) ← Bob, Cyril" in stage.world.file(record.payload["attachments"][1]["url"]).decode()


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_a_story_that_fell_back_to_the_channel_is_not_told_again_in_the_thread(stage):
    table = await nearly_won(stage)
    stage.local.faults.rate_limit("POST", "*/threads", retry_after=200)
    await until(lambda: table.find("The town wins"), every=0.02)
    await asyncio.sleep(1)
    stage.local.faults.drop("POST", f"/channels/{table.channel}/messages", times=None, after_commit=True)
    await until(lambda: table.find("How it happened"), every=0.02)
    await stage.stop_bot()
    stage.local.faults.clear()
    await stage.restart(600)
    await asyncio.sleep(60)
    everywhere = [
        message for place in (table.channel, *threads(stage)) for message in stage.world.messages(place)
    ]
    assert sum(STORY in message.text for message in everywhere) == 1
    assert suffixes(everywhere[-5:]) == ["png", "json"]
    assert sum("How it happened\n" in message.text for message in everywhere) == 1


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_each_thread_is_named_after_its_game_and_no_two_alike(stage):
    table = await town_win(stage)
    await town_win(stage, table.people)
    first, second = (
        channel.name for channel in stage.world.channels(stage.guild) if channel.kind == "thread"
    )
    assert re.fullmatch(r"📜 \w+ \d+ · The town wins · The mafia: Ada", first)
    assert second == f"{first} (2)"
