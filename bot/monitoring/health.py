"""Whether this process is doing its job."""

import asyncio
from enum import StrEnum

from bot.discord_ui.gateway.client import Client
from bot.runtime.engine import Engine
from bot.runtime.live import Hold
from bot.runtime.store import StorageError

PROBE_SECONDS = 5
# A database behind a dead network refuses nothing; it only never answers.
SILENT_SECONDS = 15


class State(StrEnum):
    STARTING = "starting"
    STANDBY = "standby"
    SERVING = "serving"
    NO_DISCORD = "no_discord"
    NO_DATABASE = "no_database"
    STOPPING = "stopping"

    @property
    def healthy(self) -> bool:
        return self in (State.SERVING, State.STANDBY)


class Health:
    def __init__(self) -> None:
        self._stage = State.STARTING
        self._client: Client | None = None
        self._answered_at: float | None = None

    def enter(self, stage: State) -> None:
        """For the states in which no table is served, which only the wiring knows of."""
        self._stage, self._client = stage, None

    def watch(self, client: Client) -> None:
        self._client, engine = client, client.engine
        self._answered_at = asyncio.get_running_loop().time()
        engine.tasks.spawn(self._keep_probing(engine))

    @property
    def state(self) -> State:
        if self._client is None:
            return self._stage
        now, engine = asyncio.get_running_loop().time(), self._client.engine
        silent = self._answered_at is None or now - self._answered_at > SILENT_SECONDS
        if silent or Hold.STORAGE in engine.outages:
            return State.NO_DATABASE
        every_shard_up = self._client.sync.connected.issuperset(engine.store.shards.ids)
        return State.SERVING if every_shard_up else State.NO_DISCORD

    async def _keep_probing(self, engine: Engine) -> None:
        """With no table open, nothing else touches the database.

        On a timer and not for each request, whose answer would wait behind a secret move's commit.
        """
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            try:
                await engine.store.last_beats()
            except StorageError:
                self._answered_at = None
            else:
                self._answered_at = asyncio.get_running_loop().time()
