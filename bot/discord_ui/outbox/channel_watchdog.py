"""Stops a table's clock while it cannot be told or cannot vote, and closes the table if that lasts."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary, WeakSet

import discord

from bot.core.table import Status
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import Code
from bot.discord_ui.api.pacer import Pacer
from bot.discord_ui.outbox import pauses
from bot.discord_ui.outbox.access import Access, AccessCheck
from bot.discord_ui.outbox.pauses import PauseCause
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import MessageSpec, OutboxItem, Stage

log = logging.getLogger(__name__)

# An announcement later than this stops the clock: nobody can play a turn that they have not heard of.
STALL_SECONDS = 2
# The gateway tells of most changes, but not of a timeout that runs out or of a role that a player is given.
PROBE_SECONDS = 60
LONGEST_PROBE_SECONDS = 600
# A moderation bot may archive a thread as fast as it is reopened.
REOPEN_SPACING_SECONDS = 30

BACK = MessageSpec(None, "table-back")
OPEN_AGAIN = MessageSpec(None, "channel-open-again")
REOPENED = MessageSpec(None, "thread-reopened")


class ChannelWatchdog:
    def __init__(
        self, engine: Engine, api: Api, reread: Callable[[LiveTable, Callable[[], None]], None]
    ) -> None:
        """`reread` is called for a table that may have missed reactions, and calls back when it is done."""
        self._api = api
        self._engine = engine
        self._reread = reread
        self._access = AccessCheck(api)
        # Tables whose ballots must be read before their clocks run. The event wakes a refused announcement.
        self._cut_off: WeakKeyDictionary[LiveTable, asyncio.Event] = WeakKeyDictionary()
        # Tables whose players cannot vote, or may not be able to, even if our own messages get through.
        self._barred: WeakSet[LiveTable] = WeakSet()
        self._watching: dict[LiveTable, asyncio.Event] = {}
        self._rereading: set[LiveTable] = set()
        self._without_emoji: WeakSet[LiveTable] = WeakSet()
        # The journal entry in which each table's last stall is made good.
        self._made_good: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()
        self._reopenings: WeakKeyDictionary[LiveTable, Pacer] = WeakKeyDictionary()

    def restarted(self, live: LiveTable) -> None:
        """The clock waits for a first look at the channel, which may have been locked meanwhile."""
        if live.table.in_dms:
            return
        if live.playing and live.table.cut_off_at is not None:
            self._bar(live)
        elif live.playing:
            self._barred.add(live)
            self._engine.hold(live, Hold.CHANNEL)

    def notice(self, live: LiveTable) -> None:
        if live.table.status is Status.LOBBY:
            self._access.remember(live)
        elif live.table.status is Status.OVER:
            _wake(self._cut_off.get(live), self._watching.get(live))

    async def lose(self, live: LiveTable) -> None:
        await self._engine.change_until_stored(live, actions.lose_channel)

    # What becomes of our announcements

    def expect(self, live: LiveTable, item: OutboxItem) -> None:
        # Where every message is slow, the notice of one stall would be the next stall, for ever.
        if item.entry is None or item.entry != self._made_good.get(live):
            asyncio.get_running_loop().call_later(STALL_SECONDS, self._check, live, item)

    def _check(self, live: LiveTable, item: OutboxItem) -> None:
        if item.stage is Stage.OWED and live.playing:
            self._engine.hold(live, Hold.CHANNEL)

    def delivered(self, live: LiveTable) -> None:
        if self._owed(live) or live in self._barred or live in self._rereading:
            return
        if self._cut_off.pop(live, None):
            # The clock waits for the votes that were cast out of our sight.
            self._rereading.add(live)
            self._reread(live, lambda: self._caught_up(live))
        elif Hold.CHANNEL in live.holds:
            self._made_good[live] = len(live.journal.entries)
            self._engine.release(live, Hold.CHANNEL, STALL_SECONDS)

    def _caught_up(self, live: LiveTable) -> None:
        self._rereading.remove(live)
        self.delivered(live)

    async def refused(self, live: LiveTable, refusal: discord.HTTPException) -> bool:
        """Wait until the announcement is worth another try. False means that it never will be."""
        if refusal.code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD) or not live.playing:
            await self.lose(live)
            return False
        changed = self._cut_off[live] = asyncio.Event()
        return await self._pause(live, self._cause(live, refusal), changed)

    def _cause(self, live: LiveTable, refusal: discord.HTTPException) -> PauseCause:
        # A message would have reopened a thread that is only archived.
        if refusal.code in (Code.THREAD_LOCKED, Code.THREAD_ARCHIVED):
            return PauseCause.LOCKED
        guild = self._api.client.get_guild(live.table.guild)
        timeout = guild.me.timed_out_until if guild and guild.me else None
        if timeout and timeout.timestamp() > self._engine.now():
            return PauseCause.TIMED_OUT
        forbidden = refusal.code in (Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS)
        return PauseCause.PERMISSIONS if forbidden else PauseCause.REFUSED

    # What the gateway tells of the channel

    def channel_changed(self, live: LiveTable) -> None:
        if live in self._watching:
            self._watching[live].set()
        else:
            self._watching[live] = asyncio.Event()
            self._api.tasks.spawn(self._watch(live))

    async def _watch(self, live: LiveTable) -> None:
        """Look at the channel until nothing keeps its players from voting."""
        changed, paused = self._watching[live], live in self._barred and live.table.cut_off_at is not None
        try:
            while live.table.status is not Status.OVER:
                changed.clear()
                guild = self._api.client.get_guild(live.table.guild)
                if guild is None or guild.unavailable or guild.me is None:
                    # Its return is announced.
                    return
                if guild.get_channel_or_thread(live.table.channel) is None:
                    self._bar(live)
                access = await self._access.look(live, guild)
                if access.obstacle and live.playing:
                    paused = True
                    self._bar(live)
                    await self._pause(live, access.obstacle, changed)
                    continue
                await self._go_on(live, access, after_pause=paused)
                paused = False
                if not changed.is_set():
                    return
        finally:
            del self._watching[live]

    def _bar(self, live: LiveTable) -> None:
        self._barred.add(live)
        self._cut_off.setdefault(live, asyncio.Event())
        self._engine.hold(live, Hold.CHANNEL)

    async def _go_on(self, live: LiveTable, access: Access, *, after_pause: bool) -> None:
        self._follow_emoji(live)
        if access.archived and not access.obstacle and (live.playing or access.may_write):
            await self._reopen(live)
        elif live.playing and not access.may_write:
            # Its refusal stops the clock now, not at the next announcement; its arrival starts it again.
            await self._engine.change_until_stored(live, partial(self._announce_if_idle, spec=BACK))
        elif after_pause:
            await self._engine.change_until_stored(live, partial(self._announce_if_idle, spec=OPEN_AGAIN))
        for user in sorted(access.shut_out):
            if seat := live.table.seat_of(user):
                await self._engine.change_until_stored(
                    live, partial(Draft.post_once, spec=MessageSpec(seat, "shut-out"))
                )
        if access.may_write:
            _wake(self._cut_off.get(live))
        if live in self._barred:
            self._barred.remove(live)
            self.delivered(live)

    async def _reopen(self, live: LiveTable) -> None:
        """Any new message reopens an archived thread."""

        def reopen(draft: Draft) -> None:
            waiting = any(item.spec == REOPENED for item in live.outbox.unfinished)
            if draft.table.status is not Status.OVER and not waiting:
                draft.post(REOPENED)

        pacer = self._reopenings.setdefault(live, Pacer(1, REOPEN_SPACING_SECONDS))
        await asyncio.sleep(pacer.take(asyncio.get_running_loop().time()))
        await self._engine.change_until_stored(live, reopen)

    def _announce_if_idle(self, draft: Draft, spec: MessageSpec) -> None:
        if draft.playing and not self._owed(draft.live):
            draft.post(spec)

    def _follow_emoji(self, live: LiveTable) -> None:
        held = self._api.permissions(live)
        if held is None:
            return
        if not (held.add_reactions and held.read_message_history):
            self._without_emoji.add(live)
        elif live in self._without_emoji:
            self._without_emoji.remove(live)
            self._reread(live, lambda: None)

    # Waiting

    async def _pause(self, live: LiveTable, cause: PauseCause, changed: asyncio.Event) -> bool:
        """Wait for a change, or for a while. False if the table has waited too long, and is closed."""
        self._engine.hold(live, Hold.CHANNEL)
        if live.table.cut_off_at is None:
            log.warning("The table waits: %s", pauses.FOR_THE_LOG[cause], extra={"table": live.table.id})
        await self._engine.change_until_stored(live, partial(pauses.begin, cause=cause))
        now = self._engine.now()
        left = (pauses.gives_up_at(live) or now) - now
        if left <= 0:
            await self._engine.change_until_stored(live, pauses.give_up)
            return False
        probe = PROBE_SECONDS * pauses.patience(live.conduct) / pauses.LEAST_PATIENCE_SECONDS
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(changed.wait(), min(probe, LONGEST_PROBE_SECONDS, left + 1))
        return True

    def _owed(self, live: LiveTable) -> bool:
        return any(item.is_announcement and item.stage is Stage.OWED for item in live.outbox.unfinished)


def _wake(*waiting: asyncio.Event | None) -> None:
    for event in filter(None, waiting):
        event.set()
