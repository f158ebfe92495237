"""Puts a ballot's emoji up, and takes away reactions that no longer mean anything."""

import contextlib
import math
from functools import partial
from typing import NamedTuple

import discord

from bot.discord_ui import seats
from bot.discord_ui.failures import FAILURES, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.live import LiveTable
from bot.runtime.tasks import Lanes

# Reactions of the dead that may wait for removal in one channel. More are left standing.
HINTS_LIMIT = 40
REMOVAL_TRIES = 4


class Hint(NamedTuple):
    message: int
    emoji: discord.PartialEmoji
    user: int


class Seeder:
    """Additions and removals share one rate limit in a channel, so they share one lane."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._lanes = Lanes(wire.tasks, self._work)
        self._hints: dict[int, dict[Hint, None]] = {}

    def touch(self, shown: Shown) -> None:
        if shown.post.letter.ballot:
            self._lanes.kick(shown.channel)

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
        await self._remove(self._wire.message(channel, hint.message), hint.emoji, hint.user)
        return True

    async def _seed(self, channel: int) -> bool:
        for shown in self._wire.shown_in(channel):
            if shown.seeded is None:
                continue
            options = self._wire.options(shown)
            if wanted := next((option for option in options if option not in shown.seeded), None):
                shown.seeded.add(wanted)
                try:
                    await persist(partial(self._add, shown, wanted), secret=shown.post.user is not None)
                except discord.HTTPException:
                    # The rest would fail too, and the panel's menu still works.
                    shown.seeded.update(options)
                return True
        return False

    async def _add(self, shown: Shown, option: int) -> None:
        async def add() -> None:
            # The ballot may have closed during the wait for a turn.
            if option in self._wire.options(shown):
                await self._wire.message(shown.channel, shown.id).add_reaction(seats.emoji(option))

        if option in self._wire.options(shown):
            await self._wire.gate.call(Priority.SEED, add)

    async def _tidy(self, channel: int) -> bool:
        for shown in self._wire.shown_in(channel):
            # After an outage, a reaction that we hold to be superseded may have been made anew.
            if shown.post.user is not None or shown.live.provisional or not self._may_remove(shown.live):
                continue
            superseded = self._superseded(shown)
            shown.tidied &= superseded
            if untried := superseded - shown.tidied:
                user, option = min(untried)
                shown.tidied.add((user, option))
                shown.removing = user, option
                shown.late_removals[user, option] = math.inf
                if not await self._remove(self._wire.message(channel, shown.id), seats.emoji(option), user):
                    shown.late_removals.pop((user, option), None)
                shown.removing = None
                return True
        return False

    def _superseded(self, shown: Shown) -> set[tuple[int, int]]:
        live, options = shown.live, self._wire.options(shown)
        found = set()
        for (ballot, seat), marks in live.hands.stored.items():
            if ballot != shown.post.letter.ballot or live.hands.waiting((ballot, seat)):
                continue
            hand, user = live.hand(seat, ballot), live.table.user_at(seat)
            if hand and user:
                # Discord offers no way to remove one person's super reaction.
                found |= {(user, m.option) for m in marks if m.option != hand.choice and not m.burst}
        return {(user, option) for user, option in found if option in options}

    def _may_remove(self, live: LiveTable) -> bool:
        held = self._wire.permissions(live)
        return held is not None and held.manage_messages

    async def _remove(
        self, message: discord.PartialMessage, emoji: discord.PartialEmoji | str, user: int
    ) -> bool:
        request = partial(message.remove_reaction, emoji, discord.Object(user))
        with contextlib.suppress(*FAILURES):
            await persist(
                lambda: self._wire.gate.call(Priority.TIDY, request, rises_to=Priority.OVERDUE), REMOVAL_TRIES
            )
            return True
        return False
