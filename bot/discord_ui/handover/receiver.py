"""Acts on the events handed to this process, in order for each person."""

import asyncio
import contextlib
import logging
from collections import deque

import discord

from bot.discord_ui import internals
from bot.discord_ui.chat import Chat
from bot.discord_ui.handover import events
from bot.discord_ui.handover.events import Event
from bot.discord_ui.reactions import Reactions
from bot.discord_ui.router import Router
from bot.discord_ui.wire import Wire
from bot.runtime.exchange import Exchange, Parcel, Signal
from bot.runtime.live import LiveTable
from bot.runtime.store import StorageError
from bot.runtime.tasks import Lanes

log = logging.getLogger(__name__)

# An interaction older than this is acknowledged before it is handled, not only if handling is slow.
FRESH_SECONDS = 0.5
# As long as an interaction can be answered. Older reactions are found by reading the ballots.
KEPT_SECONDS = 15 * 60
EXPIRY_ROUND_SECONDS = 60
RETRY_SECONDS = 1
POLL_SECONDS = 0.01
# Clicks that do the same when made twice.
VOTES = ("pick", "vote")


class Receiver:
    def __init__(
        self, wire: Wire, exchange: Exchange, reactions: Reactions, chat: Chat, router: Router
    ) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._exchange = exchange
        self._reactions = reactions
        self._chat = chat
        self._router = router
        self._lanes = Lanes(wire.tasks, self._work)
        self._queues: dict[int, deque[Parcel]] = {}
        self._drops = Lanes(wire.tasks, self._drop_counted)
        self._counted: dict[int, list[Parcel]] = {}
        self._accepted: set[int | None] = set()
        self._woken = asyncio.Event()
        # Read before the gateway is up, so that they come before what a reading of the ballots finds.
        self._early: list[Parcel] | None = []
        # Those waiting for the next look into the database, and the people whose click is being acknowledged.
        self._looks: list[asyncio.Event] = []
        self._deferring: set[int] = set()
        if wire.exchange:
            wire.received = self._received

    def start(self) -> None:
        shards = self._engine.store.shards
        self._exchange.listen(
            Signal.PARCELS, lambda shard: self._woken.set() if shard in shards.ids else None
        )
        self._wire.tasks.spawn(self._collect())
        self._wire.tasks.spawn(self._expire())

    def connected(self) -> None:
        early, self._early = self._early, None
        for parcel in early or ():
            if parcel.event in events.REACTIONS and parcel.user not in self._queues:
                self._accepted.add(parcel.id)
                try:
                    self._count(parcel)
                except Exception:
                    log.exception("An event from another process could not be handled")
                self._drop_once_stored([parcel])
            else:
                self.accept(parcel)

    def accept(self, parcel: Parcel) -> None:
        if parcel.id is None or parcel.id not in self._accepted:
            self._accepted.add(parcel.id)
            self._queues.setdefault(parcel.user, deque()).append(parcel)
            self._lanes.kick(parcel.user)

    async def _received(self, live: LiveTable) -> None:
        self._looks.append(looked := asyncio.Event())
        self._woken.set()
        await looked.wait()
        ahead = [parcel for user in live.table.people for parcel in self._queues.get(user, ())]
        await asyncio.sleep(POLL_SECONDS)
        while not self._deferring.isdisjoint(live.table.people) or any(  # noqa: ASYNC110
            parcel in self._queues.get(parcel.user, ()) for parcel in ahead
        ):
            await asyncio.sleep(POLL_SECONDS)

    async def _collect(self) -> None:
        while True:
            self._woken.clear()
            looks = self._looks.copy()
            try:
                waiting = await self._exchange.waiting()
            except StorageError:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            self._accepted &= {parcel.id for parcel in waiting}
            recent = [parcel for parcel in waiting if parcel.at > self._engine.now() - KEPT_SECONDS]
            if self._early is not None:
                self._early = recent
            else:
                for parcel in recent:
                    self.accept(parcel)
            for looked in looks:
                self._looks.remove(looked)
                looked.set()
            await self._woken.wait()

    async def _expire(self) -> None:
        while True:
            with contextlib.suppress(StorageError):
                await self._exchange.expire(self._engine.now() - KEPT_SECONDS)
            await asyncio.sleep(EXPIRY_ROUND_SECONDS)

    async def _work(self, user: int) -> None:
        queue = self._queues.get(user)
        while queue:
            # A run of reactions is counted at once, as it would be straight from the gateway.
            batch = [queue.popleft()]
            while queue and {batch[0].event, queue[0].event}.issubset(events.REACTIONS):
                batch.append(queue.popleft())
            try:
                await self._handle(batch)
            except Exception:
                log.exception("An event from another process could not be handled")
                await self._drop(batch)
        self._queues.pop(user, None)

    async def _handle(self, batch: list[Parcel]) -> None:
        """A vote stays in the database until it is stored. The rest goes first: it must not happen twice."""
        first = batch[0]
        target = events.target(first)
        is_vote = first.event in events.REACTIONS or (target is not None and target.action in VOTES)
        if not is_vote:
            await self._drop(batch)
        if first.event == Event.MESSAGE:
            self._chat.heard(internals.message(self._wire.client, first.data))
        elif first.event == Event.INTERACTION:
            await self._answer(first)
        else:
            for parcel in batch:
                self._count(parcel)
        if is_vote and any(parcel.id is not None for parcel in batch):
            self._drop_once_stored(batch)

    def _count(self, parcel: Parcel) -> None:
        self._reactions.changed(internals.reaction(parcel.data, added=parcel.event == Event.REACTION_ADD))

    def _drop_once_stored(self, votes: list[Parcel]) -> None:
        self._counted.setdefault(votes[0].user, []).extend(votes)
        self._drops.kick(votes[0].user)

    async def _drop_counted(self, user: int) -> None:
        votes = self._counted.pop(user, [])
        for live in self._engine.tables.tables_of(user):
            await self._engine.insist(live, lambda draft: None)
            # One of a flood of votes waits in memory for its turn.
            while live.playing and live.hands.any_waiting(live.table.seat_of(user)):  # noqa: ASYNC110
                await asyncio.sleep(RETRY_SECONDS)
        await self._drop(votes)

    async def _answer(self, parcel: Parcel) -> None:
        interaction = internals.interaction(self._wire.client, parcel.data)
        if self._engine.now() - parcel.at > FRESH_SECONDS:
            self._deferring.add(parcel.user)
            try:
                await events.defer(interaction)
            finally:
                self._deferring.discard(parcel.user)
        if interaction.type is discord.InteractionType.application_command:
            await internals.run_command(self._wire.client, interaction)
        else:
            await self._router.clicked(interaction)
        with contextlib.suppress(StorageError):
            await self._exchange.signal(Signal.ANSWERED, interaction.id)

    async def _drop(self, batch: list[Parcel]) -> None:
        stored = [parcel for parcel in batch if parcel.id is not None]
        while stored:
            try:
                return await self._exchange.drop(stored)
            except StorageError:
                await asyncio.sleep(RETRY_SECONDS)
        return None
