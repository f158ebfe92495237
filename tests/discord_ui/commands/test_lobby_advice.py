"""What the way into a game tells a server or a player whose set-up is wanting."""

import asyncio

import pytest

from bot.discord_ui.api.permissions import INVITE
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


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize(("locked", "cure"), [(False, "remove my timeout"), (True, "unlock it")])
@scenario
async def test_new_names_a_timeout_or_a_lock_and_sends_no_welcome(stage, locked, cure):
    ada, thread = stage.person(admin=True), stage.world.add_thread(stage.channel, "side")
    stage.world.moderation.set_thread(thread, locked=locked)
    if not locked:
        stage.world.moderation.time_out(stage.guild, stage.world.bot_id, 600)
    await asyncio.sleep(1)
    assert cure in (await answered(ada.slash(thread, "mafiani new"))).text
    assert stage.world.messages(ada.dm) == []
