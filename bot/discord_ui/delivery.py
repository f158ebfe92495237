"""Joins the lanes of delivery to the engine, and follows the state of the gateway."""

from collections.abc import Callable, Iterable
from weakref import WeakSet

from bot.discord_ui.dm_line import DmLine
from bot.discord_ui.editor import Editor
from bot.discord_ui.reach import Reach
from bot.discord_ui.reactions import Reactions
from bot.discord_ui.reread import LONGEST_WAIT_SECONDS, Rereader
from bot.discord_ui.seeder import Seeder
from bot.discord_ui.sender import Sender
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import Stage
from bot.runtime.shards import DM_SHARD

# Given to every table after downtime, for secret ballots to be read again. It is the same whether or not
# there are any: waiting for them would show that Cattani is alive.
REREAD_MARGIN_SECONDS = 3
# A table with this long to its deadline plays on while its ballot is read.
AMPLE_SECONDS = 2 * LONGEST_WAIT_SECONDS


class Delivery:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._engine = wire.engine
        self.reach = Reach(wire, self._reread_channel)
        self.sender = Sender(wire, self.reach)
        self.editor = Editor(wire, self.reach)
        self._seeder = Seeder(wire)
        self._rereader = Rereader(wire, self.editor, self._seeder)
        self.reactions = Reactions(wire, self._seeder, self._rereader)
        self.dm_line = DmLine(wire, self._rereader.in_dms, REREAD_MARGIN_SECONDS)
        self._shards = wire.engine.store.shards
        self._started = False
        # The shards whose gateway is up. `Hold.GATEWAY` is among the engine's outages while none is.
        self.connected: set[int] = set()
        # Tables still reading what a new session cannot replay, each with the session's mark.
        self._rereading: dict[LiveTable, object] = {}
        # Tables whose server has an outage of its own.
        self._unavailable: WeakSet[LiveTable] = WeakSet()

    def start(self) -> None:
        """Take up the stored messages. Only the first call, before the first session, does anything."""
        if self._started:
            return
        self._started = True
        for live in self._engine.tables:
            for post in live.outbox.unfinished:
                if post.stage is Stage.LIVE and post.channel and post.message:
                    self._wire.show(Shown(live, post, post.channel, post.message))
            with self._engine.isolated(live):
                self.reach.restarted(live)
                self.sender.notice(live, restarted=True)
                self._changed(live)
        self._wire.watchers.append(self._shown)
        self._engine.listeners.append(self._changed)

    def identified(self, shard: int) -> None:
        """A new session, which replays nothing of what happened before it."""
        self.connected.add(shard)
        self._engine.outages.discard(Hold.GATEWAY)
        guilds = {guild.id for guild in self._wire.client.guilds}
        seconds_left = {}
        for live in self._tables_on(shard):
            if live.table.guild in guilds:
                with self._engine.isolated(live):
                    seconds_left[live] = self._seconds_left(live)
            else:
                self._wire.tasks.spawn(self.reach.lose(live))
        for live in sorted(seconds_left, key=seconds_left.__getitem__):
            self._resume(live)
        if shard == DM_SHARD:
            self.dm_line.identified()

    def resumed(self, shard: int) -> None:
        self.connected.add(shard)
        self._engine.outages.discard(Hold.GATEWAY)
        for live in self._tables_on(shard):
            self._release(live)
        if shard == DM_SHARD:
            self.dm_line.resumed()

    def disconnected(self, *shards: int) -> None:
        self.connected.difference_update(shards)
        if not self.connected:
            self._engine.outages.add(Hold.GATEWAY)
        for live in self._tables_on(*shards):
            self._engine.hold(live, Hold.GATEWAY)
        if DM_SHARD in shards:
            self.dm_line.disconnected()

    def _tables_on(self, *shards: int) -> list[LiveTable]:
        return [live for live in self._engine.tables if self._shards.of(live.table.guild) in shards]

    def server_lost(self, tables: Iterable[LiveTable]) -> None:
        for live in tables:
            self._unavailable.add(live)
            self._engine.hold(live, Hold.GATEWAY)

    def server_back(self, tables: Iterable[LiveTable]) -> None:
        for live in tables:
            if live in self._unavailable:
                self._unavailable.remove(live)
                self._resume(live)

    def _resume(self, live: LiveTable) -> None:
        mark = self._rereading[live] = object()
        live.unread, played_on = True, False

        def caught_up() -> None:
            if self._rereading.get(live) is mark:
                del self._rereading[live]
                live.unread = False
                self._release(live, 0 if played_on else REREAD_MARGIN_SECONDS)

        with self._engine.isolated(live):
            self._rereader.table(live, caught_up)
            self._release(live, REREAD_MARGIN_SECONDS)
            played_on = Hold.GATEWAY not in live.holds

    def _seconds_left(self, live: LiveTable) -> float:
        # By the public view, which has no secret turn's deadline to give away.
        deadline = live.game.deadline(live.journal.view(None)) if live.playing else None
        now = self._engine.now() if live.stopped_at is None else live.stopped_at
        return 0 if deadline is None else deadline - now

    def _release(self, live: LiveTable, extra_seconds: float = 0) -> None:
        connected = self._shards.of(live.table.guild) in self.connected
        must_wait = live.unread and self._seconds_left(live) < AMPLE_SECONDS
        if connected and not must_wait and live not in self._unavailable:
            self._engine.release(live, Hold.GATEWAY, extra_seconds)
            self._wire.tasks.spawn(self._show_again(live))

    async def _show_again(self, live: LiveTable) -> None:
        """The edits that waited for the lost time to be given back, even where there is none to give."""
        async with live.lock:
            for shown in self._wire.shown_at(live):
                self.editor.touch(shown)

    def _reread_channel(self, live: LiveTable, then: Callable[[], None]) -> None:
        for shown in self._wire.shown_at(live):
            if shown.post.user is None:
                # An edit that was refused meanwhile counts as made.
                shown.card = None
                self.editor.touch(shown)
        self._rereader.table(live, then)

    def _changed(self, live: LiveTable) -> None:
        if live.unread and live.playing and self._seconds_left(live) < LONGEST_WAIT_SECONDS:
            # A majority has brought the deadline near, perhaps with votes that were withdrawn meanwhile.
            self._engine.hold(live, Hold.GATEWAY)
        self.sender.notice(live)
        self.reach.notice(live)
        self.reactions.notice(live)
        for shown in self._wire.shown_at(live):
            self.editor.touch(shown)
            self._seeder.touch(shown)

    def _shown(self, shown: Shown) -> None:
        self.editor.touch(shown)
        self._seeder.touch(shown)
        if shown.seeded is None and self._wire.options(shown):
            self._rereader.ballot([shown])
        # Once the reading has begun, which makes these newer than what it finds.
        self.reactions.replay(shown)
