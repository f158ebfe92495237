"""Sends the outbox: in order for each channel, at least once, shown once."""

import logging
from collections import deque
from functools import partial
from typing import TypeAlias

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.dms import DmsUnavailableError
from bot.discord_ui.api.failures import ABOUT_ONE_MESSAGE, Code, retry
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.outbox import pauses
from bot.discord_ui.outbox.attachments import Attachments
from bot.discord_ui.outbox.channel_watchdog import ChannelWatchdog
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.discord_ui.outbox.once import find
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.outbox.stand_in import stand_in
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Card
from bot.runtime import actions
from bot.runtime.background.backlog import CROWD
from bot.runtime.background.log_context import about
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import COUNT, OutboxItem, Stage

log = logging.getLogger(__name__)

# Discord honours a nonce for "a few minutes". Past this, the channel's history is searched instead.
NONCE_SECONDS = 60

# A user or a channel, and whether it is the lane of counts, behind which no announcement may wait.
Lane: TypeAlias = tuple[int, bool]


class Sender:
    def __init__(
        self, engine: Engine, api: Api, messages: LiveMessages, renderer: Renderer, watchdog: ChannelWatchdog
    ) -> None:
        self._api = api
        self._messages = messages
        self._renderer = renderer
        self._engine = engine
        self._watchdog = watchdog
        self._attachments = Attachments(api, engine.tables)
        self._lanes = Lanes(api.tasks, self._work)
        # By user for DMs, by channel otherwise, so that an old game's last words precede a new lobby.
        self._queues: dict[Lane, deque[tuple[LiveTable, OutboxItem]]] = {}
        # When each queued item was first tried. Zero stands for "perhaps before the restart".
        self._first_tried: dict[OutboxItem, float | None] = {}
        self._in_flight: dict[str, tuple[LiveTable, OutboxItem, Card]] = {}

    @property
    def crowded(self) -> bool:
        """Whether many announcements are on their way."""
        sending = self._in_flight.values()
        return len(sending) > CROWD and sum(item.is_announcement for _, item, _ in sending) > CROWD

    def notice(self, live: LiveTable, *, restarted: bool = False) -> None:
        lanes = set()
        for item in live.outbox.unfinished:
            if item.stage is Stage.OWED and item not in self._first_tried:
                lane = (item.user or live.table.channel, item.spec.topic == COUNT)
                # A lane stores each message before it sends the next, so only its first can be in doubt.
                self._first_tried[item] = 0 if restarted and lane not in lanes else None
                lanes.add(lane)
                self._queues.setdefault(lane, deque()).append((live, item))
                self._lanes.kick(lane)
                if item.is_announcement:
                    self._watchdog.expect(live, item)

    def echoed(self, sent: discord.Message) -> None:
        """The gateway often tells of our message first: a call that empties its bucket returns only later."""
        if sending := self._in_flight.get(cards.key_of(sent) or ""):
            self._landed(*sending, sent)

    async def _work(self, lane: Lane) -> None:
        queue = self._queues.get(lane)
        while queue:
            live, item = queue[0]
            with about(live.table.id, secret=item.user is not None):
                try:
                    await self._deliver(live, item)
                except Exception:
                    log.exception("A message could not be built or sent")
            self._attachments.forget(item)
            if item.stage is Stage.OWED:
                live.outbox.finish(item)
            if item.is_announcement:
                self._watchdog.delivered(live)
            if item.spec.to is None:
                # One of them may be waiting to link to it.
                for message in self._messages.at_table(live):
                    self._messages.touch(message)
            await self._engine.save_item(live, item)
            queue.popleft()
            del self._first_tried[item]
        self._queues.pop(lane, None)

    async def _deliver(self, live: LiveTable, item: OutboxItem) -> None:
        blanked = False
        while item.stage is Stage.OWED:
            try:
                attempt = partial(self._send, live, item, blanked=blanked)
                failed = partial(self._attachments.note_failure, live, item)
                return await retry(attempt, secret=item.user is not None, before_wait=failed)
            except DmsUnavailableError:
                return None
            except discord.HTTPException as refusal:
                if item.spec.topic == COUNT:
                    return None
                if refusal.code == Code.UNKNOWN_MESSAGE:
                    # The nonce names a message that was sent and then deleted.
                    if item.spec.live:
                        await self._engine.change_until_stored(
                            live, lambda draft: actions.post_again(draft, item)
                        )
                    return None
                if not blanked and self._attachments.give_up_one(live, item, refusal):
                    continue
                if not blanked and refusal.code in ABOUT_ONE_MESSAGE:
                    blanked = True
                    continue
                if item.user is not None:
                    # Not announced: at night that would point at a role.
                    return self._api.dms.note(refusal)
                if refusal.code == Code.INVALID_FORM or not await self._watchdog.refused(live, refusal):
                    return None
                blanked = False
        return None

    async def _send(self, live: LiveTable, item: OutboxItem, *, blanked: bool) -> None:
        if item.user and item.entry is not None:
            await self._renderer.hints.load(live)
        if item.stage is not Stage.OWED:
            return
        card = pauses.notice(live, item) or self._renderer.render(live, item)
        if card is None:
            return
        if blanked:
            card = stand_in(live, card)
        priority = _priority(live, item)
        if item.user:
            place = await self._api.dms.channel(item.user)
        else:
            card, place = await self._attachments.prepare(live, item, card)
            if card is None:
                return
        channel = self._api.channel(place)
        first_tried = self._first_tried[item]
        if first_tried is None:
            self._first_tried[item] = self._engine.now()
        else:
            nonce_expired = self._engine.now() - first_tried > NONCE_SECONDS
            for doubted in [place] * nonce_expired + self._attachments.other_places(live, item, card, place):
                if found := await find(self._api, doubted, item.key, item.created_at, priority):
                    self._landed(live, item, card, found)
                    return
        self._in_flight[item.key] = live, item, card
        try:
            sent = await self._api.limiter.call(
                priority,
                lambda: channel.send(
                    **cards.first_arguments(card, item.key), nonce=item.key, silent=card.silent
                ),
                rises_to=Priority.SECRET,
            )
        finally:
            del self._in_flight[item.key]
        self._landed(live, item, card, sent, fresh=first_tried is None)

    def _landed(
        self, live: LiveTable, item: OutboxItem, card: Card, sent: discord.Message, *, fresh: bool = False
    ) -> None:
        if item.stage is not Stage.OWED:
            return
        item.channel, item.message = sent.channel.id, sent.id
        self._renderer.hints.delivered(live, item)
        if item.spec.live:
            item.stage = Stage.LIVE
            # What an earlier try left in Discord may be an older card, with reactions on it already.
            fresh = fresh or item.key in self._in_flight
            known = (card, set[int]()) if fresh else (None, None)
            self._messages.add(LiveMessage(live, item, sent.channel.id, sent.id, *known))
        else:
            live.outbox.finish(item)
        if item.is_announcement:
            self._watchdog.delivered(live)
            for listener in self._messages.announced:
                listener(item)


def _priority(live: LiveTable, item: OutboxItem) -> Priority:
    if item.user is None:
        return Priority.ANNOUNCEMENT if item.is_announcement else Priority.EDIT
    return Priority.GRAVEYARD if item.user in live.silenced() else Priority.SECRET
