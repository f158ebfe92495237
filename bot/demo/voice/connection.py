"""One bot's connection to one voice channel: the handshake, and whether a packet is heard."""

import asyncio
import math
import secrets
from collections import deque

import nacl.exceptions
import nacl.secret

from bot.demo.simulator import Json
from bot.demo.sound import Packet
from bot.demo.voice import group
from bot.demo.voice.wire import Close, Op, Wire
from bot.demo.world import World

MODE = "aead_xchacha20_poly1305_rtpsize"
HEADER_BYTES = 12
_NONCE_BYTES = 4
# The speaking opcode and the packets come by different ways, so one may overtake the other by this much.
_OVERTAKING_SECONDS = 0.005


class Connection:
    def __init__(self, world: World, guild: int, channel: int, wire: Wire, ssrc: int) -> None:
        self._world, self._simulator = world, world.simulator
        self.guild, self.channel, self.wire, self.ssrc = guild, channel, wire, ssrc
        self._key = secrets.token_bytes(nacl.secret.Aead.KEY_SIZE)
        self._group: group.Group | None = None
        self._speaking_until = -math.inf
        self._arrived: deque[Packet] = deque()

    def receive(self, op: int, data: Json) -> Close | None:
        if op == Op.SELECT_PROTOCOL:
            if data["data"]["mode"] != MODE:
                return Close.UNKNOWN_ENCRYPTION_MODE
            session = {"mode": MODE, "secret_key": list(self._key), "dave_protocol_version": group.VERSION}
            self.wire.tell(Op.SESSION_DESCRIPTION, session)
            self._group = group.Group(self.channel, self._world.bot_id, self.wire)
            self.seat()
        elif op == Op.SPEAKING:
            stopping = min(self._speaking_until, self._world.now() + _OVERTAKING_SECONDS)
            self._speaking_until = math.inf if data["speaking"] else stopping
        elif op == Op.TRANSITION_READY:
            self.wire.tell(Op.EXECUTE_TRANSITION, {"transition_id": data["transition_id"]})
        return None

    def receive_bytes(self, op: int, data: bytes) -> None:
        if op == Op.KEY_PACKAGE and self._group:
            self._group.admit_bot(data)

    def seat(self) -> None:
        if self._group:
            present = self._simulator.in_voice(self.channel)
            self._group.seat([user for user in present if user != self._world.bot_id])

    def receive_sound(self, datagram: bytes, at: float) -> None:
        if self._group is None or self.wire.dead or not self._may_speak():
            return
        header, sealed = datagram[:HEADER_BYTES], datagram[HEADER_BYTES:-_NONCE_BYTES]
        nonce = datagram[-_NONCE_BYTES:].ljust(nacl.secret.Aead.NONCE_SIZE, b"\0")
        try:
            frame = nacl.secret.Aead(self._key).decrypt(sealed, header, nonce)
        except (nacl.exceptions.CryptoError, ValueError):
            return
        if opus := self._group.decrypt(frame):
            self._arrived.append(Packet(at, opus))
            asyncio.get_running_loop().call_later(_OVERTAKING_SECONDS, self._play)

    def _may_speak(self) -> bool:
        bot = self._world.bot_id
        state = self._simulator.voice_state(self.guild, bot)
        if state is None or state["mute"] or state["self_mute"]:
            return False
        return self._simulator.permissions(bot, self.channel).speak

    def _play(self) -> None:
        packet = self._arrived.popleft()
        if packet.at <= self._speaking_until:
            self._world.sound.hear(self.channel, packet)
