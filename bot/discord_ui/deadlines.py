"""Lets a deadline be acted on once Discord has been heard from after it, on each shard with its moves."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from discord import MessageFlags

from bot.discord_ui import internals
from bot.discord_ui.dm_line import DmLine
from bot.discord_ui.hearing import Hearing
from bot.discord_ui.wire import Wire
from bot.runtime.live import LiveTable


class Deadlines:
    def __init__(self, wire: Wire, hearing: Mapping[int, Hearing], dm_line: DmLine) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._shards = wire.engine.store.shards
        self._hearing = hearing
        self._dm_line = dm_line
        self._awaited: set[tuple[LiveTable, float]] = set()
        wire.engine.listen = self._listen
        for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            internals.intercept(wire.client, event, self._witness)

    def _listen(self, live: LiveTable, deadline: float) -> None:
        if (live, deadline) not in self._awaited:
            self._awaited.add((live, deadline))
            self._wire.tasks.spawn(self._hear(live, deadline))

    async def _hear(self, live: LiveTable, deadline: float) -> None:
        seconds_ago = self._engine.now() - deadline
        waits = [self._hearing[self._shards.of(live.table.guild)].after(seconds_ago)]
        public = live.journal.view(None)
        if self._shards.total > 1 and live.playing and live.game.is_played_in_dms(public):
            waits.append(self._dm_line.heard_after(live, seconds_ago))
        elif self._shards.total > 1 and live.playing and live.game.open_ballots(public):
            # A panel in a DM takes votes by day too.
            waits.append(self._dm_line.heard_or_down(live, seconds_ago))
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
