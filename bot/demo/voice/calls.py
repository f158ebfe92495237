"""Lets the bot into voice channels, and tells it where their server is. That starts with the first call."""

import asyncio
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.demo.protocol.shards import Shard
from bot.demo.simulator import Json
from bot.demo.world import World

if TYPE_CHECKING:
    from bot.demo.voice.server import VoiceServer

_DISCONNECTED = 4014
_SERVER_CRASHED = 4015


class Calls:
    def __init__(self, world: World, host: str, latency: Callable[[], float]) -> None:
        self._world, self._simulator = world, world.simulator
        self._host, self._latency = host, latency
        #: While this is set no datagram gets through, as behind a firewall.
        self.udp_blocked = False
        self._server: VoiceServer | None = None
        self._starting = asyncio.Lock()
        #: By guild: the gateway session that asked for the call, and the channel that it was last sent to.
        self._callers: dict[int, Shard] = {}
        self._channels: dict[int, int] = {}

    def connected(self, guild: int) -> bool:
        """Whether the bot has a voice websocket there, and has identified on it."""
        return self._server is not None and guild in self._server.connections

    def drop(self, guild: int, code: int | None = _SERVER_CRASHED) -> None:
        """Close the voice websocket, or with None just cut it. The bot is still shown in its channel."""
        if self._server:
            self._server.drop(guild, code)

    def cut_network(self, seconds: float) -> None:
        if self._server:
            self._server.cut_network(seconds)

    async def close(self) -> None:
        if self._server:
            await self._server.stop()

    async def request(self, shard: Shard, data: Json) -> None:
        """The gateway's opcode 4. Discord does not answer one that it refuses."""
        simulator, bot, guild = self._simulator, self._world.bot_id, int(data["guild_id"])
        if data["channel_id"] is None:
            if simulator.is_member(guild, bot):
                simulator.move_voice(guild, bot, None)
            return
        channel = int(data["channel_id"])
        await self._start()
        if not simulator.is_member(guild, bot) or not simulator.admits_to_voice(guild, bot, channel):
            return
        if self._callers.get(guild) is not shard or not self.connected(guild):
            self._channels.pop(guild, None)
        self._callers[guild] = shard
        simulator.move_voice(guild, bot, channel, self_mute=data["self_mute"], self_deaf=data["self_deaf"])

    def session_ended(self, shard: Shard) -> None:
        for guild in [guild for guild, caller in self._callers.items() if caller is shard]:
            self._simulator.move_voice(guild, self._world.bot_id, None)

    def observe(self, event: str, payload: Json) -> None:
        if event != "VOICE_STATE_UPDATE" or self._server is None:
            return
        guild = int(payload["guild_id"])
        if int(payload["user_id"]) == self._world.bot_id:
            self._follow_bot(self._server, guild, int(payload["channel_id"] or 0))
        elif connection := self._server.connections.get(guild):
            connection.seat()

    def _follow_bot(self, server: "VoiceServer", guild: int, channel: int) -> None:
        if guild not in self._callers or self._channels.get(guild) == channel:
            return
        server.drop(guild, _DISCONNECTED)
        if channel:
            self._channels[guild] = channel
            token = server.tokens[guild] = secrets.token_hex(8)
            update = {"guild_id": str(guild), "token": token, "endpoint": server.endpoint}
            self._callers[guild].push("VOICE_SERVER_UPDATE", update)
        else:
            del self._callers[guild], self._channels[guild], server.tokens[guild]

    async def _start(self) -> None:
        async with self._starting:
            if self._server is None:
                from bot.demo.voice.server import VoiceServer

                server = VoiceServer(self._world, self._latency, lambda: not self.udp_blocked)
                await server.start(self._host)
                self._server = server
