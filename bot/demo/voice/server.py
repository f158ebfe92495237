"""The voice server on loopback: a websocket over TLS for the handshake, and UDP for the sound."""

import asyncio
import itertools
import json
import struct
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import WSMessage, WSMsgType, web

from bot.demo.simulator import Json
from bot.demo.voice import group, tls
from bot.demo.voice.connection import HEADER_BYTES, MODE, Connection
from bot.demo.voice.wire import Close, Op, Wire
from bot.demo.world import World

_HEARTBEAT_MILLISECONDS = 13_750
_DISCOVERY = struct.Struct(">HHI64sH")
_DISCOVERY_REQUEST, _DISCOVERY_RESPONSE = 1, 2
_RTP_OPUS = b"\x80\x78"
# Asks Linux when the datagram that was last read had come.
_SIOCGSTAMP, _TIMEVAL = 0x8906, struct.Struct("ll")


class VoiceServer(asyncio.DatagramProtocol):
    """A round trip's delay is all on the way to the bot, so a packet is heard at the time it was sent."""

    def __init__(self, world: World, latency: Callable[[], float], udp_passes: Callable[[], bool]) -> None:
        self._world, self._latency, self._udp_passes = world, latency, udp_passes
        #: By guild, the one token that lets the bot in.
        self.tokens: dict[int, str] = {}
        self.connections: dict[int, Connection] = {}
        self.unreachable_until = 0.0
        self._sources = itertools.count(1)
        self._open: dict[Wire, web.Request] = {}

    async def start(self, host: str) -> None:
        app = web.Application()
        app.router.add_get("/", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, host, 0, ssl_context=tls.server_context(host)).start()
        self.endpoint = f"{host}:{self._runner.addresses[0][1]}"
        loop = asyncio.get_running_loop()
        self._udp, _ = await loop.create_datagram_endpoint(lambda: self, local_addr=(host, 0))

    async def stop(self) -> None:
        for wire in list(self._open):
            self._abort(wire)
        self._udp.close()
        await self._runner.cleanup()

    def drop(self, guild: int, code: int | None) -> None:
        if connection := self.connections.pop(guild, None):
            if code is None:
                self._abort(connection.wire)
            else:
                connection.wire.close(code)

    def cut_network(self, seconds: float) -> None:
        self.unreachable_until = self._world.now() + seconds
        for wire in self._open:
            wire.dead = True

    def _abort(self, wire: Wire) -> None:
        if transport := self._open[wire].transport:
            transport.abort()

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if self._world.now() < self.unreachable_until:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(timeout=1, compress=False)
        await socket.prepare(request)
        wire = Wire(socket, self._latency)
        self._open[wire] = request
        wire.tell(Op.HELLO, {"heartbeat_interval": _HEARTBEAT_MILLISECONDS})
        try:
            async for frame in socket:
                if not wire.dead and (code := self._receive(wire, frame)):
                    wire.close(code)
        finally:
            wire.stop()
            del self._open[wire]
            if connection := self._on(wire):
                del self.connections[connection.guild]
        return socket

    def _on(self, wire: Wire) -> Connection | None:
        return next((each for each in self.connections.values() if each.wire is wire), None)

    def _receive(self, wire: Wire, frame: WSMessage) -> Close | None:
        connection = self._on(wire)
        try:
            if frame.type is WSMsgType.BINARY:
                if connection is None:
                    return Close.NOT_AUTHENTICATED
                connection.receive_bytes(frame.data[0], frame.data[1:])
                return None
            message = json.loads(frame.data)
            op, data = message["op"], message["d"]
            if op == Op.HEARTBEAT:
                wire.tell(Op.HEARTBEAT_ACK, {"t": data["t"]})
                return None
            if op == Op.RESUME:
                return Close.SESSION_NO_LONGER_VALID
            if op == Op.IDENTIFY:
                return Close.ALREADY_AUTHENTICATED if connection else self._identify(wire, data)
            return connection.receive(op, data) if connection else Close.NOT_AUTHENTICATED
        except (LookupError, TypeError, ValueError):
            return Close.DECODE_ERROR

    def _identify(self, wire: Wire, data: Json) -> Close | None:
        guild, bot = int(data["server_id"]), self._world.bot_id
        if guild not in self.tokens or (data["token"], int(data["user_id"])) != (self.tokens[guild], bot):
            return Close.AUTHENTICATION_FAILED
        state = self._world.simulator.voice_state(guild, bot)
        if state is None or state["session_id"] != data["session_id"]:
            return Close.SESSION_NO_LONGER_VALID
        if data.get("max_dave_protocol_version", 0) < group.VERSION:
            return Close.DAVE_REQUIRED
        self.drop(guild, Close.SESSION_NO_LONGER_VALID)
        ssrc = next(self._sources)
        self.connections[guild] = Connection(self._world, guild, int(state["channel_id"]), wire, ssrc)
        ip, port = self._udp.get_extra_info("sockname")
        wire.tell(Op.READY, {"ssrc": ssrc, "ip": ip, "port": port, "modes": [MODE]})
        return None

    def _arrival(self) -> float:
        """A listener's ear does not wait for this loop, which also serves all the rest of Discord."""
        if sys.platform == "linux" and self._world.now is time.time:
            import fcntl

            with suppress(OSError):
                stamp = fcntl.ioctl(self._udp.get_extra_info("socket"), _SIOCGSTAMP, bytes(_TIMEVAL.size))
                seconds, microseconds = _TIMEVAL.unpack(stamp)
                return float(seconds + microseconds / 1e6)
        return self._world.now()

    def datagram_received(self, data: bytes, sender: tuple[str | Any, int]) -> None:
        if not self._udp_passes() or self._world.now() < self.unreachable_until:
            return
        if data.startswith(_RTP_OPUS):
            ssrc = int.from_bytes(data[HEADER_BYTES - 4 : HEADER_BYTES])
            for connection in self.connections.values():
                if connection.ssrc == ssrc:
                    connection.receive_sound(data, self._arrival())
        elif len(data) == _DISCOVERY.size:
            kind, length, ssrc, *_ = _DISCOVERY.unpack(data)
            if kind == _DISCOVERY_REQUEST:
                answer = _DISCOVERY.pack(_DISCOVERY_RESPONSE, length, ssrc, sender[0].encode(), sender[1])
                self._udp.sendto(answer, sender)
