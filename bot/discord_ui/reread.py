"""After downtime, compares each open ballot in Discord with the reactions stored for it."""

import asyncio
from collections import defaultdict
from functools import partial

import discord

from bot.core.events import Seat
from bot.discord_ui import seats
from bot.discord_ui.editor import Editor
from bot.discord_ui.failures import FAILURES, Code, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.seeder import Seeder
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.hands import Hand, Mark
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Letter

TRIES = 5


class _Reading:
    """What the messages of one ballot show."""

    def __init__(self) -> None:
        self.read: set[int] = set()
        # Options with no reaction at all, not even ours: cleared by a moderator, not withdrawn.
        self.bare: set[int] = set()
        self.marks: defaultdict[int, set[Mark]] = defaultdict(set)


class Rereader:
    def __init__(self, wire: Wire, editor: Editor, seeder: Seeder) -> None:
        self._wire = wire
        self._editor = editor
        self._seeder = seeder

    async def table(self, live: LiveTable, *, public: bool) -> None:
        ballots = defaultdict(list)
        for shown in self._wire.shown_at(live):
            if (shown.post.user is None) == public and self._wire.options(shown):
                ballots[shown.post.letter.ballot, shown.post.user].append(shown)
        await asyncio.gather(*map(self.ballot, ballots.values()))

    async def ballot(self, messages: list[Shown]) -> None:
        live, ballot = messages[0].live, messages[0].post.letter.ballot
        assert ballot is not None
        before = {seat: live.hand(seat, ballot) for seat in self._wire.voters(messages[0])}
        reading = _Reading()
        for shown in messages:
            try:
                await persist(partial(self._read, shown, reading), TRIES, secret=shown.post.user is not None)
            except FAILURES as error:
                if isinstance(error, discord.HTTPException) and error.code == Code.UNKNOWN_MESSAGE:
                    await self._editor.deleted(shown)
                shown.seeded = set()
            self._seeder.touch(shown)
        for seat, hand in before.items():
            now = live.hand(seat, ballot)
            # A choice made while we were reading is newer than anything we read.
            if hand is not None and now is not None and now.choice == hand.choice:
                await self._follow(live, seat, ballot, now, hand, reading)

    async def _follow(
        self, live: LiveTable, seat: Seat, ballot: str, hand: Hand, before: Hand, reading: _Reading
    ) -> None:
        seen = reading.marks[live.table.user_at(seat) or 0] - (set(before.marks) - set(hand.marks))
        unread = {mark for mark in hand.marks if mark.option not in reading.read}
        hand, ambiguous = hand.wiped(reading.bare).caught_up(seen | unread)
        self._wire.engine.gesture(live, seat, ballot, lambda _: hand)
        if ambiguous:
            letter = Letter(seat, "choose-again", ballot=ballot)
            await self._wire.engine.change(live, lambda draft: draft.post(letter))

    async def _read(self, shown: Shown, reading: _Reading) -> None:
        options = self._wire.options(shown)
        priority = Priority.SECRET if shown.post.user else Priority.EDIT
        message = await self._wire.gate.call(priority, self._wire.message(shown.channel, shown.id).fetch)
        seeded, present = set(), set()
        for reaction in message.reactions:
            option = seats.seat_of(str(reaction.emoji))
            if option is None or option not in options:
                continue
            present.add(option)
            if reaction.me:
                seeded.add(option)
            for burst, count in ((False, reaction.normal_count - reaction.me), (True, reaction.burst_count)):
                if count <= 0:
                    continue
                # In a DM only one other person can have reacted.
                users = [shown.post.user] if shown.post.user else await self._reactors(reaction, burst)
                for user in users:
                    reading.marks[user].add(Mark(option, burst))
        shown.seeded = seeded
        reading.read.update(options)
        reading.bare.update(set(options) - present)

    async def _reactors(self, reaction: discord.Reaction, burst: bool) -> list[int]:
        async def read() -> list[int]:
            kind = discord.ReactionType.burst if burst else discord.ReactionType.normal
            return [user.id async for user in reaction.users(limit=1000, type=kind)]

        return await self._wire.gate.call(Priority.EDIT, read)
