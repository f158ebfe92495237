"""Runs every table: one change at a time for each, stored before anyone hears of it."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterator, Mapping
from contextvars import Context
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.core.commands import Interruption, Refusal
from bot.core.events import Seat
from bot.core.game import Game
from bot.core.journal import Journal
from bot.core.table import NO_SERVER, Status, Table
from bot.runtime.background.backlog import CROWD, Backlog
from bot.runtime.background.retry import STORAGE_RETRY_SECONDS, retry_storage
from bot.runtime.background.scheduler import Scheduler
from bot.runtime.background.tasks import Lanes, Tasks
from bot.runtime.directory import Directory
from bot.runtime.draft import Draft
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import LOBBY, Addresser, MessageSpec, Outbox, OutboxItem, Stage
from bot.runtime.store import BusyElsewhereError, Change, Reservation, StorageError, Store
from bot.runtime.voter_input import VoterInput, VoterInputs

log = logging.getLogger(__name__)

MAX_TABLES = 5000
FAULTS_TO_GIVE_UP = 3
FAULT_RETRY_SECONDS = 5
# Enough to share a commit well.
STEPS_EACH_TURN = 20

# Changes the draft, or refuses. It is not async, so no Discord call can be awaited while a table is held.
Action: TypeAlias = Callable[[Draft], Refusal | None]


def post_lobby(draft: Draft) -> None:
    draft.post(MessageSpec(None, LOBBY, live=True))


class Hosted(NamedTuple):
    game: Game[Any]
    address: Addresser


class Engine:
    def __init__(
        self, games: Mapping[str, Hosted], store: Store, now: Callable[[], float], rng: Random
    ) -> None:
        self.games = games
        self.store = store
        self.now = now
        self.rng = rng
        self.tables = Directory()
        self.tasks = Tasks()
        # Called after each stored change to a table, and when its votes cease to be provisional.
        self.listeners: list[Callable[[LiveTable], None]] = []
        # Called before any table reads the clock, to notice time that passed while the process was frozen.
        self.check_clock: Callable[[], None] = lambda: None
        # Called with a table whose deadline has passed. It is acted on once `heard` is called with the same.
        self.listen: Callable[[LiveTable, float], None] = lambda live, deadline: None
        self.outages: set[Hold] = set()
        self._steps = Lanes(Backlog(self.tasks, STEPS_EACH_TURN), self._step)
        self._alarms = Scheduler(now, self._steps.kick)

    @property
    def crowded(self) -> bool:
        """Whether many tables are waiting for a step."""
        return len(self._steps) > CROWD

    async def close(self) -> None:
        await self.tasks.close()
        self._alarms.close()

    async def open(self, table: Table, opening: Action = post_lobby) -> LiveTable | Refusal:
        if self.tables.in_channel(table.channel):
            return Refusal("in-tutorial" if table.in_dms else "channel-taken")
        if len(self.tables) >= MAX_TABLES:
            return Refusal("too-many-tables")
        live = LiveTable(table, Journal(self.games[table.game].game), Outbox(), VoterInputs({}))
        if refusal := self.busy_elsewhere(live.busy_people(table, live.journal), table):
            return refusal
        self.tables.refresh(live)
        for outage in self.outages:
            self.hold(live, outage)
        try:
            refusal = await self.change(live, opening)
        finally:
            if not live.outbox.items:
                self.tables.remove(live)
        if not refusal:
            _log_public(table, f"Opened in server {table.guild}, channel {table.channel}")
        return refusal or live

    async def change(self, live: LiveTable, action: Action) -> Refusal | None:
        """Bring the table up to date, run the action, and store both. A refusal stores nothing."""
        async with live.lock:
            if self.tables.get(live.table.id) is not live:
                return Refusal("game-over")
            self.check_clock()
            draft = self._draft(live)
            if draft.stopped and not live.holds:
                draft.give_back()
            draft.catch_up()
            if refusal := action(draft):
                return refusal
            draft.answer_people()
            await draft.play_out()
            draft.name_new_host()
            return await self._commit(draft)

    async def change_until_stored(self, live: LiveTable, action: Action) -> None:
        """For a change that no person is there to ask for again: wait until the database takes it."""
        while await self.change(live, action) == Refusal("storage"):  # noqa: ASYNC110
            await asyncio.sleep(STORAGE_RETRY_SECONDS)

    def change_vote(
        self, live: LiveTable, seat: Seat, ballot: str, move: Callable[[VoterInput], VoterInput]
    ) -> bool:
        """Take a reaction or a pick at once, in memory; the table's next step stores it."""
        voter_input = live.voter_input(seat, ballot)
        if voter_input is None:
            return False
        if (moved := move(voter_input)) != voter_input:
            now = self.now() if live.stopped_at is None else live.stopped_at
            already_waiting = live.inputs.waiting((ballot, seat))
            live.inputs.offer((ballot, seat), voter_input, moved, now)
            due = live.inputs.next_due()
            if not already_waiting or (due is not None and due <= now):
                self._steps.kick(live)
        return True

    async def heard(self, live: LiveTable, deadline: float) -> None:
        """Discord has been heard from after the deadline. Earlier moves are ahead in the queue."""
        async with live.lock:
            live.heard_after = deadline
        self._steps.kick(live)

    def begin_reading(self, live: LiveTable) -> None:
        live.unread += 1
        live.provisional = True

    def end_reading(self, live: LiveTable) -> None:
        live.unread -= 1
        self._steps.kick(live)

    def hold(self, live: LiveTable, reason: Hold, since: float | None = None, *, stall: bool = False) -> None:
        """In a stall, moves come late but none is lost."""
        live.holds.add(reason)
        live.times_held += 1
        live.only_stalled &= stall or reason is Hold.CHANNEL
        live.only_unmuting &= reason is Hold.UNMUTING
        live.provisional |= reason is Hold.GATEWAY
        if live.stopped_at is None:
            live.stopped_at = self.now() if since is None else since

    def release(self, live: LiveTable, reason: Hold, extra_seconds: float = 0) -> None:
        if reason in live.holds:
            live.holds.remove(reason)
            live.extra_seconds = max(live.extra_seconds, extra_seconds)
            self._steps.kick(live)

    def hold_all(self, reason: Hold, since: float | None = None) -> None:
        self.outages.add(reason)
        for live in self.tables:
            self.hold(live, reason, since)

    def release_all(self, reason: Hold) -> None:
        self.outages.discard(reason)
        for live in self.tables:
            self.release(live, reason)

    async def save_item(self, live: LiveTable, item: OutboxItem) -> None:
        """Store how far a message has got, waiting for the database if need be."""

        async def save() -> None:
            try:
                if self.tables.get(item.table) is live:
                    await self.store.commit(Change(item.table, outgoing=[item]))
            except StorageError:
                self.storage_failed()
                raise

        await retry_storage(save)
        if live.table.status is Status.OVER:
            self._steps.kick(live)

    async def _retire_if_done(self, live: LiveTable) -> None:
        async with live.lock:
            if live.table.status is Status.OVER and not live.outbox.unfinished:
                self.tables.remove(live)
                self._alarms.set(live, None)
                # If this fails, the next start loads the table and retires it then.
                with contextlib.suppress(StorageError):
                    await self.store.retire(live.table)

    def storage_failed(self) -> None:
        if Hold.STORAGE not in self.outages:
            log.error("The database cannot be written. Every table waits until it can.")
            self.hold_all(Hold.STORAGE)

    def announce(self, live: LiveTable) -> None:
        for listener in self.listeners:
            listener(live)

    def _draft(self, live: LiveTable) -> Draft:
        return Draft(live, self.games[live.table.game].address, self.now(), self.rng)

    def busy_elsewhere(self, users: set[int], table: Table) -> Refusal | None:
        for user in users:
            other = self.tables.busy_at(user, table.game)
            if other and other.table.id != table.id:
                return busy_in(other.table.channel, other.table.guild)
        return None

    async def _commit(self, draft: Draft) -> Refusal | None:
        live = draft.live
        change, times_held = draft.change(), live.times_held
        if change is not None:
            if change.table is not None:
                busy = live.busy_people(draft.table, draft.journal)
                if refusal := self.busy_elsewhere(busy, draft.table):
                    return refusal
                self.tables.reserve(live, busy)
            if self.store.shared:
                change.reservation = _reservation(draft)
            try:
                await self.store.commit(change)
                self._adopt(draft)
            except BusyElsewhereError as busy_elsewhere:
                return busy_in(busy_elsewhere.channel)
            except StorageError:
                self.storage_failed()
                return Refusal("storage")
            finally:
                self.tables.refresh(live)
        live.looks = draft.looks
        was_provisional = live.provisional
        live.provisional = draft.provisional or bool(live.unread) or Hold.GATEWAY in live.holds
        if not draft.stopped and live.stopped_at is not None:
            # If a new hold came during the commit, the clock stops again where this one was made good.
            held_again = live.holds or live.times_held != times_held
            live.stopped_at = max(live.stopped_at, draft.wall_time) if held_again else None
            live.extra_seconds, live.only_stalled = 0, live.holds <= {Hold.CHANNEL, Hold.UNMUTING}
            live.only_unmuting = live.holds <= {Hold.UNMUTING}
        wakes = (draft.next_wake(), None if draft.stopped else live.inputs.next_due())
        self._alarms.set(live, min((at for at in wakes if at is not None), default=None))
        if (deadline := draft.passed_deadline()) is not None and deadline != live.heard_after:
            self.listen(live, deadline)
        if change is not None or live.provisional != was_provisional:
            self.announce(live)
            if live.table.status is Status.OVER:
                self._steps.kick(live)
        return None

    def _adopt(self, draft: Draft) -> None:
        live = draft.live
        if draft.table.status is not live.table.status:
            _log_public(draft.table, f"The table is now {draft.table.status}")
        if draft.table != live.table:
            live.table = draft.table
        live.journal = draft.journal
        live.outbox.extend(draft.outgoing)
        for copy in draft.replaced:
            live.outbox.finish(live.outbox.items[copy.number])
        live.inputs.settle(draft.vote_changes)
        live.inputs.keep_only(live.open_ballots())

    async def _step(self, live: LiveTable) -> None:
        if Hold.STORAGE in live.holds or self.tables.get(live.table.id) is not live:
            return
        try:
            await self.change(live, lambda draft: None)
            await self._retire_if_done(live)
            live.faults = 0
        except Exception:
            log.exception("The table failed to take a step", extra={"table": live.table.id})
            live.faults += 1
            self._alarms.set(live, self.now() + FAULT_RETRY_SECONDS)
            if live.faults >= FAULTS_TO_GIVE_UP:
                await self.give_up(live)

    @contextlib.contextmanager
    def isolated(self, live: LiveTable) -> Iterator[None]:
        """For one table's share of work on them all: its failure closes it, and the others go on."""
        try:
            yield
        except Exception:
            log.exception("The table could not be taken up", extra={"table": live.table.id})
            self.tasks.spawn(self.give_up(live))

    async def give_up(self, live: LiveTable) -> None:
        """Close a table whose rules keep failing, to free its channel and its people. The journal stays."""
        async with live.lock:
            if live.table.status is not Status.OVER:
                draft = self._draft(live)
                draft.close(Interruption.FAULT)
                draft.replaced = [replace(item, stage=Stage.DONE) for item in live.outbox.unfinished]
                draft.post(MessageSpec(None, "table-fault"))
                await self._commit(draft)


def _log_public(table: Table, news: str) -> None:
    """Outside the request at hand, whose own lines are dropped at night and in DMs."""
    Context().run(log.info, "%s", news, extra={"table": table.id})


def busy_in(channel: int, guild: int | None = None) -> Refusal:
    if guild == NO_SERVER:
        return Refusal("in-tutorial")
    return Refusal("busy-elsewhere", {"channel": f"<#{channel}>"})


def _reservation(draft: Draft) -> Reservation | None:
    live = draft.live
    busy = live.busy_people(draft.table, draft.journal)
    # A table with no message yet has never been stored.
    before = live.busy_people(live.table, live.journal) if live.outbox.items else set()
    if busy == before and draft.table.status is live.table.status:
        return None
    return Reservation(draft.table.id, draft.table.game, busy, busy - before)
