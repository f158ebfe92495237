"""Proves that a shard's gateway is still heard, and notices within seconds when it is not.

Discord answers a heartbeat on the connection that carries its events, behind all that it sent before. Only
deadlines and a steady watch decide when one is sent, so the wait for it depends on no secret.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextvars import Context

from bot.discord_ui.api.internals.sockets import GatewaySocket
from bot.discord_ui.api.pacer import Pacer

log = logging.getLogger(__name__)

# For a move made at the last moment to get through Discord to our connection.
LAG_SECONDS = 0.1
# While a game is running, an outage is dated to within this.
WATCH_SECONDS = 5
# No answer for this long, or for twice the last round trip, stops the clocks.
PATIENCE_SECONDS = 2
# And after this long, the connection is given up for a new one.
HANG_UP_SECONDS = 12
# Discord takes 120 frames a minute from one connection. These come to 106, and discord.py sends a few.
BURST = 20
SPACING_SECONDS = 0.7


class Hearing:
    """For one shard. Its times are the event loop's."""

    def __init__(
        self, playing: Callable[[], bool], fell_silent: Callable[[float], None], is_back: Callable[[], None]
    ) -> None:
        """`fell_silent` is told for how many seconds nothing is known to have been heard."""
        self._playing = playing
        self._fell_silent = fell_silent
        self._is_back = is_back
        self._loop = asyncio.get_running_loop()
        self._socket: GatewaySocket | None = None
        self._waiting: dict[asyncio.Future[None], float] = {}
        self._unanswered: deque[float] = deque()
        self._heard_at = self._sent_at = self._round_trip = 0.0
        self._pacer = Pacer(BURST, SPACING_SECONDS)
        self._silent_since: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connected(self, socket: GatewaySocket) -> None:
        self._socket, self._silent_since = socket, None
        self._unanswered.clear()
        self._heard_at = self._loop.time()
        # Whoever is waiting needs a heartbeat on this connection.
        self._sent_at = 0
        self._plan()

    def disconnected(self) -> float:
        """Returns for how many seconds the connection may already have been dead."""
        doubt = self._loop.time() - self._heard_at if self._socket and self._unanswered else 0
        self._socket = None
        self._plan()
        return doubt

    async def after(self, seconds_ago: float) -> None:
        """Returns once everything that happened on Discord before that moment has been received."""
        heard = self._loop.create_future()
        self._waiting[heard] = self._loop.time() - seconds_ago + LAG_SECONDS
        self._plan()
        try:
            await heard
        finally:
            del self._waiting[heard]

    def witnessed(self, seconds_ago: float) -> None:
        """An event has come that Discord dated so long ago, which on a busy bot saves a heartbeat."""
        if self._socket and self._silent_since is None:
            self._heard(self._loop.time() - seconds_ago)

    def _heard(self, moment: float) -> None:
        self._heard_at = max(self._heard_at, moment)
        for heard, wanted in self._waiting.items():
            if wanted <= moment and not heard.done():
                heard.set_result(None)
        self._plan()

    def _next_heartbeat(self) -> float:
        wanted = (at for heard, at in self._waiting.items() if at > self._sent_at and not heard.done())
        watch = max(self._heard_at, self._sent_at) + WATCH_SECONDS
        return max(min([watch, *wanted]), self._pacer.next_turn)

    def _end_of_patience(self) -> float:
        patience = (
            max(PATIENCE_SECONDS, 2 * self._round_trip) if self._silent_since is None else HANG_UP_SECONDS
        )
        return self._unanswered[0] + min(patience, HANG_UP_SECONDS)

    def _plan(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._socket is None:
            return
        at, step = self._next_heartbeat(), self._watch
        if self._unanswered and (self._silent_since is not None or self._end_of_patience() < at):
            at, step = self._end_of_patience(), self._unheard
        self._timer = self._loop.call_at(at, step, at, context=Context())

    def _watch(self, at: float) -> None:
        # The loop may fire a timer a hair early.
        now = max(at, self._loop.time())
        if self._waiting or self._playing():
            self._send_heartbeat(now)
        else:
            self._heard_at = now
        self._plan()

    def _send_heartbeat(self, now: float) -> None:
        socket = self._socket
        assert socket is not None
        self._sent_at = now
        self._pacer.take(now)
        self._unanswered.append(now)
        socket.heartbeat(lambda: self._answered() if socket is self._socket else None)

    def _answered(self) -> None:
        sent_at, now = self._unanswered.popleft(), self._loop.time()
        self._round_trip = now - sent_at
        if self._silent_since is not None and sent_at >= self._silent_since:
            self._silent_since = None
            self._is_back()
        elif self._silent_since is not None and not self._unanswered:
            # The rest of what was held up comes before the answer to this one.
            self._send_heartbeat(now)
        self._heard(sent_at)

    def _unheard(self, at: float) -> None:
        assert self._socket is not None
        if self._silent_since is None:
            self._silent_since = self._loop.time()
            log.warning("Discord has stopped answering. Every clock waits until it does.")
            self._fell_silent(self._silent_since - self._heard_at)
            self._plan()
        else:
            self._socket.hang_up()
