"""Stops every turn played in DMs on the other shards while shard 0, which alone hears DMs, is down.

Only what is public decides this: which turn it is. Whether anyone has a ballot open does not.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Callable

from bot.discord_ui.wire import Wire
from bot.runtime.exchange import Exchange, Signal
from bot.runtime.live import Hold, LiveTable
from bot.runtime.shards import DM_SHARD
from bot.runtime.store import StorageError

PULSE_SECONDS = 0.5
SILENCE_SECONDS = 1.5


class DmLine:
    def __init__(self, wire: Wire, reread: Callable[[LiveTable], None], margin_seconds: float) -> None:
        """`reread` is for a table whose DM reactions went unheard, and the margin is the time that takes."""
        self._wire = wire
        self._engine = wire.engine
        self._shards = wire.engine.store.shards
        self._reread = reread
        self._margin_seconds = margin_seconds
        self._session = 0
        self._up = False
        self._heard_at = self._engine.now()
        self._silence: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self._shards.total == 1:
            return
        self._engine.listeners.append(self._notice)
        self._hold_turns()
        if exchange := self._wire.exchange:
            if DM_SHARD in self._shards.ids:
                self._wire.tasks.spawn(self._keep_pulsing(exchange))
            else:
                exchange.listen(Signal.DM_PULSE, self._pulse)

    def identified(self) -> None:
        self._come_up(secrets.randbits(62) + 1)

    def resumed(self) -> None:
        self._come_up(self._session)

    def disconnected(self) -> None:
        if self._up:
            self._heard_at = self._engine.now()
        self._go_down()

    def _pulse(self, session: int) -> None:
        if self._silence:
            self._silence.cancel()
        if session != self._session:
            self._go_down()
        if session:
            self._come_up(session)
            self._heard_at = self._engine.now()
            self._silence = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self._go_down)

    def _go_down(self) -> None:
        if self._up:
            self._up = False
            self._hold_turns()

    def _come_up(self, session: int) -> None:
        # Only a new session has missed anything: a resumed one replays it.
        missed = session != self._session
        if self._up and not missed:
            return
        self._up, self._session = True, session
        for live in self._tables():
            if missed:
                with self._engine.isolated(live):
                    self._reread(live)
            self._engine.release(live, Hold.DMS, self._margin_seconds if missed else 0)

    def _tables(self) -> list[LiveTable]:
        """Those on shard 0 stop with it, by day too."""
        return [live for live in self._engine.tables if self._shards.of(live.table.guild) != DM_SHARD]

    def _hold_turns(self) -> None:
        for live in self._tables():
            with self._engine.isolated(live):
                self._notice(live)

    def _notice(self, live: LiveTable) -> None:
        if self._up or self._shards.of(live.table.guild) == DM_SHARD:
            return
        if not (live.playing and live.game.is_played_in_dms(live.journal.view(None))):
            self._engine.release(live, Hold.DMS)
        elif Hold.DMS not in live.holds:
            told_at = next(each.at for each in reversed(live.journal.entries) if each.event.audience.public)
            self._engine.hold(live, Hold.DMS, min(max(self._heard_at, told_at), self._engine.now()))

    async def _keep_pulsing(self, exchange: Exchange) -> None:
        while True:
            with contextlib.suppress(StorageError):
                await exchange.signal(Signal.DM_PULSE, self._session if self._up else 0)
            await asyncio.sleep(PULSE_SECONDS)
