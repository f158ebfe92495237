"""The voice websocket's frames, on their way to the bot."""

import asyncio
import itertools
import json
import struct
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

from aiohttp import web

from bot.demo.simulator import Json

# As on the main gateway, discord.py's heartbeats keep real time and its patience, here 30 s, the loop's.
_KEEP_ALIVE_SECONDS = 20


class Op(IntEnum):
    IDENTIFY = 0
    SELECT_PROTOCOL = 1
    READY = 2
    HEARTBEAT = 3
    SESSION_DESCRIPTION = 4
    SPEAKING = 5
    HEARTBEAT_ACK = 6
    RESUME = 7
    HELLO = 8
    CLIENTS_CONNECT = 11
    CLIENT_DISCONNECT = 13
    MEDIA_SINK_WANTS = 15
    PREPARE_TRANSITION = 21
    EXECUTE_TRANSITION = 22
    TRANSITION_READY = 23
    PREPARE_EPOCH = 24
    EXTERNAL_SENDER = 25
    KEY_PACKAGE = 26
    PROPOSALS = 27
    ANNOUNCE_COMMIT = 29
    WELCOME = 30


class Close(IntEnum):
    DECODE_ERROR = 4002
    NOT_AUTHENTICATED = 4003
    AUTHENTICATION_FAILED = 4004
    ALREADY_AUTHENTICATED = 4005
    SESSION_NO_LONGER_VALID = 4006
    UNKNOWN_ENCRYPTION_MODE = 4016
    DAVE_REQUIRED = 4017


class Wire:
    """Delivers frames in order, each after the delay in force when it was sent."""

    def __init__(self, socket: web.WebSocketResponse, delay: Callable[[], float]) -> None:
        self._socket, self._delay = socket, delay
        #: Whether nothing gets through any more, although neither end is told.
        self.dead = False
        self._loop = asyncio.get_running_loop()
        self._sequence = itertools.count(1)
        self._frames: asyncio.Queue[tuple[float, str | bytes | int]] = asyncio.Queue()
        self._tasks = [asyncio.create_task(self._deliver()), asyncio.create_task(self._keep_alive())]

    def tell(self, op: Op, data: Json) -> None:
        self._send(json.dumps({"op": op, "d": data}))

    def tell_bytes(self, op: Op, data: bytes) -> None:
        self._send(struct.pack(">HB", next(self._sequence) % (1 << 16), op) + data)

    def close(self, code: int) -> None:
        self._send(code)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _send(self, frame: str | bytes | int) -> None:
        self._frames.put_nowait((self._loop.time() + self._delay(), frame))

    async def _deliver(self) -> None:
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                await asyncio.sleep(due - self._loop.time())
                if self.dead:
                    return
                if isinstance(frame, str):
                    await self._socket.send_str(frame)
                elif isinstance(frame, bytes):
                    await self._socket.send_bytes(frame)
                else:
                    # Closing ends the handler, which stops this task.
                    await asyncio.shield(self._socket.close(code=frame))

    async def _keep_alive(self) -> None:
        while True:
            await asyncio.sleep(_KEEP_ALIVE_SECONDS)
            self.tell(Op.MEDIA_SINK_WANTS, {"any": 100})
