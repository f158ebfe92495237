"""After downtime, compares each open ballot in Discord with the reactions stored for it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Callable
from functools import partial, reduce

import discord

from bot.discord_ui import seats
from bot.discord_ui.editor import Editor
from bot.discord_ui.failures import Code, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.seeder import Seeder
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.draft import Draft
from bot.runtime.hands import Hand, Mark
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Letter

# No clock waits longer than this for a reading, which goes on regardless.
LONGEST_WAIT_SECONDS = 30
# Public ballots take turns, so that the first are done early and thousands are not in memory at once.
READ_AT_ONCE = 100
PAGE = 100
MOST_PAGES = 10


class _Reading:
    """What the messages of one ballot show."""

    def __init__(self, wire: Wire, messages: list[Shown]) -> None:
        self.messages = messages
        self.live = messages[0].live
        self.ballot = messages[0].post.letter.ballot or ""
        self.before = {seat: self.live.hand(seat, self.ballot) for seat in wire.voters(messages[0])}
        self.read: set[int] = set()
        # Options without our own emoji: cleared by a moderator, not withdrawn.
        self.bare: set[int] = set()
        self.seeded: set[int] = set()
        self.marks: defaultdict[int, set[Mark]] = defaultdict(set)
        # Reactions that came or went in plain sight during the reading.
        self.witnessed: defaultdict[int, set[Mark]] = defaultdict(set)

    def follow(self, user: int, before: Hand, hand: Hand) -> tuple[Hand, bool]:
        """The hand brought up to date, and whether the voter must be asked again."""
        gone = set(before.marks) - set(hand.marks)
        known = self.witnessed[user] | gone
        kept = {mark for mark in hand.marks if mark in known or mark.option not in self.read}
        bare = self.bare - {mark.option for mark in kept | self.marks[user]}
        followed, ambiguous = hand.wiped(bare).caught_up((self.marks[user] - known) | kept)
        if hand == reduce(Hand.remove, gone, before):
            return followed, ambiguous
        # A choice made during the reading is newer than anything read.
        marks = sorted(followed.marks, key=lambda mark: mark in hand.marks)
        return Hand(tuple(marks), hand.choice), False


class Rereader:
    def __init__(self, wire: Wire, editor: Editor, seeder: Seeder) -> None:
        self._wire = wire
        self._editor = editor
        self._seeder = seeder
        self._readings: dict[LiveTable, list[_Reading]] = {}
        self._turns = asyncio.Semaphore(READ_AT_ONCE)

    def table(self, live: LiveTable, then: Callable[[], None]) -> None:
        """Calls back once the public ballots are read. To wait for a secret one would show that it exists."""
        readings = {key: self.ballot(messages) for key, messages in self._ballots(live).items()}
        public = [done for (_, user), done in readings.items() if user is None]
        self._wire.tasks.spawn(_after(public, then))

    def in_dms(self, live: LiveTable) -> None:
        for (_, user), messages in self._ballots(live).items():
            if user is not None:
                self.ballot(messages)

    def _ballots(self, live: LiveTable) -> dict[tuple[str | None, int | None], list[Shown]]:
        ballots = defaultdict(list)
        for shown in self._wire.shown_at(live):
            if self._wire.options(shown):
                ballots[shown.post.letter.ballot, shown.post.user].append(shown)
        return ballots

    def ballot(self, messages: list[Shown]) -> asyncio.Event:
        """Whatever the voters do from this call on is newer than what is read."""
        reading, done = _Reading(self._wire, messages), asyncio.Event()
        self._readings.setdefault(reading.live, []).append(reading)
        self._wire.tasks.spawn(self._catch_up(reading, done))
        return done

    def witness(self, shown: Shown, user: int, mark: Mark) -> None:
        for reading in self._readings.get(shown.live, ()):
            if shown in reading.messages:
                reading.witnessed[user].add(mark)

    async def _catch_up(self, reading: _Reading, done: asyncio.Event) -> None:
        try:
            for shown in reading.messages:
                read = partial(self._read_in_turn, shown, reading)
                try:
                    await persist(read, secret=shown.post.user is not None)
                except discord.HTTPException as refusal:
                    if refusal.code == Code.UNKNOWN_MESSAGE:
                        await self._editor.deleted(shown)
            await self._follow(reading)
            # Only now: after a crash, our emoji on a cleared ballot would make its votes look withdrawn.
            for shown in reading.messages:
                shown.seeded = reading.seeded.intersection(self._wire.options(shown))
                self._seeder.touch(shown)
        finally:
            done.set()
            self._readings[reading.live].remove(reading)
            if not self._readings[reading.live]:
                del self._readings[reading.live]

    async def _follow(self, reading: _Reading) -> None:
        live, ballot, engine = reading.live, reading.ballot, self._wire.engine
        changed, unsure = False, []
        for seat, before in reading.before.items():
            hand, user = live.hand(seat, ballot), live.table.user_at(seat)
            if before is None or hand is None or user is None:
                continue
            followed, ambiguous = reading.follow(user, before, hand)
            engine.gesture(live, seat, ballot, partial(_instead, followed))
            changed |= followed != hand
            if ambiguous:
                unsure.append(seat)

        def ask_again(draft: Draft) -> None:
            for seat in unsure:
                draft.post(Letter(seat, "choose-again", ballot=ballot))

        if changed:
            await engine.insist(live, ask_again)

    async def _read_in_turn(self, shown: Shown, reading: _Reading) -> None:
        async with contextlib.nullcontext() if shown.post.user else self._turns:
            await self._read(shown, reading)

    async def _read(self, shown: Shown, reading: _Reading) -> None:
        if not (options := self._wire.options(shown)):
            return
        priority = Priority.SECRET if shown.post.user else Priority.EDIT
        message = await self._wire.gate.call(priority, self._wire.message(shown.channel, shown.id).fetch)
        for reaction in message.reactions:
            option = seats.seat_of(str(reaction.emoji))
            if option is None or option not in options:
                continue
            if reaction.me:
                reading.seeded.add(option)
            for burst, count in ((False, reaction.normal_count - reaction.me), (True, reaction.burst_count)):
                if count <= 0:
                    continue
                # In a DM only one other person can have reacted.
                owner = shown.post.user
                users = [owner] if owner else await self._reactors(shown, str(reaction.emoji), burst)
                for user in users:
                    reading.marks[user].add(Mark(option, burst))
        reading.read.update(options)
        # Nobody can clear the reactions in a DM.
        if shown.post.user is None:
            reading.bare.update(set(options) - reading.seeded)

    async def _reactors(self, shown: Shown, emoji: str, burst: bool) -> list[int]:
        """Not `Reaction.users`, which asks until a page is empty, and so makes calls that nothing paces."""
        kind = discord.ReactionType.burst if burst else discord.ReactionType.normal
        page = partial(self._wire.client.http.get_reaction_users, shown.channel, shown.id, emoji, PAGE)
        users: list[int] = []
        for _ in range(MOST_PAGES):
            request = partial(page, after=users[-1] if users else None, type=kind.value)
            found = await self._wire.gate.call(Priority.EDIT, request)
            users += [int(user["id"]) for user in found]
            if len(found) < PAGE:
                break
        return users


def _instead(hand: Hand, _: Hand) -> Hand:
    return hand


async def _after(readings: list[asyncio.Event], then: Callable[[], None]) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            for done in readings:
                await done.wait()
    then()
