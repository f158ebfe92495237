"""DMs that are never stored: relayed chat, and replies to it. Lines that wait together go out as one."""

import asyncio
import contextlib
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.dms import DmsUnavailableError
from bot.discord_ui.api.failures import FAILURES, retry
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import BODY_LIMIT, Card
from bot.runtime.background.tasks import Lanes
from bot.text.plain import length

# Slow enough to leave room in the DM's rate limit for a ballot.
SPACING_SECONDS = {Priority.SECRET: 2, Priority.GRAVEYARD: 4}
# Lines that may wait for one reader. Past this the oldest is dropped.
BACKLOG = 200


class RelayedLine(NamedTuple):
    text: str
    title: str | None = None
    priority: Priority = Priority.GRAVEYARD
    # Asked again just before sending, since the reader may have left the game meanwhile.
    allowed: Callable[[], bool] = lambda: True
    # The same for what only the database knows, asked once for the lines that go out together.
    allowed_elsewhere: Callable[[], Awaitable[bool]] | None = None
    # Called once, with whether the line reached its reader.
    settled: Callable[[bool], None] = lambda delivered: None


class Relay:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._lanes = Lanes(api.tasks, self._work)
        self._waiting: dict[int, deque[RelayedLine]] = {}

    def send(self, user: int, line: RelayedLine) -> None:
        queue = self._waiting.setdefault(user, deque())
        if len(queue) >= BACKLOG:
            queue.popleft().settled(False)
        queue.append(line)
        self._lanes.kick(user)

    def acknowledge(self, message: discord.Message, priority: Priority) -> None:
        """Show the writer that their line is passed on."""
        tick = partial(message.add_reaction, "✅")

        async def react() -> None:
            with contextlib.suppress(*FAILURES):
                await self._api.call(max(priority, Priority.TIDY), tick, tries=1, secret=True)

        self._api.tasks.spawn(react())

    async def _work(self, user: int) -> None:
        queue = self._waiting.get(user)
        while queue:
            first, body, batch = queue[0], "", []
            while queue and queue[0].title == first.title and length(body + queue[0].text) < BODY_LIMIT:
                if (line := queue.popleft()).allowed():
                    body += line.text + "\n"
                    batch.append(line)
                else:
                    line.settled(False)
            due = bool(batch) and (first.allowed_elsewhere is None or await first.allowed_elsewhere())
            delivered = due and await self._deliver(user, Card(body.rstrip(), first.title), first.priority)
            for line in batch:
                line.settled(delivered)
            if due:
                await asyncio.sleep(SPACING_SECONDS[first.priority])
        self._waiting.pop(user, None)

    async def _deliver(self, user: int, card: Card, priority: Priority) -> bool:
        nonce = secrets.token_hex(8)

        async def send() -> None:
            channel = self._api.channel(await self._api.dms.channel(user))
            await self._api.limiter.call(
                priority,
                lambda: channel.send(**cards.arguments(card), nonce=nonce, silent=True),
                rises_to=Priority.SECRET,
            )

        try:
            await retry(send, tries=4, secret=True)
        except discord.HTTPException as refusal:
            self._api.dms.note(refusal)
            return False
        except (*FAILURES, DmsUnavailableError):
            return False
        return True
