"""Keeps lobbies and tallies true. Changes that come while an edit is under way merge into the next."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import ABOUT_ONE_MESSAGE, FAILURES, Code, retry
from bot.discord_ui.api.pacer import Pacer
from bot.discord_ui.api.rate_limiter import PATIENCE_SECONDS, Priority
from bot.discord_ui.outbox.channel_watchdog import ChannelWatchdog
from bot.discord_ui.outbox.live_messages import ClickToken, LiveMessage, LiveMessages
from bot.discord_ui.outbox.pins import Pins
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.outbox.stand_in import stand_in
from bot.discord_ui.views import cards
from bot.runtime import actions
from bot.runtime.background.log_context import about
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import BALLOT, COUNT, Stage

log = logging.getLogger(__name__)

# Discord allows about five edits in five seconds. Spread evenly, none has to wait for the other four.
SPACING_SECONDS = 1.0
# A count shares those edits with its ballot, which comes first.
COUNT_SPACING_SECONDS = 5
# A moderation bot may delete a ballot as fast as it is put back.
REPOST_BURST = 6
REPOST_SPACING_SECONDS = 30

# A channel, and whether it is the lane of those edits that no ballot may wait for.
Lane: TypeAlias = tuple[int, bool]


class Editor:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        messages: LiveMessages,
        renderer: Renderer,
        watchdog: ChannelWatchdog,
        pins: Pins,
    ) -> None:
        self._engine = engine
        self._api = api
        self._messages = messages
        self._renderer = renderer
        self._watchdog = watchdog
        self._pins = pins
        self._lanes = Lanes(api.chores, self._work)
        messages.touch = self.touch
        self._reposts: WeakKeyDictionary[LiveTable, Pacer] = WeakKeyDictionary()

    def touch(self, message: LiveMessage) -> None:
        self._lanes.kick(_lane(message))

    async def deleted(self, message: LiveMessage) -> None:
        # The gateway, a refused edit and a reading may each report the same loss.
        if message.id in self._messages.by_id:
            self._messages.remove(message)
            self._messages.wipe(message, self._messages.options(message))
            self._api.tasks.spawn(self._put_back(message))

    async def _put_back(self, message: LiveMessage) -> None:
        live, item = message.live, message.item
        try:
            if item.user is None and self._still_needed(message):
                pacer = self._reposts.setdefault(live, Pacer(REPOST_BURST, REPOST_SPACING_SECONDS))
                await asyncio.sleep(pacer.take(asyncio.get_running_loop().time()))
            if self._still_needed(message):
                await self._engine.change_until_stored(live, lambda draft: actions.post_again(draft, item))
        except Exception:
            with about(live.table.id, secret=item.user is not None):
                log.exception("A deleted message could not be put back")
        await self._store_finished(message)

    def _still_needed(self, message: LiveMessage) -> bool:
        card = self._wanted(message)
        # What only tells the time is not worth saying twice.
        return card is not None and not card.final and card.clock is None

    def _in_lane(self, lane: Lane) -> list[LiveMessage]:
        return [message for message in self._messages.in_channel(lane[0]) if _lane(message) == lane]

    async def _work(self, lane: Lane) -> None:
        loop = asyncio.get_running_loop()
        waiting = deque(self._in_lane(lane))
        while waiting:
            message, began = waiting.popleft(), loop.time()
            with about(message.live.table.id, secret=message.item.user is not None):
                try:
                    edited = await self._update(message)
                except Exception:
                    log.exception("A message could not be updated")
                    await self._finish(message)
                    continue
            if edited:
                await asyncio.sleep(began + SPACING_SECONDS - loop.time())
                if message.item.spec.topic != BALLOT:
                    # A tally waits for one other edit at most.
                    ballots = (m for m in self._in_lane(lane) if m.item.spec.topic == BALLOT)
                    waiting = deque(dict.fromkeys([*ballots, *waiting]))

    async def _update(self, message: LiveMessage) -> bool:
        before = message.writes
        try:
            finished = await retry(lambda: self._edit(message), secret=message.item.user is not None)
        except discord.HTTPException as refusal:
            if refusal.code == Code.UNKNOWN_MESSAGE:
                await self.deleted(message)
                return True
            if refusal.code == Code.UNKNOWN_CHANNEL and message.item.user is None:
                await self._watchdog.lose(message.live)
            # Not asked again until there is something new to show.
            card = message.card = self._renderer.render(message.live, message.item)
            finished = card is None or card.final
            if card is not None and refusal.code in ABOUT_ONE_MESSAGE:
                await self._blank(message, card)
        if finished:
            await self._finish(message)
        return message.writes != before

    async def _blank(self, message: LiveMessage, card: cards.Card) -> None:
        """A tally that cannot be brought up to date must not stand as if it were."""
        target = self._api.message(message.channel, message.id)

        def write() -> Coroutine[Any, Any, object]:
            return target.edit(**cards.arguments(stand_in(message.live, card), message.item.key))

        with contextlib.suppress(discord.HTTPException):
            await self._api.call(Priority.EDIT, write, secret=message.item.user is not None)

    async def _edit(self, message: LiveMessage) -> bool:
        """Returns whether the message needs no further edit."""
        # The reply to a click is about to edit it, and touches it afterwards.
        if message.pending_replies:
            return False
        # After a restart its countdown is about to move, and one edit can show both.
        live = message.live
        about_to_move = Hold.GATEWAY in live.holds or (live.stopped_at is not None and not live.holds)
        if message.card is None and live.playing and about_to_move:
            return False
        journal, card = message.live.journal, self._wanted(message)
        if card is None:
            return True
        if message.item.spec.topic == COUNT and card != message.card and self._rests(message, card):
            return False

        async def write(edit: Callable[..., Coroutine[Any, Any, object]]) -> None:
            nonlocal card
            # Under load the turn is long in coming, and the votes cast meanwhile go along.
            if message.live.journal is not journal:
                card = self._wanted(message)
            if card is None or card == message.card:
                return
            number, landed = message.begin_write(), None
            try:
                await edit(**cards.arguments(card, message.item.key))
                landed = card
            finally:
                message.end_write(number, landed)

        if card != message.card and (token := self._token(message)):
            try:
                await write(token.edit)
            except FAILURES:
                # The ordinary edit finds out whether it was the token or the message.
                message.token = None
        if card is not None and card != message.card and not self._token(message):
            request = partial(write, self._api.message(message.channel, message.id).edit)
            if not await self._in_its_turn(message, card, request):
                return True
        if card is not None and message.card is None and not message.writing:
            self.touch(message)
        return card is None or (card.final and card == message.card and not message.writing)

    async def _in_its_turn(
        self, message: LiveMessage, card: cards.Card, request: Callable[[], Coroutine[Any, Any, None]]
    ) -> bool:
        """False if a busy bot had no call to spare for taking the time off an old card."""
        minor = card.final and message.card is not None and message.card.clock is not None
        patience = asyncio.timeout(PATIENCE_SECONDS if minor and self._messages.load.busy else None)
        try:
            async with patience:
                await self._api.limiter.call(
                    Priority.CLOSING if _is_closed(message) else Priority.EDIT,
                    request,
                    rises_to=None if minor else Priority.OVERDUE,
                    secret=message.item.user is not None,
                )
        except TimeoutError:
            if not patience.expired():
                raise
        return not patience.expired()

    def _token(self, message: LiveMessage) -> ClickToken | None:
        token, now = message.token, asyncio.get_running_loop().time()
        return token if token and now < token.until and self._api.limiter.in_charge() else None

    def _rests(self, count: LiveMessage, card: cards.Card) -> bool:
        """New figures can wait a little, and a clock that has moved cannot."""
        loop, shown = asyncio.get_running_loop(), count.card and count.card.clock
        if shown and card.clock and shown.at == card.clock.at and loop.time() < count.resting_until:
            return True
        count.resting_until = loop.time() + COUNT_SPACING_SECONDS
        loop.call_at(count.resting_until + 0.01, self.touch, count)
        return False

    def _wanted(self, message: LiveMessage) -> cards.Card | None:
        live, item, shown = message.live, message.item, message.card
        card = None if item.stage is Stage.DONE else self._renderer.render(live, item)
        if item.spec.topic == COUNT:
            others = (other.item for other in self._messages.at_table(live))
            outdated = any(other.spec.topic == COUNT and other.number > item.number for other in others)
            return None if outdated else card
        if shown and shown.clock and (card is None or card.final):
            # A time that has come stays true, and costs no edit.
            came = shown.clock.at <= self._engine.now() and not (card and card.clock_moved)
            return replace(shown, clock=shown.clock if came else None, final=True)
        # It may have gone out without its picture.
        return replace(card, thumbnail=shown.thumbnail) if card and card.thumbnail and shown else card

    async def _finish(self, message: LiveMessage) -> None:
        self._messages.remove(message)
        if message.item.spec.topic == COUNT or self._pins.may_be_pinned(message):
            self._api.tasks.spawn(self._clear_away(message))
        else:
            await self._store_finished(message)

    async def _clear_away(self, message: LiveMessage) -> None:
        """Beside the lane, so that no tally waits. Until it is done, a restart takes it up again."""
        if message.item.spec.topic == COUNT:
            with contextlib.suppress(discord.HTTPException):
                target = self._api.message(message.channel, message.id)
                await self._api.call(Priority.EDIT, target.delete, rises_to=Priority.OVERDUE)
        else:
            await self._pins.unpin(message)
        await self._store_finished(message)

    async def _store_finished(self, message: LiveMessage) -> None:
        message.live.outbox.finish(message.item)
        await self._engine.save_item(message.live, message.item)


def _lane(message: LiveMessage) -> Lane:
    """On a busy bot the edit of an old countdown may wait for several seconds."""
    return message.channel, message.busy and message.item.spec.topic != BALLOT


def _is_closed(message: LiveMessage) -> bool:
    live, spec = message.live, message.item.spec
    return spec.topic == BALLOT and spec.ballot not in live.open_ballots()
