"""Forgetting: a person when they ask, and a server some days after the bot has left it."""

import asyncio
import contextlib
import logging
from collections.abc import Collection
from functools import partial

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.table import NO_SERVER
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.views.cards import Button, Card, Colour, Target, lines
from bot.discord_ui.views.context import channel_name
from bot.runtime import actions
from bot.runtime.archive import Eraser
from bot.runtime.cluster.bus import ClusterBus, Signal
from bot.runtime.engine import Engine
from bot.runtime.rooms import IDLE_ROOM_DAYS
from bot.runtime.store import StorageError

log = logging.getLogger(__name__)

ERASURES_A_MINUTE = 3
CHANNELS_NAMED = 10
ROUND_SECONDS = 3600
# While an erasure waits for a table to close, or for the database.
BUSY_ROUND_SECONDS = 60
DAY_SECONDS = 86400


class Privacy:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        bus: ClusterBus | None,
        eraser: Eraser,
        retention_days: int,
        connected: Collection[int],
    ) -> None:
        """`connected` follows which shards have their gateway."""
        self._connected = connected
        self._api = api
        self._bus = bus
        self._engine = engine
        self._eraser = eraser
        self._retention_seconds = retention_days * DAY_SECONDS
        self._erasures = Throttle(ERASURES_A_MINUTE, 60, engine.now)
        self._woken: asyncio.Event | None = None
        # The last run may have stopped between a deletion and its flush.
        self._flushed = False
        if bus:
            bus.listen(Signal.FORGOTTEN, api.dms.forget)
            bus.listen(Signal.ERASURE_ASKED, lambda user: engine.tasks.spawn(self._drop_unshown(user)))

    def commands(self) -> dict[str, Handler]:
        return {"forget": self.offer}

    def buttons(self) -> dict[str, Handler]:
        return {"forget": self.forget, "keep": self.keep}

    def wake(self) -> None:
        """Do a round now. First called once the gateway has said which servers the bot is on."""
        if self._woken is None:
            self._woken = asyncio.Event()
            self._api.tasks.spawn(self._erase_in_rounds(self._woken))
        self._woken.set()

    async def offer(self, request: Request) -> Answer:
        say = request.say
        buttons = (
            Button(say("button-forget"), Target("forget", detail=say.language), ButtonStyle.danger),
            Button(say("button-keep"), Target("keep", detail=say.language)),
        )
        return Card(say("forget-offer"), say("forget-title"), Colour.RED, rows=(buttons,))

    async def keep(self, request: Request) -> Answer:
        return Redraw(Card(request.say_as_clicked("forget-kept")))

    async def forget(self, request: Request) -> Answer:
        if not self._erasures.allows(request.user):
            return Refusal("too-fast")
        say = request.say_as_clicked
        await self._drop_unshown(request.user)
        await self._eraser.request(request.user)
        try:
            if self._bus:
                await self._bus.signal(Signal.ERASURE_ASKED, request.user)
            await self._eraser.sweep(request.user)
            # A rematch that was opening meanwhile has copied their score.
            places = await self._eraser.request(request.user)
        except StorageError:
            return Redraw(Card(say("forget-delayed")))
        finally:
            self._flushed = False
            self.wake()
        if not places:
            await self._forget_dms(request.user)
            return Redraw(Card(say("forget-done"), colour=Colour.GREEN))
        named = ", ".join(channel_name(say, *place) for place in places[:CHANNELS_NAMED])
        return Redraw(Card(lines(say("forget-done"), "", say("forget-open-tables", channels=named))))

    async def _drop_unshown(self, user: int) -> None:
        """Such as a will or an onlooker's name, which the game must not go on to show."""
        for live in self._engine.tables:
            table, waiting = live.table, [each.user for each in live.table.latecomers]
            if (
                table.guess_of(user)
                or table.will_of(user)
                or user in (*table.people, *waiting, table.narrator)
            ):
                await self._engine.change(live, partial(actions.forget, user=user))

    async def _forget_dms(self, user: int) -> None:
        self._api.dms.forget(user)
        if self._bus:
            with contextlib.suppress(StorageError):
                await self._bus.signal(Signal.FORGOTTEN, user)

    async def _erase_in_rounds(self, woken: asyncio.Event) -> None:
        while True:
            woken.clear()
            settled = False
            try:
                settled = await self._round()
            except StorageError:
                pass
            except Exception:
                log.exception("Erasing failed")
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(ROUND_SECONDS if settled else BUSY_ROUND_SECONDS):
                    await woken.wait()

    async def _round(self) -> bool:
        """Returns whether nothing is left waiting."""
        if await self._engine.store.rooms.drop_idle(self._engine.now() - IDLE_ROOM_DAYS * DAY_SECONDS):
            self._flushed = False
        for user in await self._eraser.sweep():
            await self._forget_dms(user)
            self._flushed = False
        # Out of touch with Discord, the bot cannot know that it has not been invited back.
        connected = len(self._connected) == len(self._engine.store.shards.ids)
        # A purge leaves the tables that were still closing, and the note of the departure, to the next round.
        purged = connected and await self._purge_servers()
        if not self._flushed:
            # Set first, so that an erasure that ends during the flush gets one of its own.
            self._flushed = True
            if not await self._eraser.scrub():
                self._flushed = False
        return connected and not purged and self._flushed and not await self._eraser.pending()

    async def _purge_servers(self) -> bool:
        client, now, purged = self._api.client, self._engine.now(), False
        # A server with an outage stays on this list.
        present = {guild.id for guild in client.guilds}
        for guild, since in (await self._eraser.note_servers(present, now)).items():
            if now - since >= self._retention_seconds and client.get_guild(guild) is None:
                self._flushed = False
                await self._eraser.purge_server(guild)
                what = "finished tutorials" if guild == NO_SERVER else "a server that the bot has left"
                log.info("Deleted the data of %s", what)
                purged = True
        return purged
