"""Forgetting: a person when they ask, and a server some days after the bot has left it."""

import asyncio
import contextlib
import logging
from collections.abc import Collection

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import Button, Card, Colour, Target, lines
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.wire import Wire
from bot.runtime.archive import Eraser
from bot.runtime.exchange import Signal
from bot.runtime.store import StorageError
from bot.text.catalogue import LANGUAGES, Say, voice

log = logging.getLogger(__name__)

ERASURES_A_MINUTE = 3
CHANNELS_NAMED = 10
ROUND_SECONDS = 3600
# While an erasure waits for a table to close, or for the database.
BUSY_ROUND_SECONDS = 60
DAY_SECONDS = 86400


class Privacy:
    def __init__(self, wire: Wire, eraser: Eraser, retention_days: int, connected: Collection[int]) -> None:
        """`connected` follows which shards have their gateway."""
        self._connected = connected
        self._wire = wire
        self._engine = wire.engine
        self._eraser = eraser
        self._retention_seconds = retention_days * DAY_SECONDS
        self._erasures = Throttle(ERASURES_A_MINUTE, 60, wire.engine.now)
        self._woken: asyncio.Event | None = None
        # The last run may have stopped between a deletion and its flush.
        self._flushed = False
        if wire.exchange:
            wire.exchange.listen(Signal.FORGOTTEN, wire.dms.forget)

    def commands(self) -> dict[str, Handler]:
        return {"forget": self.offer}

    def buttons(self) -> dict[str, Handler]:
        return {"forget": self.forget, "keep": self.keep}

    def wake(self) -> None:
        """Do a round now. First called once the gateway has said which servers the bot is on."""
        if self._woken is None:
            self._woken = asyncio.Event()
            self._wire.tasks.spawn(self._keep_house(self._woken))
        self._woken.set()

    async def offer(self, ask: Ask) -> Answer:
        say = ask.say
        buttons = (
            Button(say("button-forget"), Target("forget", detail=say.language), ButtonStyle.danger),
            Button(say("button-keep"), Target("keep", detail=say.language)),
        )
        return Card(say("forget-offer"), say("forget-title"), Colour.RED, rows=(buttons,))

    async def keep(self, ask: Ask) -> Answer:
        return Redraw(Card(_say(ask)("forget-kept")))

    async def forget(self, ask: Ask) -> Answer:
        if not self._erasures.allows(ask.user):
            return Refusal("too-fast")
        say = _say(ask)
        await self._eraser.request(ask.user)
        try:
            await self._eraser.sweep(ask.user)
            # A rematch that was opening meanwhile has copied their score.
            channels = await self._eraser.request(ask.user)
        except StorageError:
            return Redraw(Card(say("forget-delayed")))
        finally:
            self._flushed = False
            self.wake()
        if not channels:
            await self._forget_dms(ask.user)
            return Redraw(Card(say("forget-done"), colour=Colour.GREEN))
        named = ", ".join(f"<#{channel}>" for channel in channels[:CHANNELS_NAMED])
        return Redraw(Card(lines(say("forget-done"), "", say("forget-open-tables", channels=named))))

    async def _forget_dms(self, user: int) -> None:
        self._wire.dms.forget(user)
        if self._wire.exchange:
            with contextlib.suppress(StorageError):
                await self._wire.exchange.signal(Signal.FORGOTTEN, user)

    async def _keep_house(self, woken: asyncio.Event) -> None:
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
            if not await self._eraser.flush():
                self._flushed = False
        return connected and not purged and self._flushed and not await self._eraser.pending()

    async def _purge_servers(self) -> bool:
        client, now, purged = self._wire.client, self._engine.now(), False
        # A server with an outage stays on this list.
        present = {guild.id for guild in client.guilds}
        for guild, since in (await self._eraser.note_servers(present, now)).items():
            if now - since >= self._retention_seconds and client.get_guild(guild) is None:
                self._flushed = False
                await self._eraser.purge_server(guild)
                log.info("Deleted the data of a server that the bot has left")
                purged = True
        return purged


def _say(ask: Ask) -> Say:
    return voice(ask.detail) if ask.detail in LANGUAGES else ask.say
