import asyncio
import re

import discord
import pytest

from bot.discord_ui.permissions import INVITE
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


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ([], []),
        (["view_channel"], ["View Channel"]),
        (["connect"], ["Connect"]),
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
