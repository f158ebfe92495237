"""Stops every turn played in DMs on the other shards while shard 0, which alone hears DMs, is down.

Only what is public decides this: which turn it is. Whether anyone has a ballot open does not.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Callable

from bot.discord_ui.hearing import Hearing
from bot.discord_ui.wire import Wire
from bot.runtime.draft import OUTAGE_WORTH_TELLING
from bot.runtime.exchange import Exchange, Signal
from bot.runtime.live import Hold, LiveTable
from bot.runtime.shards import DM_SHARD
from bot.runtime.store import StorageError

PULSE_SECONDS = 0.5
SILENCE_SECONDS = 1.5
# A signal is lost if its process is not listening just then.
ASK_AGAIN_SECONDS = 1


class DmLine:
    def __init__(self, wire: Wire, hearing: Hearing | None, reread: Callable[[LiveTable], None]) -> None:
        """`hearing` is shard 0's, if it is ours. `reread` is for a table whose DM reactions went unheard."""
        self._wire = wire
        self._engine = wire.engine
        self._shards = wire.engine.store.shards
        self._reread = reread
        self._hearing = hearing
        self._asked: dict[int, asyncio.Event] = {}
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
                exchange.listen(Signal.DMS_ASKED, lambda n: self._wire.tasks.spawn(self._answer(exchange, n)))
            else:
                exchange.listen(Signal.DM_PULSE, self._pulse)
                exchange.listen(
                    Signal.DMS_HEARD, lambda n: self._asked[n].set() if n in self._asked else None
                )

    async def heard_after(self, live: LiveTable, seconds_ago: float) -> None:
        """Returns once the table has had every DM event from before that moment."""
        if self._hearing:
            await self._hearing.after(seconds_ago)
            await self._wire.forwarded()
        elif self._wire.exchange:
            await self._ask(self._wire.exchange)
        await self._wire.received(live)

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

    async def _ask(self, exchange: Exchange) -> None:
        number, heard = secrets.randbits(62), asyncio.Event()
        self._asked[number] = heard
        try:
            while not heard.is_set():
                if self._up:
                    # In a task of its own: this one may be cancelled, and a query cut short costs the shards.
                    self._wire.tasks.spawn(_signal(exchange, Signal.DMS_ASKED, number))
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(heard.wait(), ASK_AGAIN_SECONDS)
        finally:
            del self._asked[number]

    async def _answer(self, exchange: Exchange, number: int) -> None:
        assert self._hearing is not None
        await self._hearing.after(0)
        await self._wire.forwarded()
        await _signal(exchange, Signal.DMS_HEARD, number)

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

    async def _keep_pulsing(self, exchange: Exchange) -> None:
        while True:
            await _signal(exchange, Signal.DM_PULSE, self._session if self._up else 0)
            await asyncio.sleep(PULSE_SECONDS)


async def _signal(exchange: Exchange, signal: Signal, value: int) -> None:
    with contextlib.suppress(StorageError):
        await exchange.signal(signal, value)
