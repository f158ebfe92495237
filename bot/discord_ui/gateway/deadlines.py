"""Lets a deadline be acted on once Discord has been heard from after it, on each shard with its moves."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from discord import MessageFlags

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import payloads
from bot.discord_ui.gateway.dm_shard_watch import DmShardWatch
from bot.discord_ui.gateway.hearing import Hearing
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable


class Deadlines:
    def __init__(
        self, engine: Engine, api: Api, hearing: Mapping[int, Hearing], dm_shard_watch: DmShardWatch
    ) -> None:
        self._api = api
        self._engine = engine
        self._shards = engine.store.shards
        self._hearing = hearing
        self._dm_shard_watch = dm_shard_watch
        self._awaited: set[tuple[LiveTable, float]] = set()
        engine.listen = self._listen
        for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            payloads.intercept(api.client, event, self._witness)

    def _listen(self, live: LiveTable, deadline: float) -> None:
        if (live, deadline) not in self._awaited:
            self._awaited.add((live, deadline))
            self._api.tasks.spawn(self._hear(live, deadline))

    async def _hear(self, live: LiveTable, deadline: float) -> None:
        seconds_ago = self._engine.now() - deadline
        waits = [self._hearing[self._shards.of(live.table.guild)].after(seconds_ago)]
        public = live.journal.view(None)
        if self._shards.total > 1 and live.playing and live.game.is_played_in_dms(public):
            waits.append(self._dm_shard_watch.heard_after(live, seconds_ago))
        elif self._shards.total > 1 and live.playing and live.game.open_ballots(public):
            # A panel in a DM takes votes by day too.
            waits.append(self._dm_shard_watch.heard_or_down(live, seconds_ago))
        try:
            await asyncio.gather(*waits)
            await self._engine.heard(live, deadline)
        finally:
            self._awaited.remove((live, deadline))

    def _witness(self, message: Any) -> bool:
        """Only what all can see counts, or the end of a turn would follow a secret message."""
        public = message.get("guild_id") and not message.get("flags", 0) & MessageFlags.ephemeral.flag
        if self._awaited and public and (at := message.get("edited_timestamp") or message.get("timestamp")):
            seconds_ago = self._engine.now() - datetime.fromisoformat(at).timestamp()
            self._hearing[self._shards.of(int(message["guild_id"]))].witnessed(max(0, seconds_ago))
        return False
