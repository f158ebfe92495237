"""The files under deploy/, as far as they can be checked with no service manager or Docker engine running."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot import app
from bot.config import Monitoring, load
from bot.monitoring.endpoint import Endpoint
from bot.monitoring.health import State
from tests.monitoring.monitored import free_port

ROOT = Path(__file__).parents[1]
UNIT, DOCKERFILE, COMPOSE, IGNORED, MANUAL = (
    (ROOT / name).read_text(encoding="utf-8")
    for name in (
        "deploy/mafiani.service",
        "deploy/Dockerfile",
        "deploy/compose.yaml",
        ".dockerignore",
        "docs/deployment.md",
    )
)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
def test_systemd_has_no_complaint_about_the_unit(tmp_path):
    unit = tmp_path / "mafiani.service"
    unit.write_text(UNIT.replace("/opt/mafiani/bin/mafiani", sys.executable), encoding="utf-8")
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    # A misspelt key is only a warning. Other units of the machine may draw their own.
    assert (verdict.returncode, [line for line in verdict.stderr.splitlines() if unit.name in line]) == (
        0,
        [],
    )


def system_calls(name):
    if not name.startswith("@"):
        return {name}
    listing = subprocess.check_output(["systemd-analyze", "syscall-filter", name], text=True)
    return set().union(*map(system_calls, re.findall(r"(?m)^ +([@\w-]+)$", listing)))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
def test_the_unit_lets_the_speech_worker_lower_its_priority():
    allowed = set()
    for denies, names in re.findall(r"(?m)^SystemCallFilter=(~?)(.+)", UNIT):
        calls = set().union(*map(system_calls, names.split()))
        allowed = allowed - calls if denies else allowed | calls
    assert allowed & system_calls("@resources") == {"setpriority"}


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        (UNIT, r"TimeoutStopSec=(\d+)"),
        (COMPOSE, r"stop_grace_period: (\d+)s"),
        (MANUAL, r"--stop-timeout (\d+)"),
    ],
    ids=["systemd", "compose", "docker run"],
)
def test_a_clean_stop_is_given_twice_the_time_that_it_may_take(text, pattern):
    assert min(map(int, re.findall(pattern, text))) >= 2 * (app.LIFT_SECONDS + app.DRAIN_SECONDS)


@pytest.mark.parametrize(
    ("text", "pattern", "kept"),
    [(UNIT, r"Environment=(.+)=(.+)", "/var/lib/mafiani"), (DOCKERFILE, r"ENV (MAFIANI_.+)=(.+)", "/data")],
    ids=["systemd", "docker"],
)
def test_the_database_is_where_data_is_kept_unless_the_file_names_one(
    monkeypatch, tmp_path, text, pattern, kept
):
    for name, value in re.findall(f"(?m)^{pattern}$", text):
        monkeypatch.setenv(name, value)
    file = tmp_path / "config.toml"
    file.touch()
    assert load(file).storage.path == Path(kept, "mafiani.db").resolve()
    file.write_text('storage.url = "postgresql://db/mafiani"')
    assert load(file).storage.is_postgres


def test_the_voices_are_fetched_to_a_place_that_can_be_written_and_is_kept():
    cache = re.search(r"(?m)^CacheDirectory=(.+)", UNIT)[1]
    assert f"\nEnvironment=HF_HOME=/var/cache/{cache}\n" in UNIT
    home = re.search(r"(?m)^ENV HF_HOME=(/data/.+)", DOCKERFILE)[1]
    assert home in re.search(r"install -d .+", DOCKERFILE)[0].split()
    assert f"- voices:{home}\n" in COMPOSE


def test_the_build_context_is_what_the_dockerfile_copies_and_nothing_else():
    copied = {
        name for line in re.findall(r"(?m)^COPY (?!--from)(.+) \S+$", DOCKERFILE) for name in line.split()
    }
    first, *rest = re.findall(r"(?m)^[^#\n].*", IGNORED)
    assert first == "*"
    assert {pattern[1:] for pattern in rest if pattern.startswith("!")} == copied
    assert all((ROOT / name).exists() for name in copied)


async def test_the_images_health_check_follows_the_endpoint():
    _, *arguments = json.loads(re.search(r"(?m)^ +CMD (\[.+\])$", DOCKERFILE)[1])
    port = free_port()
    endpoint = Endpoint(Monitoring(port=port))
    await endpoint.open()
    try:
        for state, status in ((State.STARTING, 1), (State.STANDBY, 0)):
            endpoint.health.enter(state)
            env = os.environ | {"MAFIANI_MONITORING__PORT": str(port)}
            check = await asyncio.create_subprocess_exec(
                sys.executable, *arguments, env=env, stdout=subprocess.PIPE
            )
            output, _ = await check.communicate()
            assert (check.returncode, json.loads(output)) == (status, {"state": state})
    finally:
        await endpoint.close()


def test_the_compose_file_takes_every_secret_from_outside():
    values = re.findall(r"(?m)^ +\w*(?:TOKEN|PASSWORD): (.+)$", COMPOSE)
    assert {re.sub(r":\?.+", "", value) for value in values} == {"${DISCORD_TOKEN", "${POSTGRES_PASSWORD"}


def test_the_compose_files_settings_are_valid_and_give_two_shards_and_a_standby(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    common, *services = COMPOSE.split("<<: *settings")
    shards = []
    for service in services:
        for name, value in re.findall(r"(?m)^ +(MAFIANI_\w+): (.+)$", common + service):
            monkeypatch.setenv(name, value)
        config = load(None)
        assert config.storage.is_postgres
        shards.append((config.discord.shard_count, config.discord.shard_ids))
    assert shards == [(2, (0,)), (2, (1,)), (2, (0,))]
