"""Acts on the events forwarded to this process, in order for each person."""

import asyncio
import contextlib
import logging
from collections import deque

from discord import InteractionType

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import payloads
from bot.discord_ui.cluster import events
from bot.discord_ui.cluster.events import GatewayEvent
from bot.discord_ui.commands.casting import CASTING
from bot.discord_ui.commands.chat import Chat
from bot.discord_ui.commands.router import Router
from bot.discord_ui.voting.reactions import ReactionCounter
from bot.runtime.background.retry import retry_storage
from bot.runtime.background.tasks import Lanes
from bot.runtime.cluster.bus import ClusterBus, ForwardedEvent, Signal
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.store import StorageError

log = logging.getLogger(__name__)

# An interaction older than this is acknowledged before it is handled, not only if handling is slow.
FRESH_SECONDS = 0.5
# As long as an interaction can be answered. Older reactions are found by reading the ballots.
KEPT_SECONDS = 15 * 60
EXPIRY_ROUND_SECONDS = 60
FLOOD_POLL_SECONDS = 1
POLL_SECONDS = 0.01


class Receiver:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        bus: ClusterBus,
        reactions: ReactionCounter,
        chat: Chat,
        router: Router,
    ) -> None:
        self._api = api
        self._engine = engine
        self._bus = bus
        self._reactions = reactions
        self._chat = chat
        self._router = router
        self._lanes = Lanes(api.tasks, self._work)
        self._queues: dict[int, deque[ForwardedEvent]] = {}
        self._drops = Lanes(api.tasks, self._drop_counted)
        self._counted: dict[int, list[ForwardedEvent]] = {}
        self._accepted: set[int | None] = set()
        self._woken = asyncio.Event()
        # Read before the gateway is up, so that they come before what a reading of the ballots finds.
        self._early: list[ForwardedEvent] | None = []
        # Those waiting for the next look into the database, and the people whose click is being acknowledged.
        self._looks: list[asyncio.Event] = []
        self._deferring: set[int] = set()

    def start(self) -> None:
        shards = self._engine.store.shards
        self._bus.listen(
            Signal.EVENTS_WAITING, lambda shard: self._woken.set() if shard in shards.ids else None
        )
        self._api.tasks.spawn(self._collect())
        self._api.tasks.spawn(self._expire())

    def connected(self) -> None:
        early, self._early = self._early, None
        for forwarded in early or ():
            if forwarded.event in events.REACTIONS and forwarded.user not in self._queues:
                self._accepted.add(forwarded.id)
                try:
                    self._count(forwarded)
                except Exception:
                    log.exception("An event from another process could not be handled")
                self._drop_once_stored([forwarded])
            else:
                self.accept(forwarded)

    def accept(self, forwarded: ForwardedEvent) -> None:
        if forwarded.id is None or forwarded.id not in self._accepted:
            self._accepted.add(forwarded.id)
            self._queues.setdefault(forwarded.user, deque()).append(forwarded)
            self._lanes.kick(forwarded.user)

    async def received(self, live: LiveTable) -> None:
        self._looks.append(looked := asyncio.Event())
        self._woken.set()
        await looked.wait()
        ahead = [forwarded for user in live.table.people for forwarded in self._queues.get(user, ())]
        await asyncio.sleep(POLL_SECONDS)
        while not self._deferring.isdisjoint(live.table.people) or any(  # noqa: ASYNC110
            forwarded in self._queues.get(forwarded.user, ()) for forwarded in ahead
        ):
            await asyncio.sleep(POLL_SECONDS)

    async def _collect(self) -> None:
        while True:
            self._woken.clear()
            looks = self._looks.copy()
            waiting = await retry_storage(self._bus.waiting)
            self._accepted &= {forwarded.id for forwarded in waiting}
            recent = [forwarded for forwarded in waiting if forwarded.at > self._engine.now() - KEPT_SECONDS]
            if self._early is not None:
                self._early = recent
            else:
                for forwarded in recent:
                    self.accept(forwarded)
            for looked in looks:
                self._looks.remove(looked)
                looked.set()
            await self._woken.wait()

    async def _expire(self) -> None:
        while True:
            with contextlib.suppress(StorageError):
                await self._bus.expire(self._engine.now() - KEPT_SECONDS)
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

    async def _handle(self, batch: list[ForwardedEvent]) -> None:
        """A vote stays in the database until it is stored. The rest goes first: it must not happen twice."""
        first = batch[0]
        target = events.target(first)
        is_vote = first.event in events.REACTIONS or (target is not None and target.action in CASTING)
        if not is_vote:
            await self._drop(batch)
        if first.event == GatewayEvent.MESSAGE:
            self._chat.heard(payloads.message(self._api.client, first.data))
        elif first.event == GatewayEvent.INTERACTION:
            await self._answer(first)
        else:
            for forwarded in batch:
                self._count(forwarded)
        if is_vote and any(forwarded.id is not None for forwarded in batch):
            self._drop_once_stored(batch)

    def _count(self, forwarded: ForwardedEvent) -> None:
        self._reactions.changed(
            payloads.reaction(forwarded.data, added=forwarded.event == GatewayEvent.REACTION_ADD)
        )

    def _drop_once_stored(self, votes: list[ForwardedEvent]) -> None:
        self._counted.setdefault(votes[0].user, []).extend(votes)
        self._drops.kick(votes[0].user)

    async def _drop_counted(self, user: int) -> None:
        votes = self._counted.pop(user, [])
        for live in self._engine.tables.tables_of(user):
            await self._engine.change_until_stored(live, lambda draft: None)
            # One of a flood of votes waits in memory for its turn.
            while live.playing and live.inputs.any_waiting(live.table.seat_of(user)):  # noqa: ASYNC110
                await asyncio.sleep(FLOOD_POLL_SECONDS)
        await self._drop(votes)

    async def _answer(self, forwarded: ForwardedEvent) -> None:
        interaction = payloads.interaction(self._api.client, forwarded.data)
        if self._engine.now() - forwarded.at > FRESH_SECONDS:
            self._deferring.add(forwarded.user)
            try:
                await events.defer(interaction)
            finally:
                self._deferring.discard(forwarded.user)
        if interaction.type in (InteractionType.application_command, InteractionType.autocomplete):
            await payloads.run_command(self._api.client, interaction)
        else:
            await self._router.clicked(interaction)
        with contextlib.suppress(StorageError):
            await self._bus.signal(Signal.ANSWERED, interaction.id)

    async def _drop(self, batch: list[ForwardedEvent]) -> None:
        if stored := [forwarded for forwarded in batch if forwarded.id is not None]:
            await retry_storage(lambda: self._bus.drop(stored))
