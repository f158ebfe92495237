"""Finds the table that an event concerns, and sends the event to its owner in the order of arrival."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from bot.discord_ui import internals
from bot.discord_ui.handover import events
from bot.discord_ui.handover.events import Event
from bot.discord_ui.handover.receiver import POLL_SECONDS, Receiver
from bot.discord_ui.wire import Wire
from bot.runtime.exchange import Exchange, Parcel, Place, Signal
from bot.runtime.store import StorageError
from bot.runtime.tasks import Lanes

# Later than an owner that is alive would acknowledge, and in time for Discord's three seconds.
STAND_IN_SECONDS = 2
RETRY_SECONDS = 1


class Forwarder:
    def __init__(self, wire: Wire, exchange: Exchange, receiver: Receiver) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._shards = wire.engine.store.shards
        self._exchange = exchange
        self._receiver = receiver
        self._queue: list[Parcel] = []
        self._lane: Lanes[None] = Lanes(wire.tasks, self._work)
        self._unanswered: set[int] = set()
        wire.forwarded = self._forwarded

    def start(self) -> None:
        self._exchange.listen(Signal.ANSWERED, self._unanswered.discard)
        for event in Event:
            internals.intercept(self._wire.client, event, partial(self._take, event))

    async def _forwarded(self) -> None:
        last = self._queue[-1] if self._queue else None
        while any(parcel is last for parcel in self._queue):  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)

    def _take(self, event: Event, data: Any) -> bool:
        if data.get("guild_id") and not (event is Event.INTERACTION and self._leaves_elsewhere(data)):
            return False
        user, client = events.author(data), self._wire.client
        if client.user and user == client.user.id:
            return False
        self._queue.append(Parcel(user, event, data, self._engine.now()))
        self._lane.kick(None)
        if event is Event.INTERACTION:
            self._unanswered.add(int(data["id"]))
            self._wire.tasks.spawn(self._stand_in(data))
        return True

    def _leaves_elsewhere(self, data: Any) -> bool:
        """`leave` means the table that they sit at, in whichever server they type it."""
        command = data.get("data", {})
        leaves = [option["name"] for option in command.get("options", ())] == ["leave"]
        return leaves and self._engine.tables.table_of(events.author(data), command["name"]) is None

    async def _stand_in(self, data: Any) -> None:
        await asyncio.sleep(STAND_IN_SECONDS)
        if int(data["id"]) in self._unanswered:
            self._unanswered.remove(int(data["id"]))
            await events.defer(internals.interaction(self._wire.client, data))

    async def _work(self, _: None) -> None:
        while batch := self._queue.copy():
            try:
                await self._route(batch)
            except StorageError:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Exception:
                del self._queue[: len(batch)]
                raise
            del self._queue[: len(batch)]

    async def _route(self, batch: Sequence[Parcel]) -> None:
        places = await self._exchange.places({parcel.user for parcel in batch})
        guilds = await self._exchange.guilds({t.table for parcel in batch if (t := events.target(parcel))})
        ours, theirs = [], []
        for parcel in batch:
            concerned = self._guilds(parcel, places[parcel.user], guilds)
            found = {self._shards.of(guild): guild for guild in concerned}
            away = [parcel._replace(guild=guild) for guild in found.values() if not self._shards.owns(guild)]
            theirs += away
            if not found or len(away) < len(found):
                ours.append(parcel)
        if theirs:
            await self._exchange.send(theirs)
        for parcel in ours:
            self._receiver.accept(parcel)

    def _guilds(self, parcel: Parcel, places: Sequence[Place], guilds: Mapping[int, int]) -> list[int]:
        """The servers whose tables it may concern. With none, any process can answer it."""
        if parcel.event in events.REACTIONS:
            # It names only a message, which just its owner knows.
            return [place.guild for place in places if place.playing]
        if parcel.event == Event.MESSAGE:
            games = self._engine.games
            circles = [place for place in places if place.game in games and games[place.game].game.secretive]
            return [place.guild for place in sorted(circles, key=lambda place: not place.playing)[:1]]
        if target := events.target(parcel):
            return [guilds[target.table]] if target.table in guilds else []
        return [place.guild for place in places if place.game == parcel.data["data"]["name"]][:1]
