"""Pins a ballot that chat has pushed away, for as long as it is open.

A quiet channel needs no pin, and is spared its three calls. The ballot's first count is the stored sign that
it may be pinned, and its outbox item is not finished before it is unpinned.
"""

import asyncio
import contextlib
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary, WeakSet

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES, Code, is_refusal
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.outbox.counts import counts_of
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.runtime.live import LiveTable
from bot.runtime.outbox import BALLOT, COUNT

TRIES = 3


@dataclass(slots=True)
class _Pin:
    # Held during the call, so that the unpinning cannot overtake it.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    refused: bool = False


class Pins:
    def __init__(self, api: Api, messages: LiveMessages) -> None:
        self._api = api
        self._messages = messages
        self._tried: WeakKeyDictionary[LiveMessage, _Pin] = WeakKeyDictionary()
        # Tables whose channel has no room for another pin.
        self._full: WeakSet[LiveTable] = WeakSet()
        messages.watchers.append(self._message_known)

    def _message_known(self, known: LiveMessage) -> None:
        if known.item.spec.topic != COUNT or known.live in self._full or not self._allowed(known.live):
            return
        for message in self._messages.at_table(known.live):
            same_ballot = message.item.spec.ballot == known.item.spec.ballot
            if same_ballot and message not in self._tried and self.may_be_pinned(message):
                self._tried[message] = _Pin()
                self._api.tasks.spawn(self._pin(message))

    def may_be_pinned(self, message: LiveMessage) -> bool:
        item = message.item
        heads_a_ballot = item.user is None and item.spec.topic == BALLOT and item.spec.part == 0
        return heads_a_ballot and bool(counts_of(message.live, item.spec.ballot))

    async def _pin(self, message: LiveMessage) -> None:
        async def pin() -> None:
            # The ballot may have closed during the wait for a turn.
            if message.id in self._messages.by_id:
                await self._api.message(message.channel, message.id).pin()

        async with self._tried[message].lock:
            try:
                await self._api.call(Priority.TIDY, pin, rises_to=Priority.OVERDUE, tries=TRIES)
            except FAILURES as error:
                self._tried[message].refused = is_refusal(error)
                if isinstance(error, discord.HTTPException) and error.code == Code.TOO_MANY_PINS:
                    self._full.add(message.live)

    async def unpin(self, message: LiveMessage) -> None:
        pin = self._tried.get(message) or _Pin(refused=message.live in self._full)
        async with pin.lock:
            if not pin.refused and self._allowed(message.live):
                target = self._api.message(message.channel, message.id)
                with contextlib.suppress(discord.HTTPException):
                    await self._api.call(Priority.TIDY, target.unpin, rises_to=Priority.OVERDUE)

    def heard(self, own: discord.Message) -> None:
        """Discord announces each pin with a message in our name, which would only add to the chat."""
        if own.type is discord.MessageType.pins_add:
            self._api.tasks.spawn(self._delete_notice(own))

    async def _delete_notice(self, notice: discord.Message) -> None:
        with contextlib.suppress(*FAILURES):
            await self._api.call(Priority.TIDY, notice.delete, tries=TRIES)

    def _allowed(self, live: LiveTable) -> bool:
        channel = self._api.cached_channel(live.table.guild, live.table.channel)
        if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            # The chat of a voice channel has no pins.
            return False
        # Just after a restart the channel may not be known yet, and a pin must not be left behind for that.
        held = self._api.permissions(live)
        return held is None or held.pin_messages
