"""The parts of discord.py that we need and that it keeps private. Check these at each upgrade."""

import asyncio
import contextlib
import socket
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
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


class _ShortBackoff(ExponentialBackoff[Any]):
    """Waits at most 32 seconds, where discord.py's own grows to 17 minutes."""

    def __init__(self) -> None:
        super().__init__()
        self._max = 5


def reconnect_soon() -> None:
    for module in (discord.client, discord.shard):
        vars(module)["ExponentialBackoff"] = _ShortBackoff


def never_connected(client: discord.Client, error: BaseException) -> bool:
    """discord.py tries to resume even when its first connection failed, and trips over having none."""
    return isinstance(error, AttributeError) and client.ws is None and not client.is_closed()


async def close_session(client: discord.Client) -> None:
    """Each login opens an HTTP session of its own, and would reuse the closed connector of the last."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


def set_timeout(session: aiohttp.ClientSession, timeout: aiohttp.ClientTimeout) -> None:
    """discord.py makes the session itself, with aiohttp's five minutes."""
    session._timeout = timeout


def intercept(client: discord.Client, event: str, take: Callable[[Any], bool]) -> None:
    """`take` sees each such event as it came from the gateway. If it returns true, discord.py does not."""
    parsers = client._connection.parsers
    parse = parsers[event]
    parsers[event] = lambda data: None if take(data) else parse(data)


def forget_guild(client: discord.Client, guild: discord.Guild) -> None:
    client._connection._remove_guild(guild)


def reaction(data: Any, *, added: bool) -> discord.RawReactionActionEvent:
    emoji = discord.PartialEmoji.from_dict(data["emoji"])
    return discord.RawReactionActionEvent(data, emoji, "REACTION_ADD" if added else "REACTION_REMOVE")


def message(client: discord.Client, data: Any) -> discord.Message:
    channel: Any = client._connection._get_guild_channel(data)[0]
    return discord.Message(state=client._connection, channel=channel, data=data)


def interaction(client: discord.Client, data: Any) -> discord.Interaction:
    return discord.Interaction(data=data, state=client._connection)


def note_deferred(interaction: discord.Interaction) -> None:
    """For one that another process has acknowledged."""
    kinds = discord.InteractionResponseType
    command = interaction.type is discord.InteractionType.application_command
    interaction.response._response_type = (
        kinds.deferred_channel_message if command else kinds.deferred_message_update
    )


async def run_command(client: discord.Client, interaction: discord.Interaction) -> None:
    tree = client._connection._command_tree
    assert tree is not None
    await tree._call(interaction)
