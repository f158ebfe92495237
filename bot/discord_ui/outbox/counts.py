"""Posts a compact count when chat has pushed an open ballot, or its last count, off the screen."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import discord

from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.runtime.background.tasks import Lanes, Tasks
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import BALLOT, COUNT, MessageSpec, OutboxItem, Stage

# About what a phone shows, in short messages. A card is as tall as two.
SCREENFUL = 8
CARD_HEIGHT = 2
MOST_A_BALLOT = 10
LEAST_SPACING_SECONDS = 10
# A count that came later than this would be deleted before it was read.
LAST_SECONDS = 5


@dataclass(slots=True)
class _Chat:
    # The newest messages, as (id, height).
    recent: deque[tuple[int, int]] = field(default_factory=lambda: deque(maxlen=SCREENFUL))
    next_look: asyncio.TimerHandle | None = None


class Counts:
    def __init__(self, engine: Engine, tasks: Tasks, messages: LiveMessages) -> None:
        self._engine = engine
        self._messages = messages
        self._chats: WeakKeyDictionary[LiveTable, _Chat] = WeakKeyDictionary()
        self._lanes = Lanes(tasks, self._look)

    def heard(self, message: discord.Message) -> None:
        """Only what everyone sees may count: a private panel could time somebody's secret."""
        live = self._engine.tables.in_channel(message.channel.id)
        if live is None or message.flags.ephemeral or message.is_system() or self._ballot(live) is None:
            return
        height = CARD_HEIGHT if message.embeds else 1
        self._chats.setdefault(live, _Chat()).recent.append((message.id, height))
        self._lanes.kick(live)

    async def _look(self, live: LiveTable) -> None:
        chat = self._chats[live]
        if chat.next_look:
            chat.next_look.cancel()
        seconds = self._seconds_to_next(live)
        if seconds is None:
            return
        if seconds > 0:
            chat.next_look = asyncio.get_running_loop().call_later(seconds, self._lanes.kick, live)
        else:
            await self._engine.change(live, self._post)

    def _post(self, draft: Draft) -> None:
        if ballot := self._ballot(draft.live):
            draft.post(MessageSpec(None, COUNT, ballot=ballot.spec.ballot, live=True), ballot.entry)

    def _ballot(self, live: LiveTable) -> OutboxItem | None:
        """The last message of the ballot that is open in the channel."""
        open_ballots = live.game.open_ballots(live.journal.view(None)) if live.playing else ()
        shown = (message.item for message in reversed(self._messages.at_table(live)))
        return next(
            (i for i in shown if i.user is None and i.spec.topic == BALLOT and i.spec.ballot in open_ballots),
            None,
        )

    def _seconds_to_next(self, live: LiveTable) -> float | None:
        """None unless a count is needed and allowed. Those that are left are spread over the time left."""
        ballot = self._ballot(live)
        voting = live.game.voting_time(live.journal.view(None)) if ballot else None
        if ballot is None or voting is None or self._messages.load.nearly_full:
            return None
        counts, now = counts_of(live, ballot.spec.ballot), self._engine.now()
        if len(counts) >= MOST_A_BALLOT or voting.ends_at - now < LAST_SECONDS:
            return None
        if any(count.stage is Stage.OWED for count in counts):
            return None
        newest = max(item.message or 0 for item in (ballot, *counts))
        if sum(height for message, height in self._chats[live].recent if message > newest) < SCREENFUL:
            return None
        if not counts:
            return 0
        last = counts[-1].created_at
        share = (voting.ends_at - last) / (MOST_A_BALLOT - len(counts) + 1)
        return last + max(LEAST_SPACING_SECONDS, share) - now


def counts_of(live: LiveTable, ballot: str | None) -> list[OutboxItem]:
    """They are stored, so a restart neither renews the allowance nor forgets the pin."""
    return [item for item in live.outbox.items if item.spec.topic == COUNT and item.spec.ballot == ballot]
