"""One connection to a voice channel, over which packets go out at the pace of speech."""

import asyncio
import math
from enum import StrEnum

import discord

from bot.discord_ui.api.internals.voice import NETWORK_ERRORS, VoiceClient
from bot.speech.clip import PACKET_SECONDS, SILENCE, Clip

# Further behind than this, the pace starts afresh. A listener's buffer would not take the burst.
MOST_LAG_SECONDS = 0.1
# Without these, Discord's clients draw the last sound out.
TRAILING_SILENCE = (SILENCE,) * 5
_DAVE_REQUIRED = 4017


class CallFailure(StrEnum):
    UNANSWERED = "unanswered"
    NO_UDP = "no-udp"
    NO_ENCRYPTION = "no-encryption"
    CLOSED = "closed"
    MUTED = "muted"


FOR_THE_LOG = {
    CallFailure.UNANSWERED: "Discord did not let it in; see that it may connect, and that there is room",
    CallFailure.NO_UDP: "the voice server does not answer; let this machine send UDP and get the replies",
    CallFailure.NO_ENCRYPTION: (
        "the end-to-end encryption (DAVE) did not become ready; install davey as constraints.txt pins it"
    ),
    CallFailure.CLOSED: "the connection to the voice server broke",
    CallFailure.MUTED: "a moderator has server-muted it, which lasts until one lifts that",
}


class Call:
    """It never reconnects. Whoever has called `join` calls `leave`, whatever came of it."""

    def __init__(self) -> None:
        self._voice: VoiceClient | None = None
        self._next_packet_at = -math.inf

    async def join(self, channel: discord.VoiceChannel, seconds: float) -> CallFailure | None:
        def make(client: discord.Client, place: discord.abc.Connectable) -> VoiceClient:
            self._voice = VoiceClient(client, place)
            return self._voice

        try:
            # Not discord.py's own timeout, after which it waits as long again.
            async with asyncio.timeout(seconds):
                await channel.connect(cls=make, timeout=2 * seconds, reconnect=False, self_deaf=True)
        except TimeoutError:
            reached = self._voice is not None and self._voice.reached_server
            return CallFailure.NO_UDP if reached else CallFailure.UNANSWERED
        except (*NETWORK_ERRORS, discord.ClientException) as error:
            refused = isinstance(error, discord.ConnectionClosed) and error.code == _DAVE_REQUIRED
            return CallFailure.NO_ENCRYPTION if refused else CallFailure.CLOSED
        except asyncio.CancelledError:
            # discord.py cancels its own handshake when the bot is moved in the middle of it.
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            return CallFailure.CLOSED
        return None

    async def leave(self, *, confirm: bool = True) -> None:
        """Discord cannot confirm it while the gateway is down."""
        if self._voice:
            await self._voice.hang_up(confirm=confirm)

    @property
    def channel(self) -> int | None:
        """Where the bot is now, since a moderator can move it."""
        return self._voice.channel.id if self._voice and self._voice.channel else None

    @property
    def kicked(self) -> bool:
        return self._voice is not None and self._voice.kicked

    @property
    def muted(self) -> bool:
        state = self._voice.guild.me.voice if self._voice and self._voice.guild.me else None
        return state is not None and state.mute

    @property
    def connected(self) -> bool:
        return self._voice is not None and self._voice.is_connected()

    @property
    def ended(self) -> bool:
        """discord.py has given it up, or has forgotten it along with the gateway's session."""
        voice = self._voice
        return voice is None or voice.stopped_reading or voice not in voice.client.voice_clients

    @property
    def ready(self) -> bool:
        return self._voice is not None and self._voice.encrypts

    async def play(self, clip: Clip) -> None:
        """Packets whose moment comes while the call is not `ready` are left out."""
        loop = asyncio.get_running_loop()
        if self._next_packet_at < loop.time() - PACKET_SECONDS:
            self._next_packet_at = loop.time()
        for packet in clip:
            await asyncio.sleep(self._next_packet_at - loop.time())
            if self._next_packet_at < loop.time() - MOST_LAG_SECONDS:
                self._next_packet_at = loop.time()
            if self._voice and self.ready and not self._voice.speaking:
                await self._voice.set_speaking(True)
            if self._voice and self.ready:
                self._voice.send_audio_packet(packet, encode=False)
            self._next_packet_at += PACKET_SECONDS

    async def fall_silent(self) -> None:
        if self._voice and self._voice.speaking:
            await self.play(TRAILING_SILENCE)
            await self._voice.set_speaking(False)
