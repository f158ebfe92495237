import asyncio

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.silence.reconciler import Reconciler
from tests.discord_ui.short_games import voice_game
from tests.stage import answered, scenario


def bits(**permissions):
    return discord.Permissions(**permissions).value


def without(stage, **permissions):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~bits(**permissions))


async def stop(table):
    await table.command(table.stage.person(manager=True), "stop")


async def muted(table):
    await asyncio.sleep(12)
    return {person.name for person in table.people if person.muted}


async def crash(stage, monkeypatch):
    async def no_time_to_tidy(self):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(Reconciler, "lift_all", no_time_to_tidy)
        await stage.stop_bot()


@scenario
async def test_the_dead_and_leavers_cannot_write_until_the_end(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    stage.world.set_overwrite(table.channel, fany.id, bits(send_messages=True), bits(attach_files=True))
    await table.night(1, [ada], fany)
    await table.command(emil, "leave")
    await asyncio.sleep(3)
    assert [person.name for person in table.people if not person.can_speak(table.channel)] == ["Emil", "Fany"]
    allowed, denied = stage.world.overwrites(table.channel)[fany.id]
    stage.world.set_overwrite(table.channel, fany.id, allowed, denied | bits(embed_links=True))
    await table.day(1, [bob, cyril, dana], ada)
    await asyncio.sleep(5)
    assert stage.world.overwrites(table.channel) == {
        fany.id: (bits(send_messages=True), bits(attach_files=True, embed_links=True))
    }


@pytest.mark.slow
@pytest.mark.parametrize("case", ["thread", "administrator", "no overwrites", "no deleting either"])
@scenario
async def test_where_no_overwrite_works_messages_are_deleted_or_answered_with_a_reminder(stage, case):
    without(stage, manage_roles=case.startswith("no"), manage_messages=case == "no deleting either")
    channel = stage.world.add_thread(stage.channel, "side") if case == "thread" else stage.channel
    people = [stage.person(admin=case == "administrator") for _ in range(5)]
    table = await stage.game("mC...", channel, people)
    await table.night(1, people[:1], people[4])
    await asyncio.sleep(3)
    people[4].say(channel, "It was Ada!")
    people[3].say(channel, "Good morning")
    await asyncio.sleep(5)
    assert bool(table.find("It was Ada!")) == (case == "no deleting either")
    assert table.find("Good morning")
    assert "do not post there" in table.text(people[4])
    assert not [request for request in stage.local.requests if request.status == 403]


@pytest.mark.slow
@scenario(rules={"quiet_nights": True})
async def test_a_quiet_night_closes_the_channel_but_not_to_the_narrator(stage):
    table = await stage.game("mC...")
    ada, bob, *_, emil = table.people
    await table.sees("The mafia wake")
    assert not bob.can_speak(table.channel)
    await table.night(1, [ada], emil)
    await asyncio.sleep(5)
    assert bob.can_speak(table.channel)
    assert list(stage.world.overwrites(table.channel)) == [emil.id]
    assert not [request for request in stage.local.requests if request.status == 403]


@scenario
async def test_all_the_living_are_muted_alike_at_night_and_the_dead_by_day(stage):
    table, voice = await voice_game(stage)
    onlooker = stage.person()
    onlooker.join_voice(voice)
    await table.sees("Cattani wakes")
    assert await muted(table) == {person.name for person in table.people}
    assert not onlooker.muted
    await table.night(1, table.people[:1], table.people[5])
    assert await muted(table) == {"Fany"}
    await stop(table)
    assert await muted(table) == set()
    assert {entry["reason"] for entry in stage.world.audit_log(stage.guild)} == {"Mafiáni"}


@pytest.mark.slow
@scenario
async def test_a_mute_that_was_not_ours_is_never_lifted(stage):
    table, _ = await voice_game(stage)
    bob, cyril = table.people[1:3]
    bob.muted = True
    await table.sees("Cattani wakes")
    await asyncio.sleep(10)
    cyril.muted = False
    await asyncio.sleep(2)
    assert not cyril.muted, "a moderator is not overruled"
    cyril.muted = True
    await stop(table)
    assert await muted(table) == {"Bob", "Cyril"}


@pytest.mark.slow
@scenario
async def test_someone_who_left_voice_muted_is_unmuted_when_they_return_next_week(stage):
    table, _ = await voice_game(stage)
    ada, bob = table.people[:2]
    await table.sees("The mafia wake")
    bob.leave_voice()
    await stop(table)
    assert await muted(table) == {"Bob"}
    assert "join a voice channel: 1" in (await table.command(ada, "repair")).text
    await stage.restart(7 * 24 * 3600)
    bob.join_voice(stage.world.add_channel(stage.guild, "elsewhere", voice=True))
    assert await muted(table) == set()
    assert "nothing to undo" in (await table.command(ada, "repair")).text


@pytest.mark.slow
@scenario
async def test_after_a_crash_the_mutes_match_the_resumed_turn_and_are_undone_at_the_end(stage, monkeypatch):
    table, _ = await voice_game(stage)
    await table.sees("The mafia wake")
    await crash(stage, monkeypatch)
    assert len(await muted(table)) == 6
    await stage.start_bot()
    await table.night(1, table.people[:1], table.people[5])
    assert await muted(table) == {"Fany"}
    await stop(table)
    assert await muted(table) == set()
    assert stage.world.overwrites(table.channel) == {}


@pytest.mark.slow
@scenario
async def test_stopping_the_bot_lifts_everything_until_it_is_back(stage):
    table, _ = await voice_game(stage)
    await table.night(1, table.people[:1], table.people[5])
    await asyncio.sleep(10)
    await stage.stop_bot()
    assert (await muted(table), stage.world.overwrites(table.channel)) == (set(), {})
    await stage.start_bot()
    assert await muted(table) == {"Fany"}
    assert not table.people[5].can_speak(table.channel)


@scenario
async def test_repair_undoes_what_a_refusal_left_behind(stage):
    table = await stage.game("mC...")
    ada, *_, emil = table.people
    await table.night(1, [ada], emil)
    await asyncio.sleep(3)
    assert "nothing to undo" in (await table.command(ada, "repair")).text
    stage.local.faults.fail("DELETE", "/channels/*/permissions/*", status=403, code=50013, times=2)
    await stop(table)
    await asyncio.sleep(3)
    assert "may not undo: 1" in (await table.command(ada, "repair")).text
    assert not emil.can_speak(table.channel)
    assert "undone: 1" in (await table.command(ada, "repair")).text
    assert emil.can_speak(table.channel)


@pytest.mark.slow
@scenario
async def test_the_doctor_names_each_missing_permission_and_its_use(stage):
    ada = stage.person()
    report = (await answered(ada.slash(stage.channel, "mafiani doctor"))).text
    assert report.endswith("I have everything a game needs.")
    without(stage, add_reactions=True, mute_members=True)
    await asyncio.sleep(1)
    required, optional = (await answered(ada.slash(stage.channel, "mafiani doctor"))).text.split("⚠️")
    assert "**Add Reactions**, to put the emoji" in required
    assert "**Mute Members**, to mute the dead" in optional


@pytest.mark.slow
@scenario
async def test_a_late_echo_of_our_own_unmute_does_not_leave_anyone_muted(stage):
    table, _ = await voice_game(stage)
    publish = stage.local.gateway.publish

    def lagging(event, payload):
        asyncio.get_running_loop().call_later(
            4 if event == "VOICE_STATE_UPDATE" else 0, publish, event, payload
        )

    stage.local.limits = False
    await table.sees("The roles are dealt")
    stage.world.listeners[stage.world.listeners.index(publish)] = lagging
    await table.sees("Cattani wakes")
    for label in ("Pause", "Resume"):
        await table.control(table.people[0], label)
    await asyncio.sleep(15)
    await stop(table)
    assert await muted(table) == set()
    stage.world.listeners[stage.world.listeners.index(lagging)] = publish


@pytest.mark.slow
@pytest.mark.parametrize("denied_before", [True, False])
@scenario
async def test_what_a_moderator_does_to_an_overwrite_in_mid_game_stands(stage, denied_before):
    table = await stage.game("mC...")
    ada, *_, emil = table.people
    deny = bits(send_messages=True)
    if denied_before:
        stage.world.set_overwrite(table.channel, emil.id, 0, deny)
    await table.night(1, [ada], emil)
    await asyncio.sleep(3)
    stage.world.set_overwrite(table.channel, emil.id, 0, 0)
    await asyncio.sleep(3)
    if not denied_before:
        stage.world.set_overwrite(table.channel, emil.id, 0, deny)
    await stop(table)
    await asyncio.sleep(3)
    assert emil.can_speak(table.channel) == denied_before


@pytest.mark.slow
@scenario(rules={"quiet_nights": True})
async def test_a_lock_that_cannot_be_undone_is_announced_and_goes_when_it_can(stage):
    table = await stage.game("mC...")
    await table.sees("The mafia wake")
    without(stage, manage_roles=True)
    await table.sees("not allowed to lift")
    without(stage)
    await table.night(1, table.people[:1], table.people[4])
    await asyncio.sleep(5)
    assert table.people[1].can_speak(table.channel)
    assert len(table.find("not allowed to lift")) == 1


@pytest.mark.slow
@scenario
async def test_not_every_host_may_close_the_channel(stage):
    for manager in (False, True):
        host = stage.person(manager=manager)
        table = await stage.lobby([host], stage.world.add_channel(stage.guild, "another"))
        reply = await answered(host.select((await table.press(host, "Settings")).messages[0], "quiet-nights"))
        assert ("Only someone who may manage" in reply.text) != manager


@pytest.mark.slow
@scenario
async def test_the_dead_cannot_talk_in_a_thread_under_the_channel_either(stage):
    table = await stage.game("mC...")
    thread = stage.world.add_thread(table.channel, "aside")
    await table.night(1, table.people[:1], table.people[4])
    table.people[4].say(thread, "It was Ada")
    await asyncio.sleep(3)
    assert stage.world.messages(thread) == []


@pytest.mark.slow
@pytest.mark.parametrize("may_mute", [True, False])
@scenario
async def test_linking_voice_warns_if_nobody_can_be_muted_and_the_night_claims_no_mute(stage, may_mute):
    without(stage, mute_members=not may_mute)
    voice = stage.world.add_channel(stage.guild, "talk", voice=True)
    table = await stage.lobby(4)
    form = (await table.press(table.people[0], "Settings")).messages[0]
    assert "Mute Members" not in form.text
    (menu,) = [part["custom_id"] for part in form.components if part["type"] == 8]
    linked = await answered(table.people[0].select(form, voice, custom_id=menu))
    assert ("Mute Members" in linked.text) != may_mute
    await table.start()
    night = await table.sees("No talking in voice")
    assert "muted" not in night.text
