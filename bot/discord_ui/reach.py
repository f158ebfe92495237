"""Stops a table's clock while its channel cannot be written to, and closes the table if that lasts."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from weakref import WeakSet

import discord

from bot.discord_ui.failures import Code
from bot.discord_ui.wire import Wire
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import Letter, Post, Stage

log = logging.getLogger(__name__)

# An announcement later than this stops the clock: nobody can play a turn that they have not heard of.
STALL_SECONDS = 2
# Changes of permissions are heard from the gateway; this is for one that is missed.
PROBE_SECONDS = 60
GIVE_UP_SECONDS = 30 * 60

BACK = Letter(None, "table-back")


class Reach:
    def __init__(self, wire: Wire, reread: Callable[[LiveTable, Callable[[], None]], None]) -> None:
        """`reread` is called for a table that may have missed reactions, and calls back when it is done."""
        self._wire = wire
        self._engine = wire.engine
        self._reread = reread
        self._cut_off: dict[LiveTable, asyncio.Event] = {}
        self._rereading: set[LiveTable] = set()
        self._without_emoji: WeakSet[LiveTable] = WeakSet()

    def restarted(self, live: LiveTable) -> None:
        """A pause outlasts a restart, or its people would be told again and its time start over."""
        if live.table.cut_off_at is not None and self._owed(live):
            self._cut_off[live] = asyncio.Event()
            self._engine.hold(live, Hold.CHANNEL)

    def expect(self, live: LiveTable, post: Post) -> None:
        asyncio.get_running_loop().call_later(STALL_SECONDS, self._check, live, post)

    def delivered(self, live: LiveTable) -> None:
        if self._owed(live) or live in self._rereading:
            return
        if self._cut_off.pop(live, None):
            # The clock waits for the votes that were cast out of our sight.
            self._rereading.add(live)
            self._reread(live, lambda: self._caught_up(live))
        else:
            self._engine.release(live, Hold.CHANNEL, STALL_SECONDS)

    def _caught_up(self, live: LiveTable) -> None:
        self._rereading.remove(live)
        self.delivered(live)

    def notice(self, live: LiveTable) -> None:
        if live in self._cut_off and not live.playing:
            self._cut_off[live].set()

    async def refused(self, live: LiveTable, refusal: discord.HTTPException) -> bool:
        """Wait until the announcement is worth another try. False means that it never will be."""
        waited = self._engine.now() - (live.table.cut_off_at or self._engine.now())
        gone = refusal.code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD)
        if gone or not live.playing or waited >= GIVE_UP_SECONDS:
            await self.lose(live)
            return False
        if live not in self._cut_off:
            log.warning(
                "The table waits: its channel refuses messages (code %d)",
                refusal.code,
                extra={"table": live.table.id},
            )
        changed = self._cut_off[live] = asyncio.Event()
        self._engine.hold(live, Hold.CHANNEL)
        await self._engine.change(live, actions.note_cut_off)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(changed.wait(), PROBE_SECONDS)
        return True

    async def lose(self, live: LiveTable) -> None:
        await self._engine.insist(live, actions.lose_channel)

    async def permissions_changed(self, live: LiveTable) -> None:
        held = self._wire.permissions(live)
        if held is None:
            return
        if not (held.add_reactions and held.read_message_history):
            self._without_emoji.add(live)
        elif live in self._without_emoji:
            self._without_emoji.remove(live)
            self._reread(live, lambda: None)
        if not live.playing:
            return
        channel = self._wire.cached_channel(live.table.guild, live.table.channel)
        in_thread = isinstance(channel, discord.Thread)
        may_send = held.send_messages_in_threads if in_thread else held.send_messages
        if held.view_channel and may_send and held.embed_links:
            if live in self._cut_off:
                self._cut_off[live].set()
        elif not self._owed(live):
            await self._engine.change(live, self._probe)

    def _probe(self, draft: Draft) -> None:
        """Its refusal stops the clock now, not at the next announcement; its arrival starts it again."""
        if draft.playing and not self._owed(draft.live):
            draft.post(BACK)

    def _check(self, live: LiveTable, post: Post) -> None:
        if post.stage is Stage.OWED and live.playing:
            self._engine.hold(live, Hold.CHANNEL)

    def _owed(self, live: LiveTable) -> bool:
        return any(post.user is None and post.stage is Stage.OWED for post in live.outbox.unfinished)
