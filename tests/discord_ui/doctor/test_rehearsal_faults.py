import asyncio
import itertools

import pytest

from bot.demo.protocol.faults import DROPPED
from bot.discord_ui.silence.silencer import Silencer
from bot.runtime.store import StorageError
from bot.storage.store import SqlStore
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.doctor.rehearsing import manager_in_voice, marked, offer, rehearse, traces
from tests.mishaps import calls, query, scenario, take_away
from tests.stage import answered, until

CHANGES = ("/channels/*", "/guilds/*")


async def no_time_to_tidy(self, seconds):
    pass


@pytest.mark.slow
@pytest.mark.parametrize("landed", [True, False])
@scenario
async def test_a_crash_at_every_call_leaves_the_server_as_it_was(stage, stage_on_both, monkeypatch, landed):
    monkeypatch.setattr(Silencer, "lift_all", no_time_to_tidy)
    await stage.restart()
    manager = manager_in_voice(stage)
    stage.world.set_overwrite(stage.channel, manager.id, 1 << 11, 1 << 15)
    before, dirty = traces(stage), 0
    for number in itertools.count(1):
        card, made, crashed = await offer(stage, manager), [], asyncio.Event()

        async def hang(request, number=number, made=made, crashed=crashed):
            made.append(request)
            if len(made) == number and not landed:
                # No call follows the last one.
                with stage.local.faults.by_chance():
                    stage.local.faults.drop("*", "*", times=None)
            if len(made) > number:
                await crashed.wait()

        stage.local.on_request.append(hang)
        reply = manager.click(card, "Rehearse")
        await until(lambda: len(made) > number or "(429)" in reply.text, 30)  # noqa: B023
        finished = len(made) <= number
        await stage.stop_bot()
        crashed.set()
        stage.local.on_request.remove(hang)
        stage.local.faults.clear()
        assert landed or finished or DROPPED in [request.status for request in made]
        dirty += traces(stage) != before
        await stage.restart(10)
        await asyncio.sleep(10)
        assert traces(stage) == before, made[-1]
        if finished:
            break
    assert dirty > 20


@pytest.mark.matrix
@pytest.mark.parametrize("seconds", [tenths / 10 for tenths in range(1, 16)])
@scenario
async def test_an_orderly_stop_tidies_up_first(stage, seconds):
    manager = manager_in_voice(stage)
    before = traces(stage)
    reply = manager.click(await offer(stage, manager), "Rehearse")
    await asyncio.sleep(seconds)
    await stage.stop_bot()
    assert traces(stage) == before
    assert "❌" not in reply.text


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["hang", "429", "503", "lost answers"])
@scenario
async def test_the_report_comes_in_time_and_late_calls_are_undone(stage, trouble):
    manager, faults = manager_in_voice(stage), stage.local.faults
    before = traces(stage)

    async def hang(request):
        if request.method != "GET" and request.path.startswith(("/channels/", "/guilds/")):
            await asyncio.sleep(100)

    if trouble == "hang":
        stage.local.on_request.append(hang)
    else:
        with faults.any_of():
            for path in CHANGES:
                if trouble == "429":
                    faults.rate_limit("*", path, retry_after=100, times=None)
                elif trouble == "503":
                    faults.fail("*", path, status=503, times=None)
                else:
                    for method in ("POST", "PUT", "PATCH"):
                        faults.drop(method, path, times=None, after_commit=True)
    report = await rehearse(stage, manager)
    assert marked(report, "❌")[0].startswith("Send a message")
    assert ("Discord told me to slow down" if trouble == "429" else "did not answer in time") in report
    faults.clear()
    stage.local.on_request.clear()
    await asyncio.sleep(300)
    assert traces(stage) == before


@pytest.mark.slow
@scenario
async def test_nothing_is_changed_that_cannot_be_stored(stage, monkeypatch):
    async def refuse(*_):
        raise StorageError

    monkeypatch.setattr(SqlStore, "save_restraint", refuse)
    report = await rehearse(stage, manager_in_voice(stage))
    assert "My database cannot be written to" in report
    assert not [call for method in ("POST", "PUT") for call in calls(stage, method, "/channels/")]
    assert not calls(stage, "PATCH", "/guilds/")


@pytest.mark.slow
@scenario
async def test_what_cannot_be_undone_is_admitted_and_undone_when_it_can_be(stage):
    manager = manager_in_voice(stage)
    before = traces(stage)

    def meddle(request):
        if request.method == "PUT" and "/permissions/" in request.path:
            take_away(stage, "manage_roles")
        if request.method == "PATCH" and request.body.get("mute"):
            meddle.voice = manager.voice_channel
            manager.leave_voice()

    stage.local.on_request.append(meddle)
    report = await rehearse(stage, manager)
    assert "❌ Tidy up" in report
    assert "**Manage Roles**" in report
    assert manager.muted
    assert not manager.can_speak(stage.channel)
    await stage.restart()
    take_away(stage)
    manager.join_voice(meddle.voice)
    await asyncio.sleep(5)
    assert traces(stage) == before


@pytest.mark.slow
@scenario
async def test_forgetting_leaves_nothing_of_someone_who_only_rehearsed(stage, stage_on_both):
    manager = manager_in_voice(stage)
    await rehearse(stage, manager)
    question = (await answered(manager.slash(stage.channel, "mafiani forget"))).messages[0]
    await answered(manager.click(question, question.buttons[0]))
    await asyncio.sleep(5)
    assert query(stage, "SELECT count(*) FROM dm_channels")[0][0] == 0
    assert traces(stage)["stored"] == 0


@on_postgres
@scenario
async def test_only_the_servers_own_shard_tidies_up_after_a_crash(stage, monkeypatch):
    monkeypatch.setattr(Silencer, "lift_all", no_time_to_tidy)
    async with two_bots(stage) as bots:
        manager = manager_in_voice(stage)
        before = traces(stage)
        manager.click(await offer(stage, manager), "Rehearse")
        await until(lambda: manager.muted, 30, 0.01)
        await bots.stop(1)
        left = traces(stage)
        assert left["muted"] and left["threads"] and stage.world.messages(manager.dm)
        await bots.stop(0)
        await bots.start(0)
        await asyncio.sleep(30)
        assert traces(stage) == left
        await bots.start(1)
        await asyncio.sleep(10)
        assert traces(stage) == before
