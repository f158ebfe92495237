"""Files and threads: what a message would like to have, and goes out without if it must."""

import asyncio
import contextlib
from dataclasses import dataclass, replace
from http import HTTPStatus
from itertools import chain, count, islice

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES, Code, is_refusal
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.views.cards import Card, Thread
from bot.runtime.directory import Directory
from bot.runtime.live import LiveTable
from bot.runtime.outbox import OutboxItem

# The limit on new threads can last minutes, and the next lobby waits behind the story.
THREAD_SECONDS = 10
# For the same reason, a thread or a file is given up after so many failures that were no refusals.
TRIES = 3
# So many of our threads stay open in a channel.
OPEN_THREADS = 10
# More than one, to make up for a call that failed.
ARCHIVED_AT_ONCE = 2


@dataclass(slots=True)
class _Plan:
    channel: int
    may_attach: bool
    may_use_thread: bool = True
    card: Card | None = None
    failures: int = 0
    tried_thumbnail: bool = False


class Attachments:
    def __init__(self, api: Api, tables: Directory) -> None:
        self._tables = tables
        self._api = api
        self._plans: dict[OutboxItem, _Plan] = {}

    async def prepare(self, live: LiveTable, item: OutboxItem, card: Card) -> tuple[Card | None, int]:
        """The finished card of a public message, and the channel or thread to send it to."""
        if card.finish is None and card.thumbnail is None:
            return card, live.table.channel
        if (plan := self._plans.get(item)) is None:
            held = self._api.permissions(live)
            plan = self._plans[item] = _Plan(live.table.channel, held is None or held.attach_files)
        if card.finish is None:
            # One try: the game must not wait for an ornament.
            with_picture, plan.may_attach = plan.may_attach, False
            plan.tried_thumbnail = with_picture
            return card if with_picture else replace(card, thumbnail=None), plan.channel
        if plan.card is None:
            finished = await asyncio.to_thread(card.finish, card, plan.may_attach)
            if finished and finished.thread and plan.may_use_thread:
                plan.channel = await self._place(live, item, finished.thread)
            plan.card = finished
        return plan.card, plan.channel

    def give_up_one(self, live: LiveTable, item: OutboxItem, refusal: discord.HTTPException) -> bool:
        """After a refusal. False if the message asks for nothing that it could do without."""
        plan = self._plans.get(item)
        if plan is None or plan.card is None:
            return plan is not None and plan.tried_thumbnail
        too_large = refusal.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        if plan.channel != live.table.channel and not too_large:
            plan.channel, plan.may_use_thread = live.table.channel, False
        elif plan.card.files:
            plan.card, plan.may_attach = None, False
        else:
            return False
        return True

    def note_failure(self, live: LiveTable, item: OutboxItem) -> None:
        plan = self._plans.get(item)
        if plan is None:
            return
        plan.failures += 1
        if plan.failures % TRIES:
            return
        if plan.may_use_thread and (plan.card is None or plan.channel != live.table.channel):
            plan.channel, plan.may_use_thread = live.table.channel, False
        else:
            plan.card, plan.may_attach = None, False

    def other_places(self, live: LiveTable, item: OutboxItem, card: Card, place: int) -> list[int]:
        """Where an earlier try may have put the message, since its place is not stored."""
        if card.thread is None:
            return []
        starts = (
            each.message
            for each in live.outbox.items
            if each.entry == item.entry and each.spec.topic == card.thread.under
        )
        threads = (start for start in starts if start and self._api.cached_channel(live.table.guild, start))
        return [other for other in (live.table.channel, *threads) if other != place]

    def forget(self, item: OutboxItem) -> None:
        self._plans.pop(item, None)

    async def _place(self, live: LiveTable, item: OutboxItem, thread: Thread) -> int:
        """Nothing more need be stored: a thread has the id of the message that it starts from."""
        sent = [i for i in live.outbox.items if i.entry == item.entry and i.user is None and i.message]
        if not any(each.spec.topic == thread.under for each in sent):
            return live.table.channel
        last = sent[-1]
        assert last.channel is not None and last.message is not None
        if last.spec.topic != thread.under:
            return last.channel
        return last.message if await self._open(live, last.message, thread.name) else live.table.channel

    def _archive_the_oldest(self, channel: discord.TextChannel) -> None:
        """Otherwise each would stay in the channel's list, and in discord.py's cache, for days."""
        ours = sorted(each.id for each in channel.threads if each.owner_id == channel.guild.me.id)

        async def archive(thread: int) -> None:
            with contextlib.suppress(*FAILURES):
                await self._api.call(Priority.TIDY, lambda: self._api.rest.archive_thread(thread), tries=1)

        old = (thread for thread in ours[: 1 - OPEN_THREADS] if not self._tables.in_channel(thread))
        for thread in islice(old, ARCHIVED_AT_ONCE):
            self._api.tasks.spawn(archive(thread))

    async def _open(self, live: LiveTable, message: int, name: str) -> bool:
        channel = self._api.cached_channel(live.table.guild, live.table.channel)
        held = self._api.permissions(live)
        if not isinstance(channel, discord.TextChannel) or held is None:
            return False
        if not (held.create_public_threads and held.send_messages_in_threads):
            return False
        self._archive_the_oldest(channel)
        start = channel.get_partial_message(message)
        taken = {thread.name for thread in channel.threads}
        names = chain([name], (f"{name} ({number})" for number in count(2)))
        name = next(each for each in names if each not in taken)
        with contextlib.suppress(TimeoutError):
            try:
                async with asyncio.timeout(THREAD_SECONDS):
                    await self._api.limiter.call(
                        Priority.ANNOUNCEMENT, lambda: start.create_thread(name=name)
                    )
            except discord.HTTPException as error:
                if not is_refusal(error):
                    raise
                return error.code == Code.THREAD_EXISTS
            return True
        # A call that empties its bucket has worked long before it returns.
        return channel.get_thread(message) is not None
