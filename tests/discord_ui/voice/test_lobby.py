"""The narrator waits in the channel of a lobby that can start, so that the deal is spoken at once."""

import asyncio

import pytest

from tests.discord_ui.voice.narrated import CAST, QUICK, hears, in_voice, narrated, said
from tests.stage import scenario, until

pytestmark = pytest.mark.slow
narrating = scenario(rules=QUICK | {"tone": "plain"})
FATES = ("executed", "murdered in the night")


async def is_in(stage, channel):
    await until(lambda: stage.world.bot_voice_channel(stage.guild) == channel, 5)


@narrating
async def test_it_waits_in_silence_and_has_every_name_ready(stage):
    table = await in_voice(stage)
    await is_in(stage, table.talk)
    await asyncio.sleep(30)
    made = {sentence for _, _, sentence in stage.worker.given}
    assert made >= {f"{each.name} was {fate}." for each in table.people for fate in FATES}
    assert said(table) == []
    connection = stage.local.voice._server.connections[stage.guild]
    await table.start(CAST)
    await hears(table, "The roles are dealt")
    assert stage.local.voice._server.connections[stage.guild] is connection


@narrating
async def test_it_leaves_a_lobby_that_is_unlinked_too_small_or_closed(stage):
    table = await in_voice(stage)
    host, *guests = table.people
    await is_in(stage, table.talk)
    for person, label, place in [
        (host, "Unlink the narrator", None),
        (host, "Narrate aloud", table.talk),
        (guests[0], "Leave", table.talk),
        (guests[1], "Leave", None),
        (guests[1], "Join", table.talk),
    ]:
        person.click(table.fresh(table.lobby), label)
        await asyncio.sleep(3)
        assert stage.world.bot_voice_channel(stage.guild) == place
    host.slash(table.channel, "mafiani stop")
    await is_in(stage, None)


@narrating
async def test_it_follows_a_lobby_that_moves_to_another_channel(stage):
    table = await in_voice(stage)
    await is_in(stage, table.talk)
    await is_in(stage, stage.voice_channel(*table.people, name="other"))


@narrating
async def test_a_kick_in_the_lobby_unlinks_it(stage):
    table = await in_voice(stage)
    await is_in(stage, table.talk)
    await asyncio.sleep(2)
    stage.world.move_bot(stage.guild, None)
    await asyncio.sleep(5)
    assert stage.world.bot_voice_channel(stage.guild) is None
    table.people[0].click(table.fresh(table.lobby), "Narrate aloud")
    await is_in(stage, table.talk)


@narrating
async def test_a_lobby_gives_way_to_a_game_and_gets_the_narrator_back(stage):
    waiting = await in_voice(stage, channel=stage.world.add_channel(stage.guild, "second"))
    await is_in(stage, waiting.talk)
    playing = await narrated(stage)
    await hears(playing, "The roles are dealt")
    assert playing.find("no narrator") == []
    ada, bob, cyril, dana, emil = playing.people
    await playing.night(1, [bob], cyril)
    await playing.day(1, [ada, dana, emil], bob)
    await hears(playing, "The town wins")
    await until(lambda: stage.world.bot_voice_channel(stage.guild) == waiting.talk, 30)


@narrating
async def test_the_host_can_send_it_out_of_a_running_game_and_call_it_back(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    await table.control(table.people[0], "Unlink the narrator")
    await is_in(stage, None)
    await table.control(table.people[0], "Narrate aloud")
    await hears(table, "The mafia wake")
