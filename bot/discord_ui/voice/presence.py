"""Keeps the bot in a table's voice channel for as long as one of its people is there to hear it."""

import asyncio
import itertools
import logging
from collections.abc import Callable, Iterator

import discord

from bot.discord_ui.api import permissions
from bot.discord_ui.voice.call import FOR_THE_LOG, Call, CallFailure
from bot.runtime.live import LiveTable

log = logging.getLogger(__name__)

JOIN_SECONDS = 10
LOOK_SECONDS = 0.5
# How long a call may be unable to carry sound, as it is for a moment after a move.
UNREADY_SECONDS = 10
# The wait after each failure in a row. Every try chimes in the channel, so the last wait is long.
RETRY_SECONDS = (1, 15, 60, 600)
# A call that has lasted this long was no failure of the same run.
SOUND_CALL_SECONDS = 60


class Presence:
    def __init__(self, client: discord.Client, live: LiveTable, heard: Callable[[], bool]) -> None:
        """`heard` tells whether the server's shard has its gateway, through which a call is made."""
        self._client, self._live, self._heard = client, live, heard
        self._channel = live.table.spoken_in
        self.call = Call()
        self._logged: set[CallFailure] = set()

    async def stay(self) -> None:
        """Returns only if the bot is kicked."""
        loop, waits = asyncio.get_running_loop(), _waits()
        while True:
            while not (channel := self._worth_joining()):  # noqa: ASYNC110
                await asyncio.sleep(LOOK_SECONDS)
            call, began = Call(), loop.time()
            self.call = call
            try:
                failure = await call.join(channel, JOIN_SECONDS) or await self._watch(call)
            finally:
                await call.leave(confirm=self._heard())
            # Deleting a channel also throws everybody out of it.
            if call.kicked and self._place():
                return
            if loop.time() - began > SOUND_CALL_SECONDS:
                waits = _waits()
            if failure:
                self._log_once(failure)
                await asyncio.sleep(next(waits))

    @property
    def has_audience(self) -> bool:
        """Whether one of the table's people is there. Others may be in the channel for something else."""
        channel = self._place()
        return channel is not None and not channel.voice_states.keys().isdisjoint(self._live.table.people)

    def _log_once(self, failure: CallFailure) -> None:
        if failure not in self._logged:
            self._logged.add(failure)
            log.warning("The narrator cannot be heard: %s.", FOR_THE_LOG[failure])

    def _place(self) -> discord.VoiceChannel | None:
        guild = self._client.get_guild(self._live.table.guild)
        if guild is None or guild.unavailable or guild.me is None:
            return None
        channel = guild.get_channel(self._channel or 0)
        return channel if isinstance(channel, discord.VoiceChannel) else None

    def _worth_joining(self) -> discord.VoiceChannel | None:
        channel = self._place()
        if channel is None or not self._heard() or not self.has_audience:
            return None
        held = channel.permissions_for(channel.guild.me)
        return (
            None
            if permissions.is_full(channel) or permissions.missing(permissions.TO_SPEAK, held, channel)
            else channel
        )

    async def _watch(self, call: Call) -> CallFailure | None:
        loop = asyncio.get_running_loop()
        ready_at = loop.time()
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self._channel = call.channel or self._channel
            channel = self._place()
            if call.kicked or (channel and not self.has_audience):
                return None
            if call.ended:
                return CallFailure.CLOSED if channel else None
            if call.muted:
                self._log_once(CallFailure.MUTED)
            if call.ready:
                ready_at = loop.time()
            elif loop.time() - ready_at > UNREADY_SECONDS:
                return CallFailure.NO_ENCRYPTION if call.connected else CallFailure.CLOSED


def _waits() -> Iterator[int]:
    return itertools.chain(RETRY_SECONDS, itertools.repeat(RETRY_SECONDS[-1]))
