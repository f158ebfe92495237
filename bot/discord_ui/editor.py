"""Keeps lobbies and tallies true. Changes that come while an edit is under way merge into the next."""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine
from typing import Any
from weakref import WeakKeyDictionary

import discord

from bot.discord_ui import cards
from bot.discord_ui.failures import ABOUT_ONE_MESSAGE, Code, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.reach import Reach
from bot.discord_ui.stand_in import stand_in
from bot.discord_ui.wire import Shown, Wire
from bot.runtime import actions
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import Stage
from bot.runtime.subject import about
from bot.runtime.tasks import Lanes

log = logging.getLogger(__name__)

# Discord allows about five edits in five seconds. Spread evenly, none has to wait for the other four.
SPACING_SECONDS = 1.0
# A moderation bot may delete a ballot as fast as it is put back.
REPOST_BURST = 6
REPOST_SPACING_SECONDS = 30


class Editor:
    def __init__(self, wire: Wire, reach: Reach) -> None:
        self._wire = wire
        self._reach = reach
        self._lanes = Lanes(wire.tasks, self._work)
        wire.touch = self.touch
        self._next_repost: WeakKeyDictionary[LiveTable, float] = WeakKeyDictionary()

    def touch(self, shown: Shown) -> None:
        self._lanes.kick(shown.channel)

    async def deleted(self, shown: Shown) -> None:
        # The gateway, a refused edit and a reading may each report the same loss.
        if shown.id in self._wire.shown:
            self._wire.forget(shown)
            self._wire.wipe(shown, self._wire.options(shown))
            self._wire.tasks.spawn(self._put_back(shown))

    async def _put_back(self, shown: Shown) -> None:
        live, post = shown.live, shown.post
        try:
            if post.user is None and self._still_needed(shown):
                await asyncio.sleep(self._seconds_to_repost(live))
            if self._still_needed(shown):
                await self._wire.engine.insist(live, lambda draft: actions.post_again(draft, post))
        except Exception:
            with about(live.table.id, secret=post.user is not None):
                log.exception("A deleted message could not be put back")
        await self._finish(shown)

    def _still_needed(self, shown: Shown) -> bool:
        card = self._wanted(shown)
        return card is not None and not card.final

    def _seconds_to_repost(self, live: LiveTable) -> float:
        now = asyncio.get_running_loop().time()
        earliest = now - (REPOST_BURST - 1) * REPOST_SPACING_SECONDS
        slot = max(self._next_repost.get(live, earliest), earliest)
        self._next_repost[live] = slot + REPOST_SPACING_SECONDS
        return slot - now

    async def _work(self, channel: int) -> None:
        loop = asyncio.get_running_loop()
        for shown in self._wire.shown_in(channel):
            began = loop.time()
            with about(shown.live.table.id, secret=shown.post.user is not None):
                try:
                    edited = await self._update(shown)
                except Exception:
                    log.exception("A message could not be updated")
                    await self._finish(shown)
                    continue
            if edited:
                await asyncio.sleep(began + SPACING_SECONDS - loop.time())

    async def _update(self, shown: Shown) -> bool:
        before = shown.writes
        try:
            finished = await persist(lambda: self._edit(shown), secret=shown.post.user is not None)
        except discord.HTTPException as refusal:
            if refusal.code == Code.UNKNOWN_MESSAGE:
                await self.deleted(shown)
                return True
            if refusal.code == Code.UNKNOWN_CHANNEL and shown.post.user is None:
                await self._reach.lose(shown.live)
            # Not asked again until there is something new to show.
            card = shown.card = self._wire.render(shown.live, shown.post)
            finished = card is None or card.final
            if card is not None and refusal.code in ABOUT_ONE_MESSAGE:
                await self._blank(shown, card)
        if finished:
            await self._finish(shown)
        return shown.writes != before

    async def _blank(self, shown: Shown, card: cards.Card) -> None:
        """A tally that cannot be brought up to date must not stand as if it were."""
        message = self._wire.message(shown.channel, shown.id)

        def write() -> Coroutine[Any, Any, object]:
            return message.edit(**cards.arguments(stand_in(shown.live, card), shown.post.key))

        with contextlib.suppress(discord.HTTPException):
            await persist(
                lambda: self._wire.gate.call(Priority.EDIT, write), secret=shown.post.user is not None
            )

    async def _edit(self, shown: Shown) -> bool:
        """Returns whether the message needs no further edit."""
        # The reply to a click is about to edit it, and touches it afterwards.
        if shown.boarding:
            return False
        # After a restart its countdown is about to move, and one edit can show both.
        live = shown.live
        about_to_move = Hold.GATEWAY in live.holds or (live.stopped_at is not None and not live.holds)
        if shown.card is None and live.playing and about_to_move:
            return False
        journal, card = shown.live.journal, self._wanted(shown)
        if card is None:
            return True

        async def write() -> None:
            nonlocal card
            # Under load the turn is long in coming, and the votes cast meanwhile go along.
            if shown.live.journal is not journal:
                card = self._wanted(shown)
            if card is None or card == shown.card:
                return
            number, landed = shown.begin_write(), None
            try:
                message = self._wire.message(shown.channel, shown.id)
                await message.edit(**cards.arguments(card, shown.post.key))
                landed = card
            finally:
                shown.end_write(number, landed)

        if card != shown.card:
            await self._wire.gate.call(Priority.EDIT, write)
        if card is not None and shown.card is None and not shown.writing:
            self.touch(shown)
        return card is None or (card.final and card == shown.card and not shown.writing)

    def _wanted(self, shown: Shown) -> cards.Card | None:
        return None if shown.post.stage is Stage.DONE else self._wire.render(shown.live, shown.post)

    async def _finish(self, shown: Shown) -> None:
        self._wire.forget(shown)
        shown.live.outbox.finish(shown.post)
        await self._wire.engine.save_post(shown.live, shown.post)
