"""What discord.py's voice client knows and does not say. Without the extra `voice` it cannot be made."""

import asyncio
import contextlib
from typing import Any

import aiohttp
import discord
from discord.voice_state import ConnectionFlowState

# For the websocket to close, and for Discord to confirm that the bot has left.
HANG_UP_SECONDS = 1
NETWORK_ERRORS = (OSError, aiohttp.ClientError, discord.ConnectionClosed)


class VoiceClient(discord.VoiceClient):
    # Whether somebody else took the bot out of its channel.
    kicked = False
    _established = False
    # The websocket that was told that the bot speaks. A move brings a new one.
    _speaking_on: object = None

    async def connect(self, **options: Any) -> None:
        await super().connect(**options)
        self._established = True
        if runner := self._connection._runner:
            # It raises when the socket is cut, which shows in `stopped_reading` too.
            runner.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def on_voice_state_update(self, data: Any) -> None:
        # When discord.py gives up by itself, it is disconnected before Discord reports that.
        if data["channel_id"] is None and self._connection.state is not ConnectionFlowState.disconnected:
            self.kicked = self._established
        await super().on_voice_state_update(data)

    @property
    def reached_server(self) -> bool:
        """Whether the voice server's websocket ever opened. UDP is the next step."""
        return self._connection.ws is not discord.utils.MISSING

    @property
    def stopped_reading(self) -> bool:
        """A message that davey refuses ends the websocket's reader, yet leaves the call connected."""
        return self._connection._runner is not None and self._connection._runner.done()

    @property
    def encrypts(self) -> bool:
        """Otherwise discord.py sends packets without DAVE. A bot that is alone has nobody to encrypt for."""
        return self.is_connected() and self._connection.can_encrypt

    @property
    def speaking(self) -> bool:
        return self._speaking_on is self.ws

    async def set_speaking(self, speaking: bool) -> None:
        self._speaking_on = self.ws if speaking else None
        with contextlib.suppress(*NETWORK_ERRORS):
            await self.ws.speak(discord.SpeakingState.voice if speaking else discord.SpeakingState.none)

    async def hang_up(self, *, confirm: bool) -> None:
        """`disconnect` may wait for minutes, and leaves behind tasks that end the server's next connection.

        Without `confirm`, Discord's report of the leaving could be taken for an answer to the next join.
        """
        state = self._connection
        for task in (state._connector, state._runner):
            if task:
                task.cancel()
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(HANG_UP_SECONDS):
                    if not self.kicked:
                        await state.disconnect(cleanup=False)
                    if confirm and (me := self.guild.me) and me.voice:
                        await state._disconnected.wait()
        finally:
            state._socket_reader.stop()
            if state.socket:
                state.socket.close()
            if state.ws:
                state.ws.ws._response.close()
                if state.ws._keep_alive:
                    state.ws._keep_alive.stop()
            self.cleanup()
