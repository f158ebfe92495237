"""Whatever happens to the narrator, the game goes on."""

import asyncio
import logging

import discord
import pytest

from bot.demo import fast_time
from bot.demo.voice import group
from bot.demo.voice.wire import Op
from bot.discord_ui.api.permissions import INVITE
from bot.runtime.cluster.shards import Shards
from bot.speech import extra
from tests.discord_ui.voice.narrated import CAST, QUICK, hears, in_voice, narrated, said
from tests.mishaps import forgive
from tests.stage import scenario, until

pytestmark = pytest.mark.slow
narrating = scenario(rules=QUICK | {"tone": "plain", "grace_seconds": 2})


def all_leave_voice(table):
    for person in table.people:
        person.leave_voice()


async def play_out(table):
    ada, bob, cyril, dana, emil = table.people
    await table.night(1, [bob], cyril)
    await table.day(1, [ada, dana, emil], bob)
    await table.sees("The town wins")


def where(stage):
    return stage.world.bot_voice_channel(stage.guild)


@narrating
async def test_a_kicked_narrator_stays_out_for_that_game_even_after_a_restart(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    stage.world.move_bot(stage.guild, None)
    await table.sees("I was disconnected from the voice channel", seconds=5)
    await stage.restart(2)
    await play_out(table)
    assert "[night]" not in said(table) and "[dawn]" not in said(table)
    assert len(table.find("I was disconnected")) == 1
    following = await in_voice(stage)
    await following.start(CAST)
    await hears(following, "The roles are dealt")


@narrating
async def test_a_moved_narrator_speaks_where_it_was_put(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    other = stage.voice_channel(name="other")
    stage.world.move_bot(stage.guild, other)
    await asyncio.sleep(3)
    for person in table.people:
        person.join_voice(other)
    await play_out(table)
    await hears(table, "The town wins", channel=other)
    assert "[night]" not in said(table)


@narrating
async def test_a_move_among_listeners_is_followed(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    other = stage.voice_channel(table.people[0], name="other")
    stage.world.move_bot(stage.guild, other)
    await hears(table, "Palermo falls asleep", channel=other)
    await play_out(table)


@pytest.mark.parametrize("obstacle", ["refused", "full"])
@narrating
async def test_a_channel_that_is_closed_to_the_bot_is_joined_once_it_opens(stage, obstacle):
    people, world = [stage.person() for _ in CAST], stage.world
    talk = stage.voice_channel(*people)

    def close(closed):
        if obstacle == "full":
            world.set_user_limit(talk, len(CAST) * closed)
        else:
            world.set_overwrite(talk, world.bot_id, 0, discord.Permissions(connect=closed).value)

    close(True)
    table = await stage.lobby(people)
    table.talk = talk
    await table.start(CAST)
    await table.sees("The mafia wake")
    assert where(stage) is None
    await asyncio.sleep(1)
    close(False)
    await play_out(table)
    await hears(table, "The town wins")
    assert "The roles are dealt" not in said(table) and "[night]" not in said(table)


@narrating
async def test_a_deleted_channel_is_no_kick(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    stage.world.delete_channel(table.talk)
    await play_out(table)
    assert table.find("I was disconnected") == []


@narrating
async def test_the_narrator_is_there_only_while_somebody_listens(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    all_leave_voice(table)
    await until(lambda: where(stage) is None, 2)
    await table.sees("Cattani wakes")
    table.people[0].join_voice(table.talk)
    await hears(table, "The mafia wake")


@narrating
async def test_the_narrator_does_not_stay_with_people_who_are_not_playing(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    stage.person("Passer-by").join_voice(table.talk)
    all_leave_voice(table)
    await until(lambda: where(stage) is None, 2)
    await table.sees("The mafia wake")
    assert where(stage) is None


@narrating
async def test_a_table_with_nobody_in_voice_gives_the_narrator_to_one_that_has(stage):
    slow = await narrated(stage)
    await hears(slow, "The roles are dealt")
    all_leave_voice(slow)
    other = await in_voice(stage, channel=stage.world.add_channel(stage.guild, "second"))
    await asyncio.sleep(2)
    assert "I will narrate aloud" in other.fresh(other.lobby).text
    await other.start(CAST)
    await hears(other, "Palermo falls asleep")
    slow.people[0].join_voice(slow.talk)
    await hears(other, "The mafia wake")
    assert (len(slow.find("this game has no narrator")), len(other.find("no narrator"))) == (1, 0)
    all_leave_voice(other)
    await hears(slow, "Last call")


@narrating
async def test_a_call_whose_key_exchange_breaks_is_made_again(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    connections = stage.local.voice._server.connections
    broken = connections[stage.guild]
    broken.wire.tell_bytes(Op.PROPOSALS, b"\0no proposal")
    await until(lambda: connections.get(stage.guild, broken) is not broken, 5)
    await hears(table, "The mafia wake")


@narrating
async def test_with_a_dead_worker_the_sounds_go_on(stage, caplog):
    stage.worker.dead = True
    table = await narrated(stage)
    await play_out(table)
    assert set(said(table)) == {"[night]", "[last-seconds]", "[dawn]"}
    assert "its worker keeps dying" in caplog.text
    await until(lambda: where(stage) is None, 5)


@narrating
async def test_nothing_is_sent_until_dave_is_ready(stage, monkeypatch, caplog):
    sent = []
    monkeypatch.setattr(group.Group, "admit_bot", lambda self, package: None)
    monkeypatch.setattr(discord.VoiceClient, "send_audio_packet", lambda *a, **k: sent.append(a))
    table = await narrated(stage)
    await until(lambda: stage.local.voice.connected(stage.guild), 5)
    await play_out(table)
    assert sent == []
    assert caplog.text.count("(DAVE) did not become ready") == 1


@narrating
async def test_blocked_udp_is_logged_with_its_cure(stage, caplog):
    stage.local.voice.udp_blocked = True
    table = await narrated(stage)
    await play_out(table)
    await until(lambda: where(stage) is None, 45)
    assert said(table) == []
    assert caplog.text.count("let this machine send UDP") == 1


@pytest.mark.parametrize("code", [4015, 4006, 4014, None])
@narrating
async def test_a_broken_call_is_made_again(stage, code):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    stage.local.voice.drop(stage.guild, code)
    await play_out(table)
    await hears(table, "Cyril was murdered")
    assert table.find("I was disconnected") == []


@narrating
async def test_the_narrator_comes_back_after_the_network(stage):
    table = await narrated(stage)
    await hears(table, "The roles are dealt")
    stage.local.cut_network(200)
    await asyncio.sleep(200)
    await play_out(table)
    await hears(table, "Cyril was murdered")
    assert forgive(stage, "Attempting a reconnect")


@narrating
async def test_a_second_table_is_told_and_gets_the_narrator_when_the_first_ends(stage):
    second = await in_voice(stage, channel=stage.world.add_channel(stage.guild, "second"))
    first = await narrated(stage)
    await second.start(CAST)
    await second.sees("this game has no narrator", seconds=5)
    await stage.restart(2)
    await play_out(first)
    await hears(first, "The town wins")
    assert said(second) == []
    await hears(second, "Last call")
    assert (len(first.find("no narrator")), len(second.find("this game has no narrator"))) == (0, 1)


@narrating
async def test_a_stop_leaves_at_once_and_a_restart_goes_on_with_new_lines(stage):
    table = await narrated(stage)
    await hears(table, "[night]")
    began = fast_time.now()
    await stage.stop_bot()
    assert fast_time.now() - began < 1
    assert where(stage) is None and stage.worker.stopped
    before = len(said(table))
    await stage.start_bot()
    await hears(table, "The mafia wake")
    assert said(table)[before:] == [
        "[last-seconds]",
        "Cattani falls asleep.",
        "The mafia wake and choose a victim.",
    ]


@narrating
async def test_a_message_that_was_held_up_is_not_spoken(stage):
    table = await narrated(stage)
    await hears(table, "The mafia wake")
    stage.local.faults.fail("POST", f"/channels/{table.channel}/messages", status=500, times=None)
    await asyncio.sleep(25)
    stage.local.faults.clear()
    await table.sees("Palermo wakes")
    await hears(table, "The debate is dragging on")
    assert "[dawn]" not in said(table)


@narrating
async def test_each_shard_carries_the_calls_of_its_own_servers(stage):
    await stage.stop_bot()
    stage._bot = stage.serve(shard_count=2)
    await asyncio.sleep(20)
    tables = {}
    while len(tables) < 2:
        stage.guild = stage.world.add_guild("Corleone", INVITE.value)
        channel = stage.world.add_channel(stage.guild, "game")
        await asyncio.sleep(1.001)
        if (shard := Shards.all_of(2).of(stage.guild)) not in tables:
            tables[shard] = await narrated(stage, channel=channel)
    for table in tables.values():
        await hears(table, "The mafia wake")


@pytest.mark.parametrize("why", ["off", "not-installed"])
def test_a_bot_that_cannot_speak_joins_nothing(why, monkeypatch, caplog):
    if why == "not-installed":
        monkeypatch.setattr(extra, "PACKAGES", ("no_such_package",))

    @scenario(rules=QUICK, speech={"enabled": why != "off"})
    async def play(stage):
        table = await narrated(stage)
        await table.sees("Cattani wakes")
        assert where(stage) is None and stage.worker.given == []

    with caplog.at_level(logging.INFO, "bot"):
        play()
    assert ("without the extra voice" in caplog.text) == (why == "not-installed")
