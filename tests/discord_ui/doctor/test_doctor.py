import asyncio
import re

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from tests.stage import answered, scenario


def bits(*names):
    return discord.Permissions(**dict.fromkeys(names, True)).value


async def link_voice(stage):
    voice = stage.world.add_channel(stage.guild, "talk", voice=True)
    table = await stage.lobby(1)
    form = (await table.press(table.people[0], "Settings")).messages[0]
    (menu,) = [part["custom_id"] for part in form.components if part["type"] == 8]
    await answered(table.people[0].select(form, voice, custom_id=menu))
    return table, voice


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ([], []),
        (["view_channel"], ["View Channel"]),
        (["connect"], ["Connect"]),
        (["speak"], ["Speak"]),
        (["mute_members", "speak"], ["Mute Members", "Speak"]),
        (["mute_members"], ["Mute Members"]),
        (["view_channel", "mute_members"], ["View Channel", "Mute Members"]),
    ],
)
@scenario
async def test_the_doctor_names_just_what_is_missing_in_the_linked_voice_channel(stage, denied, named):
    table, voice = await link_voice(stage)
    stage.world.set_overwrite(voice, stage.world.bot_id, 0, bits(*denied))
    await asyncio.sleep(1)
    report = (await table.command(table.people[0], "doctor")).text
    assert re.findall(r"\*\*(.+?)\*\*", report) == named
    assert (f"<#{voice}>" in report) == bool(named)


@pytest.mark.slow
@scenario
async def test_the_doctor_says_that_the_linked_voice_channel_is_gone(stage):
    table, voice = await link_voice(stage)
    stage.world.delete_channel(voice)
    await asyncio.sleep(1)
    assert "has been deleted" in (await table.command(table.people[0], "doctor")).text


@scenario
async def test_where_the_app_came_without_its_bot_the_doctor_gives_the_invite_link(stage):
    guild = stage.world.add_app_without_bot("Corleone", INVITE.value)
    channel, manager = (
        stage.world.add_channel(guild, "game"),
        stage.world.add_person(guild, "Ada", manager=True),
    )
    await asyncio.sleep(3)
    (card,) = (await answered(manager.slash(channel, "mafiani doctor"))).messages
    assert "scope=bot" in card.text
    assert card.buttons == []


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "cure"), [("en-US", "remove my timeout"), ("cs", "ať mi ji zruší")])
@scenario
async def test_a_timed_out_bot_names_the_timeout_and_no_permission(stage, locale, cure):
    ada = stage.person(locale=locale)
    stage.world.moderation.time_out(stage.guild, stage.world.bot_id, 600)
    await asyncio.sleep(1)
    report = (await answered(ada.slash(stage.channel, "mafiani doctor"))).text
    assert cure in report
    assert "**" not in report
    await asyncio.sleep(600)
    assert "✅" in (await answered(ada.slash(stage.channel, "mafiani doctor"))).text


@pytest.mark.slow
@scenario
async def test_a_locked_thread_is_not_called_fine(stage):
    moderator, thread = stage.person(admin=True), stage.world.add_thread(stage.channel, "side")
    stage.world.moderation.set_thread(thread, locked=True)
    await asyncio.sleep(1)
    report = (await answered(moderator.slash(thread, "mafiani doctor"))).text
    assert "❌ This thread is locked" in report
    assert "✅" not in report


@pytest.mark.slow
@scenario
async def test_where_no_game_can_run_the_doctor_does_not_add_that_it_works(stage):
    missing = bits("embed_links", "attach_files", "pin_messages")
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~missing)
    await asyncio.sleep(1)
    report = (await answered(stage.person().slash(stage.channel, "mafiani doctor"))).text
    assert re.findall(r"\*\*(.+?)\*\*", report) == ["Embed Links", "Attach Files", "Pin Messages"]
    assert "works as it is" not in report
