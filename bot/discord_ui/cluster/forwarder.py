"""Finds the table that an event concerns, and sends the event to its owner in the order of arrival."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from bot.core.table import NO_SERVER
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import payloads
from bot.discord_ui.cluster import events
from bot.discord_ui.cluster.events import GatewayEvent
from bot.discord_ui.cluster.receiver import POLL_SECONDS, Receiver
from bot.discord_ui.commands.joining.tutorial import TUTORIAL
from bot.runtime.background.retry import retry_storage
from bot.runtime.background.tasks import Lanes
from bot.runtime.cluster.bus import ClusterBus, ForwardedEvent, SeatedAt, Signal
from bot.runtime.engine import Engine

# Later than an owner that is alive would acknowledge, and in time for Discord's three seconds.
STAND_IN_SECONDS = 2


class Forwarder:
    def __init__(self, engine: Engine, api: Api, bus: ClusterBus, receiver: Receiver) -> None:
        self._api = api
        self._engine = engine
        self._shards = engine.store.shards
        self._bus = bus
        self._receiver = receiver
        self._queue: list[ForwardedEvent] = []
        self._lane: Lanes[None] = Lanes(api.tasks, self._work)
        self._unanswered: set[int] = set()

    def start(self) -> None:
        self._bus.listen(Signal.ANSWERED, self._unanswered.discard)
        for event in GatewayEvent:
            payloads.intercept(self._api.client, event, partial(self._take, event))

    async def forwarded(self) -> None:
        last = self._queue[-1] if self._queue else None
        while any(forwarded is last for forwarded in self._queue):  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)

    def _take(self, event: GatewayEvent, data: Any) -> bool:
        if data.get("guild_id") and not (event is GatewayEvent.INTERACTION and self._is_for_elsewhere(data)):
            return False
        user, client = events.author(data), self._api.client
        if client.user and user == client.user.id:
            return False
        self._queue.append(ForwardedEvent(user, event, data, self._engine.now()))
        self._lane.kick(None)
        if event is GatewayEvent.INTERACTION:
            self._unanswered.add(int(data["id"]))
            self._api.tasks.spawn(self._stand_in(data))
        return True

    def _is_for_elsewhere(self, data: Any) -> bool:
        """In whichever server they are typed, `leave` means the person's table and `tutorial` their DMs."""
        if events.command(data) == TUTORIAL:
            return not self._shards.owns(NO_SERVER)
        leaves = events.command(data) == "leave"
        return leaves and self._engine.tables.table_of(events.author(data), data["data"]["name"]) is None

    async def _stand_in(self, data: Any) -> None:
        await asyncio.sleep(STAND_IN_SECONDS)
        if int(data["id"]) in self._unanswered:
            self._unanswered.remove(int(data["id"]))
            await events.defer(payloads.interaction(self._api.client, data))

    async def _work(self, _: None) -> None:
        while batch := self._queue.copy():
            try:
                await retry_storage(partial(self._route, batch))
            except Exception:
                del self._queue[: len(batch)]
                raise
            del self._queue[: len(batch)]

    async def _route(self, batch: Sequence[ForwardedEvent]) -> None:
        places = await self._bus.places({forwarded.user for forwarded in batch})
        guilds = await self._bus.guilds({t.table for forwarded in batch if (t := events.target(forwarded))})
        ours, theirs = [], []
        for forwarded in batch:
            concerned = self._guilds(forwarded, places[forwarded.user], guilds)
            found = {self._shards.of(guild): guild for guild in concerned}
            away = [
                forwarded._replace(guild=guild) for guild in found.values() if not self._shards.owns(guild)
            ]
            theirs += away
            if not found or len(away) < len(found):
                ours.append(forwarded)
        if theirs:
            await self._bus.send(theirs)
        for forwarded in ours:
            self._receiver.accept(forwarded)

    def _guilds(
        self, forwarded: ForwardedEvent, places: Sequence[SeatedAt], guilds: Mapping[int, int]
    ) -> list[int]:
        """The servers whose tables it may concern. With none, any process can answer it."""
        if forwarded.event in events.REACTIONS:
            # It names only a message, which just its owner knows.
            return [place.guild for place in places if place.playing]
        if forwarded.event == GatewayEvent.MESSAGE:
            games = self._engine.games
            circles = [place for place in places if place.game in games and games[place.game].game.secretive]
            return [place.guild for place in sorted(circles, key=lambda place: not place.playing)[:1]]
        if target := events.target(forwarded):
            return [guilds[target.table]] if target.table in guilds else []
        if events.command(forwarded.data) == TUTORIAL:
            return [NO_SERVER]
        return [place.guild for place in places if place.game == forwarded.data["data"]["name"]][:1]
