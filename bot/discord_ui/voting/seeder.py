"""Puts a ballot's emoji up, and takes away reactions that no longer mean anything."""

import contextlib
import math
from functools import partial
from typing import NamedTuple

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES, retry
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.discord_ui.views import seats
from bot.runtime.background.tasks import Lanes
from bot.runtime.live import LiveTable

# Reactions of the dead that may wait for removal in one channel. More are left standing.
HINTS_LIMIT = 40
REMOVAL_TRIES = 4


class Hint(NamedTuple):
    message: int
    emoji: discord.PartialEmoji
    user: int


class Seeder:
    """Additions and removals share one rate limit in a channel, so they share one lane."""

    def __init__(self, api: Api, messages: LiveMessages) -> None:
        self._api = api
        self._messages = messages
        self._lanes = Lanes(api.chores, self._work)
        self._hints: dict[int, dict[Hint, None]] = {}

    def touch(self, message: LiveMessage) -> None:
        if message.item.spec.ballot:
            self._lanes.kick(message.channel)

    def remove_hint(self, live: LiveTable, hint: Hint) -> None:
        channel = live.table.channel
        if self._may_remove(live) and len(self._hints.get(channel, ())) < HINTS_LIMIT:
            self._hints.setdefault(channel, {})[hint] = None
            self._lanes.kick(channel)

    async def _work(self, channel: int) -> None:
        busy = True
        while busy:
            # In turns, or a dead player who keeps reacting would keep the emoji off the ballot.
            busy = await self._unhint(channel)
            busy |= await self._seed(channel) or await self._tidy(channel)

    async def _unhint(self, channel: int) -> bool:
        hints = self._hints.get(channel)
        if not hints:
            self._hints.pop(channel, None)
            return False
        hint = next(iter(hints))
        del hints[hint]
        await self._remove(self._api.message(channel, hint.message), hint.emoji, hint.user)
        return True

    async def _seed(self, channel: int) -> bool:
        for message in self._messages.in_channel(channel):
            # A secret ballot has its names on buttons or in a menu, which must do on a busy bot.
            if message.seeded is None or (message.busy and message.item.spec.to is not None):
                continue
            options = self._messages.options(message)
            if wanted := next((option for option in options if option not in message.seeded), None):
                message.seeded.add(wanted)
                try:
                    await retry(partial(self._add, message, wanted), secret=message.item.user is not None)
                except discord.HTTPException:
                    # The rest would fail too, and the panel's menu still works.
                    message.seeded.update(options)
                return True
        return False

    async def _add(self, message: LiveMessage, option: int) -> None:
        async def add() -> None:
            # The ballot may have closed during the wait for a turn.
            if option in self._messages.options(message):
                await self._api.message(message.channel, message.id).add_reaction(seats.emoji(option))

        if option in self._messages.options(message):
            await self._api.limiter.call(Priority.SEED, add, secret=message.item.user is not None)

    async def _tidy(self, channel: int) -> bool:
        for message in self._messages.in_channel(channel):
            # After an outage, a reaction that we hold to be superseded may have been made anew.
            if (
                message.item.user is not None
                or message.live.provisional
                or not self._may_remove(message.live)
            ):
                continue
            superseded = self._superseded(message)
            message.tidied &= superseded
            if untried := superseded - message.tidied:
                user, option = min(untried)
                message.tidied.add((user, option))
                message.removing = user, option
                message.late_removals[user, option] = math.inf
                if not await self._remove(self._api.message(channel, message.id), seats.emoji(option), user):
                    message.late_removals.pop((user, option), None)
                message.removing = None
                return True
        return False

    def _superseded(self, message: LiveMessage) -> set[tuple[int, int]]:
        live, options = message.live, self._messages.options(message)
        found = set()
        for (ballot, seat), votes in live.inputs.stored.items():
            if ballot != message.item.spec.ballot or live.inputs.waiting((ballot, seat)):
                continue
            voter_input, user = live.voter_input(seat, ballot), live.table.user_at(seat)
            if voter_input and user:
                # Discord offers no way to remove one person's super reaction.
                found |= {(user, r.option) for r in votes if r.option != voter_input.choice and not r.burst}
        return {(user, option) for user, option in found if option in options}

    def _may_remove(self, live: LiveTable) -> bool:
        held = self._api.permissions(live)
        return held is not None and held.manage_messages

    async def _remove(
        self, message: discord.PartialMessage, emoji: discord.PartialEmoji | str, user: int
    ) -> bool:
        request = partial(message.remove_reaction, emoji, discord.Object(user))
        with contextlib.suppress(*FAILURES):
            await self._api.call(Priority.TIDY, request, rises_to=Priority.OVERDUE, tries=REMOVAL_TRIES)
            return True
        return False
