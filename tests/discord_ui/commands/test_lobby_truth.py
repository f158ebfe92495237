"""The lobby says that players are muted only while that is true."""

import asyncio

import discord
import pytest

from tests.stage import answered, scenario


@pytest.mark.matrix
@pytest.mark.parametrize(("lacking", "name"), [("mute_members", "Mute Members"), ("connect", "Connect")])
@scenario
async def test_a_lobby_names_what_keeps_the_bot_from_muting(stage, lacking, name):
    voice, boss = stage.world.add_channel(stage.guild, "Voice", voice=True), stage.person(manager=True)
    stage.world.set_overwrite(voice, stage.world.bot_id, 0, discord.Permissions(**{lacking: True}).value)
    form = (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0]
    (menu,) = [part["custom_id"] for part in form.components if part["type"] == 8]
    form = await answered(boss.select(form, voice, custom_id=menu))
    opened = await answered(boss.slash(stage.channel, "mafiani new"))
    (lobby,) = stage.world.messages(stage.channel)
    for text in (form.text, opened.text, lobby.text):
        assert f"**{name}**" in text
        assert "the dead are muted" not in text

    stage.world.set_overwrite(voice, stage.world.bot_id, 0, 0)
    await asyncio.sleep(3)
    assert "the dead are muted" in stage.world.message(stage.channel, lobby.id).text
