"""Sends the outbox: in order for each channel, at least once, shown once."""

import logging
from collections import deque
from datetime import UTC, datetime
from functools import partial

import discord

from bot.discord_ui import cards, pauses
from bot.discord_ui.cards import Card
from bot.discord_ui.dms import DmsUnavailableError
from bot.discord_ui.extras import Extras
from bot.discord_ui.failures import ABOUT_ONE_MESSAGE, FAILURES, Code, is_refusal, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.reach import Reach
from bot.discord_ui.stand_in import stand_in
from bot.discord_ui.wire import Shown, Wire
from bot.runtime import actions
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Post, Stage
from bot.runtime.subject import about
from bot.runtime.tasks import Lanes

log = logging.getLogger(__name__)

# Discord honours a nonce for "a few minutes". Past this, the channel's history is searched instead.
NONCE_SECONDS = 60
CLOCK_SKEW_SECONDS = 120
HISTORY_PAGE = 100
HISTORY_PAGES = 20


class Sender:
    def __init__(self, wire: Wire, reach: Reach) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._reach = reach
        self._extras = Extras(wire)
        self._lanes = Lanes(wire.tasks, self._work)
        # By user for DMs, by channel otherwise, so that an old game's last words precede a new lobby.
        self._queues: dict[int, deque[tuple[LiveTable, Post]]] = {}
        # When each queued post was first tried. Zero stands for "perhaps before the restart".
        self._first_tried: dict[Post, float | None] = {}
        self._in_flight: dict[str, tuple[LiveTable, Post, Card]] = {}

    def notice(self, live: LiveTable, *, restarted: bool = False) -> None:
        lanes = set()
        for post in live.outbox.unfinished:
            if post.stage is Stage.OWED and post not in self._first_tried:
                lane = post.user or live.table.channel
                # A lane stores each message before it sends the next, so only its first can be in doubt.
                self._first_tried[post] = 0 if restarted and lane not in lanes else None
                lanes.add(lane)
                self._queues.setdefault(lane, deque()).append((live, post))
                self._lanes.kick(lane)
                if post.user is None:
                    self._reach.expect(live, post)

    def echoed(self, message: discord.Message) -> None:
        """The gateway often tells of our message first: a call that empties its bucket returns only later."""
        if sending := self._in_flight.get(cards.key_of(message) or ""):
            self._landed(*sending, message)

    async def _work(self, lane: int) -> None:
        queue = self._queues.get(lane)
        while queue:
            live, post = queue[0]
            with about(live.table.id, secret=post.user is not None):
                try:
                    await self._deliver(live, post)
                except Exception:
                    log.exception("A message could not be built or sent")
            self._extras.forget(post)
            if post.stage is Stage.OWED:
                live.outbox.finish(post)
            if post.user is None:
                self._reach.delivered(live)
            await self._engine.save_post(live, post)
            queue.popleft()
            del self._first_tried[post]
        self._queues.pop(lane, None)

    async def _deliver(self, live: LiveTable, post: Post) -> None:
        blanked = False
        while post.stage is Stage.OWED:
            try:
                attempt = partial(self._attempt, live, post, blanked=blanked)
                return await persist(attempt, secret=post.user is not None)
            except DmsUnavailableError:
                return None
            except discord.HTTPException as refusal:
                if refusal.code == Code.UNKNOWN_MESSAGE:
                    # The nonce names a message that was sent and then deleted.
                    if post.letter.live:
                        await self._engine.insist(live, lambda draft: actions.post_again(draft, post))
                    return None
                if not blanked and self._extras.give_up_one(live, post, refusal):
                    continue
                if not blanked and refusal.code in ABOUT_ONE_MESSAGE:
                    blanked = True
                    continue
                if post.user is not None:
                    # Not announced: at night that would point at a role.
                    return self._wire.dms.note(refusal)
                if refusal.code == Code.INVALID_FORM or not await self._reach.refused(live, refusal):
                    return None
                blanked = False
        return None

    async def _attempt(self, live: LiveTable, post: Post, *, blanked: bool) -> None:
        try:
            await self._send(live, post, blanked=blanked)
        except FAILURES as error:
            if not is_refusal(error):
                self._extras.stumbled(live, post)
            raise

    async def _send(self, live: LiveTable, post: Post, *, blanked: bool) -> None:
        if post.stage is not Stage.OWED:
            return
        card = pauses.notice(live, post) or self._wire.render(live, post)
        if card is None:
            return
        if blanked:
            card = stand_in(live, card)
        priority = self._wire.priority(live, post)
        if post.user:
            place = await self._wire.dms.channel(post.user)
        else:
            card, place = await self._extras.prepare(live, post, card)
            if card is None:
                return
        channel = self._wire.channel(place)
        first_tried = self._first_tried[post]
        if first_tried is None:
            self._first_tried[post] = self._engine.now()
        else:
            nonce_expired = self._engine.now() - first_tried > NONCE_SECONDS
            for doubted in [place] * nonce_expired + self._extras.other_places(live, post, card, place):
                if found := await self._find(self._wire.channel(doubted), post, priority):
                    self._landed(live, post, card, found)
                    return
        self._in_flight[post.key] = live, post, card
        try:
            message = await self._wire.gate.call(
                priority,
                lambda: channel.send(**cards.arguments(card, post.key), nonce=post.key, silent=card.silent),
                rises_to=Priority.SECRET,
            )
        finally:
            del self._in_flight[post.key]
        self._landed(live, post, card, message, fresh=first_tried is None)

    def _landed(
        self, live: LiveTable, post: Post, card: Card, message: discord.Message, *, fresh: bool = False
    ) -> None:
        if post.stage is not Stage.OWED:
            return
        post.channel, post.message = message.channel.id, message.id
        if post.letter.live:
            post.stage = Stage.LIVE
            # What an earlier try left in Discord may be an older card, with reactions on it already.
            fresh = fresh or post.key in self._in_flight
            known = (card, set[int]()) if fresh else (None, None)
            self._wire.show(Shown(live, post, message.channel.id, message.id, *known))
        else:
            live.outbox.finish(post)
        if post.user is None:
            self._reach.delivered(live)
            for listener in self._wire.announced:
                listener(post)

    async def _find(
        self, channel: discord.PartialMessageable, post: Post, priority: Priority
    ) -> discord.Message | None:
        """A refusal is raised, since it does not show that the message is absent."""
        since = datetime.fromtimestamp(post.created_at - CLOCK_SKEW_SECONDS, UTC)
        after = discord.utils.time_snowflake(since)

        async def read() -> list[discord.Message]:
            return [
                message async for message in channel.history(limit=HISTORY_PAGE, after=discord.Object(after))
            ]

        for _ in range(HISTORY_PAGES):
            page = await self._wire.gate.call(priority, read, rises_to=Priority.SECRET)
            for message in page:
                if message.author == self._wire.client.user and cards.key_of(message) == post.key:
                    return message
            if len(page) < HISTORY_PAGE:
                break
            after = max(message.id for message in page)
        return None
