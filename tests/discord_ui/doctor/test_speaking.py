import asyncio
import re

import discord
import pytest

from bot.discord_ui.api.internals.voice import VoiceClient
from bot.discord_ui.api.permissions import INVITE
from bot.speech import extra, sounds
from tests.discord_ui.doctor.rehearsing import manager_in_voice, marked, offer, rehearse
from tests.discord_ui.voice.narrated import hears, in_voice, narrated
from tests.stage import scenario, until

STEP = "Play an encrypted sound in voice"
SPEAK = discord.Permissions(speak=True).value

pytestmark = pytest.mark.slow


@scenario
async def test_a_listener_decrypts_the_whole_sound_and_the_bot_leaves(stage):
    manager = manager_in_voice(stage)
    assert STEP in marked(await rehearse(stage, manager), "✅")
    (heard,) = stage.world.sound.utterances(manager.voice_channel)
    assert len(heard.packets) == len(sounds.sound("dawn"))
    assert stage.world.bot_voice_channel(stage.guild) is None


@pytest.mark.parametrize("cause", ["**Speak**", "is full", "**UDP**", "**DAVE**"])
@scenario
async def test_the_report_names_why_nothing_was_heard(stage, monkeypatch, cause):
    manager = manager_in_voice(stage)
    talk = manager.voice_channel
    match cause:
        case "**Speak**":
            stage.world.set_overwrite(talk, stage.world.bot_id, 0, SPEAK)
        case "is full":
            stage.world.set_user_limit(talk, 1)
        case "**UDP**":
            stage.local.voice.udp_blocked = True
        case _:
            monkeypatch.setattr(VoiceClient, "encrypts", False)
    report = await rehearse(stage, manager)
    assert marked(report, "❌") == [STEP]
    (cure,) = marked(report, "🔧")
    assert cause in cure
    assert not stage.world.sound.packets(talk)
    assert stage.world.bot_voice_channel(stage.guild) is None


@scenario
async def test_a_server_mute_from_an_earlier_game_is_named(stage, caplog):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    stage.world.mute_bot(stage.guild)
    await table.night(1, table.people[1:2], table.people[2])
    await table.day(1, [table.people[0], *table.people[3:]], table.people[1])
    await table.sees("The town wins")
    await until(lambda: stage.world.bot_voice_channel(stage.guild) is None, 45)
    assert caplog.text.count("has server-muted it") == 1
    report = await rehearse(stage, manager_in_voice(stage), stage.world.add_channel(stage.guild, "other"))
    assert marked(report, "❌") == [STEP]
    assert "**Server Mute**" in marked(report, "🔧")[0]


@scenario
async def test_a_lobby_lends_its_narrator(stage):
    table = await in_voice(stage)
    await until(lambda: stage.world.bot_voice_channel(stage.guild) == table.talk, 5)
    report = await rehearse(stage, manager_in_voice(stage), stage.world.add_channel(stage.guild, "other"))
    assert STEP in marked(report, "✅")
    await until(lambda: stage.world.bot_voice_channel(stage.guild) == table.talk, 5)


@scenario
async def test_a_game_keeps_its_narrator(stage):
    people = [stage.person() for _ in range(4)]
    talk = stage.voice_channel(*people, name="game")
    await stage.game("mC..", people=people)
    report = await rehearse(stage, manager_in_voice(stage), stage.world.add_channel(stage.guild, "other"))
    assert f"{STEP}: skipped, I am narrating a game on this server." in marked(report, "⏭️")
    assert stage.world.bot_voice_channel(stage.guild) == talk


@scenario
async def test_the_doctor_asks_for_speak_on_a_server_that_used_the_old_invite(stage):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~SPEAK)
    for manager in (stage.person(manager=True), manager_in_voice(stage)):
        assert re.findall(r"\*\*(.+?)\*\*", (await offer(stage, manager)).text) == ["Speak", "Rehearse"]


@scenario(speech={"enabled": False})
async def test_with_speech_off_nothing_is_asked_for_or_tried(stage):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~SPEAK)
    manager = manager_in_voice(stage)
    assert "Speak" not in (await offer(stage, manager)).text
    assert marked(await rehearse(stage, manager), "⏭️") == [
        f"{STEP}: skipped, whoever hosts me has turned speech off."
    ]


@scenario
async def test_a_missing_extra_is_named(stage, monkeypatch):
    monkeypatch.setattr(extra, "is_installed", lambda: False)
    await stage.restart()
    manager = manager_in_voice(stage)
    await asyncio.sleep(1)
    assert "the extra `voice`" in (await offer(stage, manager)).text
    (skipped,) = marked(await rehearse(stage, manager), "⏭️")
    assert "the extra `voice`" in skipped
