"""What the way into a game tells a server or a player whose set-up is wanting."""

import asyncio

import pytest

from bot.discord_ui.permissions import INVITE
from tests.stage import answered, scenario


@scenario
async def test_an_app_added_without_its_bot_answers_every_command_with_the_invite_link(stage):
    stage.guild = stage.world.add_app_without_bot("Half", INVITE.value)
    channel, ada = stage.world.add_channel(stage.guild, "game"), stage.person(manager=True)
    for command in ("mafiani new", "mafiani doctor", "ostrov new", "ostrov settings"):
        answer = (await answered(ada.slash(channel, command))).text
        assert "[invite me](https://discord.com/oauth2/authorize?" in answer
        assert f"scope=bot+applications.commands&permissions={INVITE.value}" in answer
    stage.world.invite_bot_back(stage.guild)
    await asyncio.sleep(5)
    await stage.lobby([ada], channel)


@pytest.mark.parametrize("game", ["mafiani", "ostrov"])
@scenario
async def test_a_lobby_tells_a_reader_without_link_previews_the_cure_until_it_closes(stage, game):
    ada = stage.person()
    await answered(ada.slash(stage.channel, f"{game} new"))
    ada.link_previews = False
    assert "link previews" in ada.reads(stage.world.messages(stage.channel)[0]).lower()
    await answered(ada.slash(stage.channel, f"{game} stop"))
    await asyncio.sleep(3)
    assert not stage.world.messages(stage.channel)[0].payload["content"]
