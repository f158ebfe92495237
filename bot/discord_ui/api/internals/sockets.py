"""Our own heartbeats and timeouts on discord.py's connections to the gateway."""

import asyncio
import contextlib
import socket
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

# For Discord's greeting, and for its answer to identifying or resuming. discord.py waits a minute for each.
HANDSHAKE_SECONDS = 15

Spawn = Callable[[Coroutine[Any, Any, object]], None]


class GatewaySocket:
    """One connection to the gateway, which can take heartbeats of ours between those of discord.py."""

    def __init__(self, ws: DiscordWebSocket, spawn: Spawn) -> None:
        self._ws = ws
        self._spawn = spawn
        self._loop = asyncio.get_running_loop()
        # For each heartbeat on its way, what to call at its answer. Answers carry no number, but keep order.
        self._unanswered: deque[Callable[[], object]] = deque()
        self._handshake = self._loop.call_later(HANDSHAKE_SECONDS, self.hang_up)
        self._send_json, self._send_heartbeat = ws.send_as_json, ws.send_heartbeat
        self._their_ack: Callable[[], None] | None = None
        vars(ws).update(send_as_json=self._their_frame, send_heartbeat=self._their_heartbeat)

    def ready(self) -> None:
        self._handshake.cancel()

    def abandon(self) -> None:
        """discord.py leaves behind the socket and thread of a connection that fails in its handshake."""
        self._handshake.cancel()
        self._ws.socket._response.close()
        if self._ws._keep_alive:
            self._ws._keep_alive.stop()

    def heartbeat(self, answered: Callable[[], None]) -> None:
        self._spawn(self._our_heartbeat(answered))

    def hang_up(self) -> None:
        """With no close frame, whose answer might never come. discord.py then resumes the session."""
        if (raw := self._ws.socket.get_extra_info("socket")) is not None:
            with contextlib.suppress(OSError):
                raw.shutdown(socket.SHUT_RDWR)

    async def _our_heartbeat(self, answered: Callable[[], None]) -> None:
        # Behind the handlers of earlier events, which discord.py runs as tasks.
        self._unanswered.append(partial(self._loop.call_soon, answered))
        with contextlib.suppress(OSError, aiohttp.ClientError, discord.ConnectionClosed):
            await self._send_heartbeat({"op": DiscordWebSocket.HEARTBEAT, "d": self._ws.sequence})

    async def _their_heartbeat(self, frame: Any) -> None:
        self._expect_their_answer()
        await self._send_heartbeat(frame)

    async def _their_frame(self, frame: Any) -> None:
        if frame["op"] == DiscordWebSocket.HEARTBEAT:
            self._expect_their_answer()
        elif frame["op"] in (DiscordWebSocket.IDENTIFY, DiscordWebSocket.RESUME):
            self._handshake = self._loop.call_later(HANDSHAKE_SECONDS, self.hang_up)
        await self._send_json(frame)

    def _expect_their_answer(self) -> None:
        if (keep_alive := self._ws._keep_alive) is None:
            return
        if self._their_ack is None:
            # The first heartbeat is the reply to the greeting.
            self._handshake.cancel()
            self._their_ack = keep_alive.ack
            vars(keep_alive).update(ack=lambda: self._unanswered.popleft()() if self._unanswered else None)
        # Its thread notes the time only afterwards, and takes an answer that overtakes it for 41 s of lag.
        keep_alive.beat()
        self._unanswered.append(self._their_ack)


def watch_sockets(client: discord.Client, spawn: Spawn) -> dict[int, GatewaySocket]:
    """Returns each shard's newest connection to the gateway, and keeps that up to date."""
    state, sockets = client._connection, dict[int, GatewaySocket]()
    update = state._update_references

    def update_references(ws: DiscordWebSocket) -> None:
        update(ws)
        if earlier := sockets.get(ws.shard_id or 0):
            earlier.abandon()
        sockets[ws.shard_id or 0] = GatewaySocket(ws, spawn)

    vars(state).update(_update_references=update_references)
    return sockets
