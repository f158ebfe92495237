"""Passes what a visitor hears in their voice channel to their tab, one Opus packet a binary frame."""

import asyncio
from contextlib import suppress

from aiohttp import web

from bot.demo.page.visitors import Visitor
from bot.demo.sound import PACKET_SECONDS, SILENCE, Packet

# A tab that is further behind than this misses sound, as it would in a call.
_BACKLOG_SECONDS = 2


async def play(socket: web.WebSocketResponse, visitor: Visitor) -> None:
    """Runs until it is cancelled, or the socket breaks."""
    backlog: asyncio.Queue[bytes] = asyncio.Queue(round(_BACKLOG_SECONDS / PACKET_SECONDS))

    def hear(channel: int, packet: Packet) -> None:
        if channel == visitor.person.voice_channel and packet.opus != SILENCE and not backlog.full():
            backlog.put_nowait(packet.opus)

    visitor.world.sound.listeners.append(hear)
    try:
        with suppress(ConnectionError):
            while True:
                await socket.send_bytes(await backlog.get())
    finally:
        visitor.world.sound.listeners.remove(hear)
