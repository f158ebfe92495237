"""After downtime, compares each open ballot in Discord with the reactions stored for it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial, reduce
from math import ceil

import discord

from bot.discord_ui import seats
from bot.discord_ui.editor import Editor
from bot.discord_ui.failures import FAILURES, Code, is_refusal, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.seeder import Seeder
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.draft import Draft
from bot.runtime.hands import Hand, Mark
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Letter, Post

# A reading that has been failing for this long is reported to the table, and goes on regardless.
LONGEST_WAIT_SECONDS = 30
# Ballots take turns, so that the first are done early and thousands are not in memory at once.
READ_AT_ONCE = 100
PAGE = 100
MOST_PAGES = 10

UNREAD = "votes-unread"


@dataclass(slots=True)
class Outcome:
    """How a reading ended, in as much as the table may be told of it."""

    known: asyncio.Event = field(default_factory=asyncio.Event)
    failed: bool = False
    asked_again: bool = False

    def give_up(self) -> None:
        self.failed |= not self.known.is_set()
        self.known.set()


class _Reading:
    """What the messages of one ballot show."""

    def __init__(self, wire: Wire, messages: list[Shown]) -> None:
        self.messages = messages
        self.live = messages[0].live
        self.ballot = messages[0].post.letter.ballot or ""
        self.before = {seat: self.live.hand(seat, self.ballot) for seat in wire.voters(messages[0])}
        self.picks = self.live.hands.picks.copy()
        self.read: set[int] = set()
        # Options without our own emoji: cleared by a moderator, not withdrawn.
        self.bare: set[int] = set()
        self.seeded: set[int] = set()
        self.marks: defaultdict[int, set[Mark]] = defaultdict(set)
        # Reactions that came or went in plain sight during the reading.
        self.witnessed: defaultdict[int, set[Mark]] = defaultdict(set)

    def follow(self, user: int, before: Hand, hand: Hand, *, picked: bool) -> tuple[Hand, bool]:
        """The hand brought up to date, and whether the voter must be asked again."""
        gone = set(before.marks) - set(hand.marks)
        known = self.witnessed[user] | gone
        kept = {mark for mark in hand.marks if mark in known or mark.option not in self.read}
        bare = self.bare - {mark.option for mark in kept | self.marks[user]}
        followed, ambiguous = hand.wiped(bare).caught_up((self.marks[user] - known) | kept)
        if not picked and hand == reduce(Hand.remove, gone, before):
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

    def table(self, live: LiveTable, *, only_dms: bool) -> list[Outcome]:
        """Read every open ballot. Returns the readings to wait for, which are the same whoever has one."""
        ballots: defaultdict[int | None, defaultdict[str | None, list[Shown]]]
        ballots = defaultdict(lambda: defaultdict(list))
        for shown in self._wire.shown_at(live):
            if self._wire.options(shown):
                ballots[shown.post.user][shown.post.letter.ballot].append(shown)
        in_public = ballots.pop(None, {}).values()
        awaited = [] if only_dms else [self.ballot(messages) for messages in in_public]
        public = live.journal.view(None)
        voting = live.game.voting_time(public) if live.playing else None
        in_dms = voting is not None and voting.by_reaction and live.game.is_played_in_dms(public)
        in_play = live.game.in_play(public) if in_dms else ()
        for sitter in live.table.sitters:
            own = ballots.pop(sitter.user, {}).values()
            readings = [self.ballot(messages) for messages in own]
            if in_dms and sitter.is_person:
                awaited += readings
            if sitter.seat in in_play and sitter.is_person:
                # A DM of each living player is read, with a ballot or without.
                spare = ceil(len(in_play) / seats.PER_MESSAGE) - sum(map(len, own))
                sent = (post for post in live.outbox.posts if post.user == sitter.user and post.message)
                if spare > 0 and (post := next(sent, None)):
                    awaited.append(outcome := Outcome())
                    self._wire.tasks.spawn(self._read_for_cover(live, post, spare, outcome))
        return awaited

    def ballot(self, messages: list[Shown]) -> Outcome:
        """Whatever the voters do from this call on is newer than what is read."""
        reading, outcome = _Reading(self._wire, messages), Outcome()
        self._readings.setdefault(reading.live, []).append(reading)
        self._wire.tasks.spawn(self._catch_up(reading, outcome))
        return outcome

    def witness(self, shown: Shown, user: int, mark: Mark) -> None:
        for reading in self._readings.get(shown.live, ()):
            if shown in reading.messages:
                reading.witnessed[user].add(mark)

    async def _read_for_cover(self, live: LiveTable, post: Post, times: int, outcome: Outcome) -> None:
        assert post.channel is not None and post.message is not None
        fetch = self._wire.message(post.channel, post.message).fetch

        async def read() -> None:
            # Like a ballot's, it is dropped once the turn is over.
            if live.playing and live.game.is_played_in_dms(live.journal.view(None)):
                await self._wire.gate.call(Priority.EDIT, fetch)

        try:
            for _ in range(times):
                with contextlib.suppress(discord.HTTPException):
                    await self._persist(read, outcome, secret=True)
        finally:
            outcome.known.set()

    async def _persist(self, read: Callable[[], Awaitable[None]], outcome: Outcome, *, secret: bool) -> None:
        async def attempt() -> None:
            try:
                async with self._turns:
                    await read()
            except FAILURES as error:
                if not is_refusal(error):
                    asyncio.get_running_loop().call_later(LONGEST_WAIT_SECONDS, outcome.give_up)
                raise

        await persist(attempt, secret=secret)

    async def _catch_up(self, reading: _Reading, outcome: Outcome) -> None:
        seat = reading.messages[0].post.letter.to
        try:
            refused = False
            for shown in reading.messages:
                try:
                    await self._persist(partial(self._read, shown, reading), outcome, secret=seat is not None)
                except discord.HTTPException as refusal:
                    refused = True
                    if refusal.code == Code.UNKNOWN_MESSAGE:
                        await self._editor.deleted(shown)
            asked_again = await self._follow(reading)
            if seat is None:
                outcome.failed, outcome.asked_again = outcome.failed or refused, asked_again
            elif refused:
                notice = Letter(seat, UNREAD, ballot=reading.ballot)
                await self._wire.engine.insist(reading.live, lambda draft: draft.post_once(notice))
            # Only now: after a crash, our emoji on a cleared ballot would make its votes look withdrawn.
            for shown in reading.messages:
                shown.seeded = reading.seeded.intersection(self._wire.options(shown))
                shown.late_removals.clear()
                self._seeder.touch(shown)
        finally:
            outcome.known.set()
            self._readings[reading.live].remove(reading)
            if not self._readings[reading.live]:
                del self._readings[reading.live]

    async def _follow(self, reading: _Reading) -> bool:
        """Returns whether anyone was asked to choose again."""
        live, ballot, engine = reading.live, reading.ballot, self._wire.engine
        changed, unsure = False, {}
        for seat, before in reading.before.items():
            hand, user = live.hand(seat, ballot), live.table.user_at(seat)
            if before is None or hand is None or user is None:
                continue
            picked = live.hands.picks[ballot, seat] > reading.picks[ballot, seat]
            followed, ambiguous = reading.follow(user, before, hand, picked=picked)
            engine.gesture(live, seat, ballot, partial(_instead, followed))
            changed |= followed != hand
            if ambiguous:
                unsure[seat] = "choose-again"
            elif not picked and any(
                mark in before.marks and mark.option != followed.choice for mark in followed.marks
            ):
                # Had they taken that reaction back and made it again, there would be no trace of it.
                unsure[seat] = "check-your-vote"

        def ask_again(draft: Draft) -> None:
            for seat, topic in unsure.items():
                draft.post(Letter(seat, topic, ballot=ballot))

        if changed or unsure:
            await engine.insist(live, ask_again)
        return bool(unsure)

    async def _read(self, shown: Shown, reading: _Reading) -> None:
        if not (options := self._wire.options(shown)):
            return
        message = await self._wire.gate.call(Priority.EDIT, self._wire.message(shown.channel, shown.id).fetch)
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
