"""Knows how long the tables went unserved, across restarts too."""

import asyncio
import logging

from bot.core.journal import Journal
from bot.runtime.cluster.shards import shard_of
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import Outbox
from bot.runtime.store import Reservation, StorageError, StoredTable
from bot.runtime.voter_input import VoterInputs

log = logging.getLogger(__name__)

# A crash is dated by the last beat, so it gives back at most this much more than was lost.
BEAT_SECONDS = 2
# A gap this long between beats means that the process was frozen, as on a sleeping laptop.
FROZEN_SECONDS = 10
# A full disk may take the beat and still refuse every game, so probes after a relapse grow this far apart.
LONGEST_PROBE_SECONDS = 30


class Uptime:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._shards = engine.store.shards
        self._stored_beats: dict[int, float] = {}
        self._awake_at = engine.now()
        self._probe_seconds = BEAT_SECONDS
        self._next_probe = 0.0

    async def recover(self) -> None:
        """Load the unfinished tables, with their clocks stopped until Discord is reached."""
        engine = self._engine
        beats = await engine.store.last_beats()
        totals = {total for total, _ in beats}
        self._stored_beats = {shard: beats.get((self._shards.total, shard), 0) for shard in self._shards.ids}
        engine.outages.add(Hold.GATEWAY)
        for saved in await engine.store.load():
            if saved.table.game not in engine.games:
                # The store has logged it, and a release that knows the game can take it up.
                continue
            journal, readable = self._read(saved)
            live = LiveTable(saved.table, journal, Outbox(saved.outgoing), VoterInputs(saved.reactions))
            engine.tables.refresh(live)
            beat = max((beats.get((n, shard_of(saved.table.guild, n)), 0) for n in totals), default=0)
            engine.hold(live, Hold.GATEWAY, saved.table.cut_off_at or max(beat, live.last_told_at))
            if not readable:
                await engine.give_up(live)
            # A process that stays silent for seconds loses its shards.
            await asyncio.sleep(0)
        if engine.store.shared:
            busy = {live.table.id: live.busy_people(live.table, live.journal) for live in engine.tables}
            tables = [live.table for live in engine.tables]
            await engine.store.restore_reservations(
                [Reservation(t.id, t.game, busy[t.id], busy[t.id]) for t in tables]
            )
        self._awake_at = engine.now()
        engine.check_clock = self._notice_freeze
        engine.tasks.spawn(self._keep_beating())

    async def beat(self) -> None:
        """Also the probe that finds a failed database working again."""
        engine = self._engine
        owed: dict[int, float] = {}
        for live in engine.tables:
            # A table that is still owed time for an outage needs the old beat to date it after a crash.
            if live.stopped_at is not None and live.table.cut_off_at is None:
                shard = self._shards.of(live.table.guild)
                owed[shard] = min(owed.get(shard, live.stopped_at), live.stopped_at)
        served = dict.fromkeys(self._shards.ids, engine.now())
        served |= {shard: max(at, self._stored_beats.get(shard, 0)) for shard, at in owed.items()}
        try:
            await engine.store.beat(served)
        except StorageError:
            engine.storage_failed()
            return
        self._stored_beats = served
        if Hold.STORAGE in engine.outages:
            log.info("The database works again")
            relapsed = engine.now() < self._next_probe + 2 * BEAT_SECONDS
            self._probe_seconds = (
                min(2 * self._probe_seconds, LONGEST_PROBE_SECONDS) if relapsed else BEAT_SECONDS
            )
            self._next_probe = engine.now() + self._probe_seconds
            engine.release_all(Hold.STORAGE)

    def clock_jumped(self, before: float) -> None:
        """Every turn keeps the time that it had left."""
        self._awake_at = self._engine.now()
        self._next_probe += self._awake_at - before
        self._engine.hold_all(Hold.FROZEN, before)
        self._engine.release_all(Hold.FROZEN)

    def _read(self, saved: StoredTable) -> tuple[Journal[object], bool]:
        game = self._engine.games[saved.table.game].game
        try:
            return Journal(game, saved.entries or ()), saved.entries is not None
        except Exception:
            log.exception("The journal cannot be applied", extra={"table": saved.table.id})
            return Journal(game), False

    def _notice_freeze(self) -> None:
        engine, since = self._engine, self._awake_at
        if engine.now() - since <= FROZEN_SECONDS:
            return
        self._awake_at = engine.now()
        if Hold.GATEWAY not in engine.outages:
            log.warning("The process stood still for %d seconds", self._awake_at - since)
            engine.hold_all(Hold.FROZEN, since)
            engine.release_all(Hold.FROZEN)

    async def _keep_beating(self) -> None:
        engine = self._engine
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            self._notice_freeze()
            # Only here, and not at each change: Cattani asking just before a freeze must not date it.
            self._awake_at = engine.now()
            if engine.now() >= self._next_probe if Hold.STORAGE in engine.outages else len(engine.tables):
                await self.beat()
