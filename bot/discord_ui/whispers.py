"""DMs that are never stored: relayed chat, and replies to it. Lines that wait together go out as one."""

import asyncio
import contextlib
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.discord_ui import cards
from bot.discord_ui.cards import BODY_LIMIT, Card
from bot.discord_ui.dms import DmsUnavailableError
from bot.discord_ui.failures import FAILURES, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.wire import Wire
from bot.runtime.tasks import Lanes
from bot.text.plain import length

# Slow enough to leave room in the DM's rate limit for a ballot.
SPACING_SECONDS = {Priority.SECRET: 2, Priority.GRAVEYARD: 4}
# Lines that may wait for one reader. Past this the oldest is dropped.
BACKLOG = 200


class Whisper(NamedTuple):
    line: str
    title: str | None = None
    priority: Priority = Priority.GRAVEYARD
    # Asked again just before sending, since the reader may have left the game meanwhile.
    allowed: Callable[[], bool] = lambda: True
    # The same for what only the database knows, asked once for the lines that go out together.
    allowed_elsewhere: Callable[[], Awaitable[bool]] | None = None
    # Called once, with whether the line reached its reader.
    settled: Callable[[bool], None] = lambda delivered: None


class Whispers:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._lanes = Lanes(wire.tasks, self._work)
        self._waiting: dict[int, deque[Whisper]] = {}

    def send(self, user: int, whisper: Whisper) -> None:
        queue = self._waiting.setdefault(user, deque())
        if len(queue) >= BACKLOG:
            queue.popleft().settled(False)
        queue.append(whisper)
        self._lanes.kick(user)

    def acknowledge(self, message: discord.Message, priority: Priority) -> None:
        """Show the writer that their line is passed on."""

        def tick() -> Awaitable[None]:
            return self._wire.gate.call(max(priority, Priority.TIDY), lambda: message.add_reaction("✅"))

        async def react() -> None:
            with contextlib.suppress(*FAILURES):
                await persist(tick, tries=1, secret=True)

        self._wire.tasks.spawn(react())

    async def _work(self, user: int) -> None:
        queue = self._waiting.get(user)
        while queue:
            first, body, batch = queue[0], "", []
            while queue and queue[0].title == first.title and length(body + queue[0].line) < BODY_LIMIT:
                if (whisper := queue.popleft()).allowed():
                    body += whisper.line + "\n"
                    batch.append(whisper)
                else:
                    whisper.settled(False)
            due = bool(batch) and (first.allowed_elsewhere is None or await first.allowed_elsewhere())
            delivered = due and await self._deliver(user, Card(body.rstrip(), first.title), first.priority)
            for whisper in batch:
                whisper.settled(delivered)
            if due:
                await asyncio.sleep(SPACING_SECONDS[first.priority])
        self._waiting.pop(user, None)

    async def _deliver(self, user: int, card: Card, priority: Priority) -> bool:
        nonce = secrets.token_hex(8)

        async def send() -> None:
            channel = self._wire.channel(await self._wire.dms.channel(user))
            await self._wire.gate.call(
                priority,
                lambda: channel.send(**cards.arguments(card), nonce=nonce, silent=True),
                rises_to=Priority.SECRET,
            )

        try:
            await persist(send, tries=4, secret=True)
        except discord.HTTPException as refusal:
            self._wire.dms.note(refusal)
            return False
        except (*FAILURES, DmsUnavailableError):
            return False
        return True
