"""Discord's gateway: identifying, heartbeats and resuming, over a websocket."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

import discord
from aiohttp import WSMsgType, web

from bot.demo.protocol.faults import Faults, GatewayFault
from bot.demo.protocol.shards import Shard
from bot.demo.simulator import Json
from bot.demo.world import World

HEARTBEAT_SECONDS = 41.25
IDENTIFY_SECONDS = 5
_DAY = 24 * 60 * 60
_PRIVILEGED = discord.Intents(members=True, presences=True, message_content=True).value

# discord.py sends heartbeats from a thread, on real time, but gives up after 60 silent seconds of loop time.
# So on virtual time something must break the silence. Asking for a heartbeat would use up the client's
# real-time send limit and a stray acknowledgement is logged as lag, but an unknown event is just ignored.
_QUIET_SECONDS = 50
_KEEP_ALIVE = json.dumps({"op": 0, "t": "KEEP_ALIVE", "s": None, "d": {}})
_FRAMES_A_MINUTE = 120


class _Op(IntEnum):
    HEARTBEAT = 1
    IDENTIFY = 2
    VOICE_STATE_UPDATE = 4
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class _Close(IntEnum):
    UNKNOWN_ERROR = 4000
    DECODE_ERROR = 4002
    NOT_AUTHENTICATED = 4003
    AUTHENTICATION_FAILED = 4004
    ALREADY_AUTHENTICATED = 4005
    RATE_LIMITED = 4008
    INVALID_SHARD = 4010
    DISALLOWED_INTENTS = 4014


class Voice(Protocol):
    async def request(self, shard: Shard, data: Json) -> None: ...

    def session_ended(self, shard: Shard) -> None: ...


@dataclass
class StartLimit:
    """How many more times the bot may identify. Going past it resets the token."""

    resets_at: float
    total: int = 1000
    remaining: int = 1000
    max_concurrency: int = 1

    def renew(self, now: float) -> None:
        if now >= self.resets_at:
            self.remaining, self.resets_at = self.total, now + _DAY


class _Connection:
    """Delivers frames in order, each after the delay in force when it was sent."""

    def __init__(self, socket: web.WebSocketResponse, delay: Callable[[], float]) -> None:
        self.socket, self._delay = socket, delay
        self.shard: Shard | None = None
        self._loop = asyncio.get_running_loop()
        self._frames: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        self._last_sent = self._loop.time()
        self._received: deque[float] = deque(maxlen=_FRAMES_A_MINUTE)
        #: Until when nothing gets through, in either direction. The time is the loop's.
        self.stalled_until = 0.0
        self.stall: GatewayFault | None = None
        #: Whether nothing ever will again, although neither end is told.
        self.dead = False
        self._tasks = [asyncio.create_task(self._deliver()), asyncio.create_task(self._keep_alive())]

    def send(self, frame: str) -> None:
        self._last_sent = self._loop.time()
        self._frames.put_nowait((self._last_sent + self._delay(), frame))

    def tell(self, op: _Op, data: object = None) -> None:
        self.send(json.dumps({"op": op, "d": data}))

    def over_the_limit(self) -> bool:
        """Counts one frame from the client."""
        now = self._loop.time()
        over = len(self._received) == _FRAMES_A_MINUTE and now - self._received[0] < 60
        self._received.append(now)
        return over

    async def travel(self, until: float) -> None:
        while (seconds := max(until, self.stalled_until) - self._loop.time()) > 0:
            if self.stall and self.stalled_until > until:
                self.stall.fired = True
            await asyncio.sleep(seconds)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _deliver(self) -> None:
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                await self.travel(due)
                if not self.dead:
                    # discord.py asks for compression, but takes plain text too.
                    await self.socket.send_str(frame)

    async def _keep_alive(self) -> None:
        while True:
            last_sent = self._last_sent
            await asyncio.sleep(last_sent + _QUIET_SECONDS - self._loop.time())
            if last_sent == self._last_sent:
                self.send(_KEEP_ALIVE)


class Gateway:
    def __init__(self, world: World, faults: Faults, voice: Voice) -> None:
        self._world, self._faults, self._voice = world, faults, voice
        self.url = ""
        self.token = secrets.token_urlsafe(24)
        self.latency = 0.0
        self.limits = True
        self.identifies = 0
        self.start_limit = StartLimit(world.now() + _DAY)
        #: How long a session without a connection can still be resumed.
        self.session_seconds = 180.0
        self.shards: dict[str, Shard] = {}
        self._connections: list[_Connection] = []
        self._closed_until = 0.0
        self._next_identify: dict[int, float] = {}

    def publish(self, event: str, payload: Json) -> None:
        if int(payload.get("guild_id") or 0) in self._world.unavailable:
            return
        for shard in self.shards.values():
            for _ in range(2 if self._faults.duplicate_events else 1):
                shard.offer(event, payload)

    async def disconnect(self, resumable: bool, seconds: float) -> None:
        self._closed_until = self._world.now() + seconds
        connections = list(self._connections)
        for connection in connections:
            connection.stop()
            self._detach(connection)
        if not resumable:
            for shard in list(self.shards.values()):
                self._end(shard)
        await asyncio.gather(*(c.socket.close(code=_Close.UNKNOWN_ERROR) for c in connections))

    def stall(self, seconds: float, shard: int | None = None) -> None:
        """Hold up every frame of the open connections, or of one shard's, and then deliver them all."""
        fault = self._faults.expect("stall")
        for connection in self._connections:
            if shard is None or (connection.shard and connection.shard.number == shard):
                connection.stalled_until = asyncio.get_running_loop().time() + seconds
                connection.stall = fault

    def drop_silently(self) -> None:
        """The open connections carry nothing more, and no close frame says so. Their sessions can resume."""
        self._faults.expect("silent drop").fired = any(each.shard for each in self._connections)
        for connection in self._connections:
            connection.dead = True
            self._detach(connection)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self._world.now() < self._closed_until:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(timeout=1, compress=False)
        await socket.prepare(request)
        connection = _Connection(socket, lambda: self.latency / 2)
        self._connections.append(connection)
        connection.tell(_Op.HELLO, {"heartbeat_interval": int(HEARTBEAT_SECONDS * 1000)})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                await connection.travel(asyncio.get_running_loop().time() + self.latency / 2)
                if socket.closed or connection.dead:
                    continue
                if code := await self._receive(connection, frame.data):
                    await socket.close(code=code)
            if connection.shard and frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001):
                self._end(connection.shard)
        finally:
            connection.stop()
            self._detach(connection)
            self._connections.remove(connection)
        return socket

    async def _receive(self, connection: _Connection, text: str) -> _Close | None:
        if connection.over_the_limit():
            return _Close.RATE_LIMITED
        try:
            frame = json.loads(text)
            op, data = frame["op"], frame["d"]
            if op == _Op.HEARTBEAT:
                if connection.shard and data:
                    connection.shard.confirm(data)
                connection.tell(_Op.HEARTBEAT_ACK)
            elif op == _Op.VOICE_STATE_UPDATE:
                if connection.shard is None:
                    return _Close.NOT_AUTHENTICATED
                await self._voice.request(connection.shard, data)
            elif op in (_Op.IDENTIFY, _Op.RESUME):
                if connection.shard:
                    return _Close.ALREADY_AUTHENTICATED
                if data["token"] != self.token:
                    return _Close.AUTHENTICATION_FAILED
                if op == _Op.IDENTIFY:
                    return self._identify(connection, data)
                self._resume(connection, data)
        except (KeyError, TypeError, ValueError):
            return _Close.DECODE_ERROR
        return None

    def _identify(self, connection: _Connection, data: Json) -> _Close | None:
        now, limit = self._world.now(), self.start_limit
        number, count = data.get("shard") or (0, 1)
        if data["intents"] & _PRIVILEGED:
            return _Close.DISALLOWED_INTENTS
        if not 0 <= number < count:
            return _Close.INVALID_SHARD
        self.identifies += 1
        limit.renew(now)
        if limit.remaining <= 0:
            self.token = secrets.token_urlsafe(24)
            return _Close.AUTHENTICATION_FAILED
        limit.remaining -= 1
        lane = number % limit.max_concurrency
        if self.limits and now < self._next_identify.get(lane, 0):
            connection.tell(_Op.INVALID_SESSION, False)
            return None
        self._next_identify[lane] = now + IDENTIFY_SECONDS
        shard = Shard(self._world.simulator, secrets.token_hex(16), data["intents"], number, count)
        self.shards[shard.session_id] = shard
        self._attach(connection, shard)
        shard.start(self.url, self._world.unavailable)
        return None

    def _resume(self, connection: _Connection, data: Json) -> None:
        shard = self.shards.get(data["session_id"])
        missed = shard.missed(data["seq"] or 0) if shard else None
        if shard is None or missed is None:
            connection.tell(_Op.INVALID_SESSION, False)
            return
        for earlier in self._connections:
            if earlier.shard is shard:
                self._detach(earlier)
        self._attach(connection, shard)
        for frame in missed:
            connection.send(frame)
        shard.push("RESUMED", {})

    def _attach(self, connection: _Connection, shard: Shard) -> None:
        if shard.expiry:
            shard.expiry.cancel()
        connection.shard, shard.send = shard, connection.send

    def _detach(self, connection: _Connection) -> None:
        shard, connection.shard = connection.shard, None
        if shard and shard.session_id in self.shards:
            shard.send = None
            shard.expiry = asyncio.get_running_loop().call_later(self.session_seconds, self._end, shard)

    def _end(self, shard: Shard) -> None:
        if shard.expiry:
            shard.expiry.cancel()
        self.shards.pop(shard.session_id, None)
        self._voice.session_ended(shard)
