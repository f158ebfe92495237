"""What the health check and the metrics say of a bot at work, and of one in trouble."""

import asyncio
import json
import re
import socket
from pathlib import Path

import aiohttp
import pytest

from bot import app
from bot.config import Config, Monitoring, load
from bot.core.errors import SetupError
from bot.monitoring.endpoint import Endpoint
from bot.monitoring.health import PROBE_SECONDS, SILENT_SECONDS, State
from bot.storage.store import SqlStore
from tests.mishaps import SENDS, first_day, forgive, scenario, town_wins
from tests.monitoring.monitored import free_port, get, samples
from tests.stage import until

MANUAL = Path(__file__).parents[2] / "docs" / "deployment.md"
SERVING = 200, "serving"


def monitored(test):
    """A scenario that is also given the port, which is picked only when the test runs."""

    def run(monkeypatch):
        port = free_port()
        scenario(lambda stage: test(stage, port, monkeypatch), monitoring={"port": port})()

    return run


async def health(port):
    status, text = await get(port, "/health")
    return status, json.loads(text)["state"]


@pytest.mark.slow
@monitored
async def test_the_metrics_follow_a_game_and_the_manual_lists_them(stage, port, _):
    stopped = await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))
    table, ballot = await first_day(stage)
    during = await samples(port)
    assert during["tables mafiani lobby"] == during["tables mafiani playing"] == during["servers"] == 1
    assert (during["games_started_total mafiani"], during["games_ended_total mafiani played_out"]) == (1, 0)
    assert during["announcement_delay_seconds_count"] == len(table.messages()) + 1

    await stage.restart()
    await asyncio.sleep(5)
    await stopped.command(stopped.people[0], "leave")
    await town_wins(table, ballot)
    after = await samples(port)
    assert after["tables mafiani lobby"] == after["tables mafiani playing"] == 0
    counted = {name: value for name, value in after.items() if name.startswith("games_") and value}
    assert counted == {"games_ended_total mafiani played_out": 1}

    served = re.findall(r"# TYPE (\w+)", (await get(port, "/metrics"))[1])
    assert set(served) == set(re.findall(r"(?m)^\| `(mafiani_\w+)", MANUAL.read_text(encoding="utf-8")))


@pytest.mark.slow
@monitored
async def test_announcements_that_discord_does_not_take_show_as_a_pause(stage, port, _):
    table = await stage.game("mC..")
    stage.local.faults.fail("POST", SENDS, status=503, times=None)
    await asyncio.sleep(20)
    stuck = await samples(port)
    assert stuck["games_paused channel"] == 1
    assert stuck["announcements_waiting"] > 0
    stage.local.faults.clear()
    await table.sees("Night 1. Who will", table.people[0])
    later = await samples(port)
    assert later["games_paused channel"] == later["announcements_waiting"] == 0
    assert later["announcement_delay_seconds_bucket 10.0"] < later["announcement_delay_seconds_count"]
    assert later["announcement_delay_seconds_sum"] % 0.5 == 0


@monitored
async def test_a_turn_that_waits_for_its_votes_to_be_read_shows_as_a_pause(stage, port, _):
    await first_day(stage)
    await stage.stop_bot()
    stage.local.faults.rate_limit("GET", "/channels/*/messages/*", retry_after=600)
    await stage.restart()
    for seconds, paused in ((5, 0), (590, 1), (10, 0)):
        await asyncio.sleep(seconds)
        assert (await samples(port))["games_paused reading_votes"] == paused


@monitored
async def test_a_lost_gateway_is_unhealthy_until_it_is_back(stage, port, _):
    await stage.game("mC..")
    assert await health(port) == SERVING
    await stage.local.disconnect(seconds=10)
    await asyncio.sleep(1)
    assert await health(port) == (503, "no_discord")
    cut_off = await samples(port)
    assert (cut_off["healthy"], cut_off["state no_discord"], cut_off["games_paused discord"]) == (0, 1, 1)
    await asyncio.sleep(60)
    assert await health(port) == SERVING
    forgive(stage, "Attempting a reconnect")


@pytest.mark.slow
@monitored
async def test_one_shard_that_is_not_up_yet_is_unhealthy(stage, port, _):
    def shards_up():
        return sum(1 for shard in stage.local.gateway.shards.values() if shard.send and shard.count == 2)

    stage.local.shard_count = 2
    await stage.restart()
    # Discord takes one identify in five seconds.
    await until(shards_up)
    await asyncio.sleep(1)
    assert (shards_up(), await health(port)) == (1, (503, "no_discord"))
    await until(lambda: shards_up() == 2)
    await asyncio.sleep(1)
    assert await health(port) == SERVING


@pytest.mark.usefixtures("stage_on_postgres")
@scenario
async def test_a_second_process_is_a_healthy_standby_and_then_serves(stage):
    await stage.game("mC..")
    port = free_port()
    stage.config = {**stage.config, "monitoring": {"port": port}}
    standby = stage.serve()
    try:
        await asyncio.sleep(2)
        assert await health(port) == (200, "standby")
        assert "tables mafiani playing" not in await samples(port)
        # The stage would wait for the gateway to be empty, which the standby may not let it be.
        stage._bot.cancel()
        await asyncio.sleep(20)
        assert await health(port) == SERVING
        assert (await samples(port))["tables mafiani playing"] == 1
    finally:
        standby.cancel()
        await asyncio.gather(standby, return_exceptions=True)


@pytest.mark.slow
@monitored
async def test_a_lost_database_is_noticed_with_no_game_running(stage, port, _):
    aside = stage.database.rename(stage.database.with_name("aside"))
    await asyncio.sleep(PROBE_SECONDS + 1)
    assert await health(port) == (503, "no_database")
    aside.rename(stage.database)
    await asyncio.sleep(PROBE_SECONDS + 1)
    assert await health(port) == SERVING


@pytest.mark.slow
@monitored
async def test_a_database_that_never_answers_is_unhealthy(stage, port, monkeypatch):
    monkeypatch.setattr(SqlStore, "last_beats", lambda _: asyncio.Event().wait())
    await asyncio.sleep(SILENT_SECONDS + 1)
    assert await health(port) == (503, "no_database")


async def test_a_standby_is_healthy_and_a_process_that_is_starting_or_stopping_is_not():
    port = free_port()
    endpoint = Endpoint(Monitoring(port=port))
    await endpoint.open()
    try:
        assert await health(port) == (503, "starting")
        endpoint.health.enter(State.STANDBY)
        assert await health(port) == (200, "standby")
        assert (await samples(port))["healthy"] == 1
        endpoint.health.enter(State.STOPPING)
        assert await health(port) == (503, "stopping")
    finally:
        await endpoint.close()


async def test_nothing_listens_by_default_and_a_port_alone_means_loopback(monkeypatch):
    bound = []

    async def start(site):
        bound.append(site.name)

    monkeypatch.setattr(aiohttp.web.TCPSite, "start", start)
    for settings in (Monitoring(), Monitoring(port=9464)):
        endpoint = Endpoint(settings)
        await endpoint.open()
        await endpoint.close()
    assert bound == ["http://127.0.0.1:9464"]


async def test_a_taken_port_is_refused_before_the_database_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        nowhere = {"api_url": f"http://127.0.0.1:{port}", "gateway_url": f"ws://127.0.0.1:{port}"}
        storage = {"url": f"sqlite:///{tmp_path.as_posix()}/bot.db"}
        with pytest.raises(SetupError, match=rf"^The port of \S+:{port} is taken.*monitoring\.port\.$"):
            await app.serve(Config(discord=nowhere, storage=storage, monitoring={"port": port}))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("key", "value"), [("HOST", "127.0.0.1:9464"), ("PORT", "0"), ("PORT", "65536")])
def test_a_bad_address_names_its_key(monkeypatch, tmp_path, key, value):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(f"MAFIANI_MONITORING__{key}", value)
    with pytest.raises(SetupError, match=f"monitoring.{key.lower()} must be"):
        load(None)
