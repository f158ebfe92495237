"""Stops every turn played in DMs on the other shards while shard 0, which alone hears DMs, is down.

Only what is public decides this: which turn it is. Whether anyone has a ballot open does not.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from bot.discord_ui.api.api import Api
from bot.discord_ui.gateway.hearing import Hearing
from bot.runtime.cluster.bus import ClusterBus, Signal
from bot.runtime.cluster.shards import DM_SHARD
from bot.runtime.draft import OUTAGE_WORTH_TELLING
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable
from bot.runtime.store import StorageError

PULSE_SECONDS = 0.5
SILENCE_SECONDS = 1.5
# A signal is lost if its process is not listening just then.
REPEAT_SECONDS = 1


class DmShardWatch:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        bus: ClusterBus | None,
        hearing: Hearing | None,
        reread: Callable[[LiveTable], None],
    ) -> None:
        """`hearing` is shard 0's, if it is ours. `reread` is for a table whose DM reactions went unheard."""
        self._api = api
        self._bus = bus
        self._engine = engine
        self._shards = engine.store.shards
        self._reread = reread
        self._hearing = hearing
        self._pending: dict[int, asyncio.Event] = {}
        # These return once the DM events so far have been forwarded, and acted on by this process.
        self.forwarded: Callable[[], Awaitable[None]] = partial(asyncio.sleep, 0)
        self.received: Callable[[LiveTable], Awaitable[None]] = lambda live: asyncio.sleep(0)
        self._session = 0
        self._up = False
        self._heard_at = self._engine.now()
        self._silence: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self._shards.total == 1:
            return
        self._engine.listeners.append(self._notice)
        self._hold_turns()
        if bus := self._bus:
            if DM_SHARD in self._shards.ids:
                self._api.tasks.spawn(self._keep_pulsing(bus))
                bus.listen(Signal.DMS_ASKED, lambda n: self._api.tasks.spawn(self._answer(bus, n)))
            else:
                bus.listen(Signal.DM_PULSE, self._pulse)
                bus.listen(Signal.DMS_HEARD, lambda n: self._pending[n].set() if n in self._pending else None)

    async def heard_after(self, live: LiveTable, seconds_ago: float) -> None:
        """Returns once the table has had every DM event from before that moment."""
        if self._hearing:
            await self._hearing.after(seconds_ago)
            await self.forwarded()
        elif self._bus:
            await self._request_dms(self._bus)
        await self.received(live)

    async def heard_or_down(self, live: LiveTable, seconds_ago: float) -> None:
        """A day goes on without DMs. If they go just as it ends, it gets time for a failed click's repeat."""
        if not self._up:
            return
        heard = asyncio.create_task(self.heard_after(live, seconds_ago))
        try:
            while self._up and not heard.done():
                await asyncio.wait([heard], timeout=PULSE_SECONDS)
            if not heard.done():
                self._engine.hold(live, Hold.DMS)
                self._engine.release(live, Hold.DMS, OUTAGE_WORTH_TELLING)
        finally:
            heard.cancel()

    async def _request_dms(self, bus: ClusterBus) -> None:
        number, heard = secrets.randbits(62), asyncio.Event()
        self._pending[number] = heard
        try:
            while not heard.is_set():
                if self._up:
                    # In a task of its own: this one may be cancelled, and a query cut short costs the shards.
                    self._api.tasks.spawn(_signal(bus, Signal.DMS_ASKED, number))
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(heard.wait(), REPEAT_SECONDS)
        finally:
            del self._pending[number]

    async def _answer(self, bus: ClusterBus, number: int) -> None:
        assert self._hearing is not None
        await self._hearing.after(0)
        await self.forwarded()
        await _signal(bus, Signal.DMS_HEARD, number)

    def identified(self) -> None:
        self._come_up(secrets.randbits(62) + 1)

    def resumed(self) -> None:
        self._come_up(self._session)

    def disconnected(self, since: float) -> None:
        if self._up:
            self._heard_at = since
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
            self._engine.release(live, Hold.DMS, OUTAGE_WORTH_TELLING if missed else 0)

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
            self._engine.hold(live, Hold.DMS, min(max(self._heard_at, live.last_told_at), self._engine.now()))

    async def _keep_pulsing(self, bus: ClusterBus) -> None:
        while True:
            await _signal(bus, Signal.DM_PULSE, self._session if self._up else 0)
            await asyncio.sleep(PULSE_SECONDS)


async def _signal(bus: ClusterBus, signal: Signal, value: int) -> None:
    with contextlib.suppress(StorageError):
        await bus.signal(signal, value)
