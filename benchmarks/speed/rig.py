"""The bot and a local Discord, for one measurement."""

import asyncio
import compileall
import contextlib
import os
import signal
import sqlite3
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, cast

import bot
from benchmarks.speed.room import PLAYERS, Room
from bot import app
from bot.config import Config
from bot.demo import fast_time
from bot.demo.protocol.limits import GLOBAL_PER_SECOND
from bot.demo.server import LocalDiscord
from bot.demo.simulator import ACKNOWLEDGED, Json
from bot.demo.world import World
from bot.discord_ui.api.permissions import INVITE
from tests.processes.process import COMMAND, environment, until

ROUND_TRIP_SECONDS = 0.05
# The bot paces itself by its settings, whether or not Discord enforces a limit.
NO_LIMIT = 1_000_000


class Rig:
    """On the real clock the bot is a process of its own. On the virtual one it shares the loop."""

    def __init__(self, local: LocalDiscord, folder: Path, rules: Mapping[str, Any]) -> None:
        self.local, self.world, self.now = local, local.world, local.world.now
        self.folder, self.rules = folder, rules
        self.global_limit = GLOBAL_PER_SECOND if local.limits else NO_LIMIT
        self.database = folder / "mafiani.db"
        self._rooms: dict[int, Room] = {}
        self._process: asyncio.subprocess.Process | None = None
        self._task: asyncio.Task[None] | None = None
        # A long run would otherwise fill the memory with records that nobody reads.
        self.world.history = cast(Any, deque(maxlen=1))
        local.requests = cast(Any, deque(maxlen=1))
        self.world.listeners.append(self._route)

    def room(
        self, permissions: int = INVITE.value, players: int = PLAYERS, names: Sequence[str] = ()
    ) -> Room:
        room = Room(self.world, permissions, players, names)
        self._rooms |= dict.fromkeys((room.channel, *(person.dm for person in room.people)), room)
        return room

    def _route(self, event: str, payload: Json) -> None:
        if event == ACKNOWLEDGED:
            self._rooms[int(payload["channel_id"])].stir()
        while self.world.history:
            seen = self.world.history.pop()
            if room := self._rooms.get(seen.channel_id):
                room.observe(seen)

    async def start(
        self, command: Sequence[str] = (*COMMAND, "run"), variables: Mapping[str, str] | None = None
    ) -> None:
        """`variables` are added to the environment of a bot on the real clock."""
        local = self.local
        limit = {"global_limit": self.global_limit}
        if self.now is fast_time.now:
            discord = {"token": local.token, "api_url": local.api_url, "gateway_url": local.gateway_url}
            storage = {"url": f"sqlite:///{self.database.as_posix()}"}
            config = Config.model_validate(
                {
                    "discord": discord | limit,
                    "storage": storage,
                    "rules": self.rules,
                    "speech": {"enabled": False},
                }
            )
            self._task = asyncio.create_task(app.serve(config, Random(1), self.now))
        else:
            settings = {f"RULES__{key.upper()}": value for key, value in self.rules.items()}
            settings |= {f"DISCORD__{key.upper()}": value for key, value in limit.items()}
            env = environment(local, LOG__LEVEL="warning", **settings) | dict(variables or {})
            self._process = await asyncio.create_subprocess_exec(*command, cwd=self.folder, env=env)
        await until(lambda: local.connected and self.world.commands(), 120)

    async def kill(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self._task:
            self._task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._task
        if self._process and self._process.returncode is None:
            self._process.send_signal(how)
            await self._process.wait()
        self._task = self._process = None
        await self.local.disconnect(resumable=False)

    @property
    def pid(self) -> int:
        assert self._process is not None, "only a bot on the real clock has a process"
        return self._process.pid

    def _proc(self, name: str) -> str:
        return Path(f"/proc/{self.pid}/{name}").read_text()

    def cpu_seconds(self) -> float:
        """Of all the bot's threads, in user and system mode."""
        fields = self._proc("stat").rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """The bot's resident memory."""
        return int(self._proc("statm").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def most_megabytes(self) -> float:
        """The most resident memory that the bot has had."""
        return int(self._proc("status").partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    async def quiet(self, seconds: float = 3) -> None:
        """Wait until the bot has made no call for so long."""
        since = self.now()
        await until(lambda: self.now() - max(since, self.local.requests[-1].at) > seconds, 900)

    @contextlib.contextmanager
    def sql(self) -> Iterator[sqlite3.Connection]:
        """A second connection, which sees only what has been committed."""
        with contextlib.closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            yield connection


@contextlib.asynccontextmanager
async def rigged(*, limits: bool = True, virtual: bool = False, **rules: Any) -> AsyncIterator[Rig]:
    if not virtual:
        # As an installation does. Under PYTHONDONTWRITEBYTECODE, each start would compile the bot anew.
        compileall.compile_dir(Path(bot.__file__).parent, quiet=2)
    world = World(fast_time.now if virtual else time.time)
    with tempfile.TemporaryDirectory() as folder:
        async with LocalDiscord(world, latency=ROUND_TRIP_SECONDS, limits=limits) as local:
            rig = Rig(local, Path(folder), rules)
            try:
                yield rig
            finally:
                await rig.kill()
