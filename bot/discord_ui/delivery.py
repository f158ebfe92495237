"""Joins the lanes of delivery to the engine, and follows the state of the gateway."""

import asyncio

from bot.discord_ui.editor import Editor
from bot.discord_ui.reach import Reach
from bot.discord_ui.reactions import Reactions
from bot.discord_ui.reread import Rereader
from bot.discord_ui.seeder import Seeder
from bot.discord_ui.sender import Sender
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import Stage

# Given to every table after downtime, for secret ballots to be read again. It is the same whether or not
# there are any: waiting for them would show that Cattani is alive.
REREAD_MARGIN_SECONDS = 3
LONGEST_REREAD_SECONDS = 30


class Delivery:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._engine = wire.engine
        self.reach = Reach(wire, self._reread_channel)
        self.sender = Sender(wire, self.reach)
        self.editor = Editor(wire, self.reach)
        self._seeder = Seeder(wire)
        self.reactions = Reactions(wire, self._seeder)
        self._rereader = Rereader(wire, self.editor, self._seeder)
        self._started = False
        self._connected = False
        # Tables still reading what a new session cannot replay, each with the session's mark.
        self._rereading: dict[LiveTable, object] = {}

    def identified(self) -> None:
        """A new session, which replays nothing of what happened before it."""
        if not self._started:
            self._start()
        self._connected = True
        self._engine.outages.discard(Hold.GATEWAY)
        guilds = {guild.id for guild in self._wire.client.guilds}
        for live in self._engine.tables:
            mark = self._rereading[live] = object()
            self._wire.tasks.spawn(self._resume(live, mark, kicked=live.table.guild not in guilds))

    def resumed(self) -> None:
        self._connected = True
        self._engine.outages.discard(Hold.GATEWAY)
        for live in self._engine.tables:
            if live not in self._rereading:
                self._engine.release(live, Hold.GATEWAY)

    def disconnected(self) -> None:
        self._connected = False
        self._engine.hold_all(Hold.GATEWAY)

    def _start(self) -> None:
        self._started = True
        for live in self._engine.tables:
            for post in live.outbox.unfinished:
                if post.stage is Stage.LIVE and post.channel and post.message:
                    self._wire.show(Shown(live, post, post.channel, post.message))
            self.sender.notice(live, restarted=True)
            self._changed(live)
        self._wire.watchers.append(self._shown)
        self._engine.listeners.append(self._changed)

    async def _resume(self, live: LiveTable, mark: object, *, kicked: bool) -> None:
        try:
            if kicked:
                await self.reach.lose(live)
            self._wire.tasks.spawn(self._rereader.table(live, public=False))
            read = asyncio.Event()
            self._wire.tasks.spawn(self._read_public(live, read))
            await asyncio.wait_for(read.wait(), LONGEST_REREAD_SECONDS)
        except TimeoutError:
            pass
        finally:
            if self._rereading.get(live) is mark:
                del self._rereading[live]
                if self._connected:
                    self._engine.release(live, Hold.GATEWAY, REREAD_MARGIN_SECONDS)

    async def _read_public(self, live: LiveTable, read: asyncio.Event) -> None:
        try:
            await self._rereader.table(live, public=True)
        finally:
            read.set()

    def _reread_channel(self, live: LiveTable) -> None:
        for shown in self._wire.shown_at(live):
            if shown.post.user is None:
                # An edit that was refused meanwhile counts as made.
                shown.card = None
                self.editor.touch(shown)
        self._wire.tasks.spawn(self._rereader.table(live, public=True))

    def _changed(self, live: LiveTable) -> None:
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
            self._wire.tasks.spawn(self._rereader.ballot([shown]))
