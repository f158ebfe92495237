"""Keeps the bot in a table's voice channel for as long as somebody is there to hear it."""

import asyncio
import itertools
import logging
from collections.abc import Callable, Iterator

import discord

from bot.discord_ui.api import permissions
from bot.discord_ui.voice.call import FOR_THE_LOG, Call, CallFailure, has_listeners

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
    def __init__(self, client: discord.Client, guild: int, channel: int, heard: Callable[[], bool]) -> None:
        """`heard` tells whether the server's shard has its gateway, through which a call is made."""
        self._client, self._guild, self._channel, self._heard = client, guild, channel, heard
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
                if failure not in self._logged:
                    self._logged.add(failure)
                    log.warning("The narrator cannot be heard: %s.", FOR_THE_LOG[failure])
                await asyncio.sleep(next(waits))

    def _place(self) -> discord.VoiceChannel | None:
        guild = self._client.get_guild(self._guild)
        channel = guild.get_channel(self._channel) if guild and not guild.unavailable and guild.me else None
        return channel if isinstance(channel, discord.VoiceChannel) else None

    def _worth_joining(self) -> discord.VoiceChannel | None:
        channel = self._place()
        if channel is None or not self._heard() or not has_listeners(channel):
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
            if call.kicked or (channel and not has_listeners(channel)):
                return None
            if call.ended:
                return CallFailure.CLOSED if channel else None
            if call.ready:
                ready_at = loop.time()
            elif loop.time() - ready_at > UNREADY_SECONDS:
                return CallFailure.NO_ENCRYPTION if call.connected else CallFailure.CLOSED


def _waits() -> Iterator[int]:
    return itertools.chain(RETRY_SECONDS, itertools.repeat(RETRY_SECONDS[-1]))
