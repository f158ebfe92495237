"""After downtime, compares each open ballot in Discord with the reactions stored for it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial, reduce
from math import ceil

import discord

from bot.core.events import Seat
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import Code, retry
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.outbox.editor import Editor
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.discord_ui.views import seats
from bot.discord_ui.voting.seeder import Seeder
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec, OutboxItem
from bot.runtime.voter_input import Reaction, VoterInput

# A reading that has been failing for this long is reported to the table, and goes on regardless.
LONGEST_WAIT_SECONDS = 30
# Ballots take turns, so that the first are done early and thousands are not in memory at once.
READ_AT_ONCE = 100
PAGE = 100
MOST_PAGES = 10

UNREAD = "votes-unread"


@dataclass(slots=True)
class ReadingResult:
    """How a reading ended, in as much as the table may be told of it."""

    known: asyncio.Event = field(default_factory=asyncio.Event)
    failed: bool = False
    asked_again: bool = False

    def give_up(self) -> None:
        self.failed |= not self.known.is_set()
        self.known.set()


class _Reading:
    """What the messages of one ballot show."""

    def __init__(self, messages: list[LiveMessage], voters: list[Seat]) -> None:
        self.messages = messages
        self.live = messages[0].live
        self.ballot = messages[0].item.spec.ballot or ""
        self.before = {seat: self.live.voter_input(seat, self.ballot) for seat in voters}
        self.picks = self.live.inputs.picks.copy()
        # Whether its calls would show that somebody has a ballot, with no other DM read as cover.
        self.secret = False
        self.read: set[int] = set()
        # Options without our own emoji: cleared by a moderator, not withdrawn.
        self.bare: set[int] = set()
        self.seeded: set[int] = set()
        self.reactions: defaultdict[int, set[Reaction]] = defaultdict(set)
        # Reactions that came or went in plain sight during the reading.
        self.witnessed: defaultdict[int, set[Reaction]] = defaultdict(set)

    def follow(
        self, user: int, before: VoterInput, voter_input: VoterInput, *, picked: bool
    ) -> tuple[VoterInput, bool]:
        """The input brought up to date, and whether the voter must be asked again."""
        gone = set(before.reactions) - set(voter_input.reactions)
        known = self.witnessed[user] | gone
        kept = {
            reaction
            for reaction in voter_input.reactions
            if reaction in known or reaction.option not in self.read
        }
        bare = self.bare - {reaction.option for reaction in kept | self.reactions[user]}
        followed, ambiguous = voter_input.wiped(bare).caught_up((self.reactions[user] - known) | kept)
        if not picked and voter_input == reduce(VoterInput.remove, gone, before):
            return followed, ambiguous
        # A choice made during the reading is newer than anything read.
        reactions = sorted(followed.reactions, key=lambda reaction: reaction in voter_input.reactions)
        return VoterInput(tuple(reactions), voter_input.choice), False


class Rereader:
    def __init__(
        self, engine: Engine, api: Api, messages: LiveMessages, editor: Editor, seeder: Seeder
    ) -> None:
        self._engine = engine
        self._api = api
        self._messages = messages
        self._editor = editor
        self._seeder = seeder
        self._readings: dict[LiveTable, list[_Reading]] = {}
        self._turns = asyncio.Semaphore(READ_AT_ONCE)

    def table(self, live: LiveTable, *, only_dms: bool) -> list[ReadingResult]:
        """Read every open ballot. Returns the readings to wait for, which are the same whoever has one."""
        ballots: defaultdict[int | None, defaultdict[str | None, list[LiveMessage]]]
        ballots = defaultdict(lambda: defaultdict(list))
        for message in self._messages.at_table(live):
            if self._messages.options(message):
                ballots[message.item.user][message.item.spec.ballot].append(message)
        in_public = ballots.pop(None, {}).values()
        awaited = [] if only_dms else [self.ballot(messages) for messages in in_public]
        public = live.journal.view(None)
        voting = live.game.voting_time(public) if live.playing else None
        in_dms = voting is not None and voting.by_reaction and live.game.is_played_in_dms(public)
        in_play = live.game.in_play(public) if in_dms else ()
        for occupant in live.table.occupants:
            own = ballots.pop(occupant.user, {}).values()
            readings = [self.ballot(messages, covered=in_dms) for messages in own]
            if in_dms and occupant.is_person:
                awaited += readings
            if occupant.seat in in_play and occupant.is_person:
                # A DM of each living player is read, with a ballot or without.
                spare = ceil(len(in_play) / seats.PER_MESSAGE) - sum(map(len, own))
                sent = (item for item in live.outbox.items if item.user == occupant.user and item.message)
                if spare > 0 and (item := next(sent, None)):
                    awaited.append(outcome := ReadingResult())
                    self._api.chores.spawn(self._read_for_cover(live, item, spare, outcome), first=True)
        return awaited

    def ballot(self, messages: list[LiveMessage], *, covered: bool = False) -> ReadingResult:
        """Whatever the voters do from this call on is newer than what is read."""
        reading, outcome = _Reading(messages, self._messages.voters(messages[0])), ReadingResult()
        reading.secret = messages[0].item.user is not None and not covered
        self._readings.setdefault(reading.live, []).append(reading)
        self._api.chores.spawn(self._catch_up(reading, outcome), first=True)
        return outcome

    def witness(self, message: LiveMessage, user: int, reaction: Reaction) -> None:
        for reading in self._readings.get(message.live, ()):
            if message in reading.messages:
                reading.witnessed[user].add(reaction)

    async def _read_for_cover(
        self, live: LiveTable, item: OutboxItem, times: int, outcome: ReadingResult
    ) -> None:
        assert item.channel is not None and item.message is not None
        fetch = self._api.message(item.channel, item.message).fetch

        async def read() -> None:
            # Like a ballot's, it is dropped once the turn is over.
            if live.playing and live.game.is_played_in_dms(live.journal.view(None)):
                await self._api.limiter.call(Priority.EDIT, fetch)

        try:
            for _ in range(times):
                with contextlib.suppress(discord.HTTPException):
                    await self._retry(read, outcome, secret=True)
        finally:
            outcome.known.set()

    async def _retry(
        self, read: Callable[[], Awaitable[None]], outcome: ReadingResult, *, secret: bool
    ) -> None:
        async def attempt() -> None:
            async with self._turns:
                await read()

        give_up_later = partial(asyncio.get_running_loop().call_later, LONGEST_WAIT_SECONDS, outcome.give_up)
        await retry(attempt, secret=secret, before_wait=give_up_later)

    async def _catch_up(self, reading: _Reading, outcome: ReadingResult) -> None:
        seat = reading.messages[0].item.spec.to
        try:
            refused = False
            for message in reading.messages:
                try:
                    await self._retry(partial(self._read, message, reading), outcome, secret=seat is not None)
                except discord.HTTPException as refusal:
                    refused = True
                    if refusal.code == Code.UNKNOWN_MESSAGE:
                        await self._editor.deleted(message)
            asked_again = await self._follow(reading)
            if seat is None:
                outcome.failed, outcome.asked_again = outcome.failed or refused, asked_again
            elif refused:
                notice = MessageSpec(seat, UNREAD, ballot=reading.ballot)
                await self._engine.change_until_stored(reading.live, lambda draft: draft.post_once(notice))
            # Only now: after a crash, our emoji on a cleared ballot would make its votes look withdrawn.
            for message in reading.messages:
                message.seeded = reading.seeded.intersection(self._messages.options(message))
                message.late_removals.clear()
                self._seeder.touch(message)
        finally:
            outcome.known.set()
            self._readings[reading.live].remove(reading)
            if not self._readings[reading.live]:
                del self._readings[reading.live]

    async def _follow(self, reading: _Reading) -> bool:
        """Returns whether anyone was asked to choose again."""
        live, ballot, engine = reading.live, reading.ballot, self._engine
        changed, unsure = False, {}
        for seat, before in reading.before.items():
            voter_input, user = live.voter_input(seat, ballot), live.table.user_at(seat)
            if before is None or voter_input is None or user is None:
                continue
            picked = live.inputs.picks[ballot, seat] > reading.picks[ballot, seat]
            followed, ambiguous = reading.follow(user, before, voter_input, picked=picked)
            engine.change_vote(live, seat, ballot, partial(_instead, followed))
            changed |= followed != voter_input
            if ambiguous:
                unsure[seat] = "choose-again"
            elif not picked and any(
                reaction in before.reactions and reaction.option != followed.choice
                for reaction in followed.reactions
            ):
                # Had they taken that reaction back and made it again, there would be no trace of it.
                unsure[seat] = "check-your-vote"

        def ask_again(draft: Draft) -> None:
            for seat, topic in unsure.items():
                draft.post(MessageSpec(seat, topic, ballot=ballot))

        if changed or unsure:
            await engine.change_until_stored(live, ask_again)
        return bool(unsure)

    async def _read(self, message: LiveMessage, reading: _Reading) -> None:
        if not (options := self._messages.options(message)):
            return
        fetched = await self._api.limiter.call(
            Priority.EDIT, self._api.message(message.channel, message.id).fetch, secret=reading.secret
        )
        for counted in fetched.reactions:
            option = seats.seat_of(str(counted.emoji))
            if option is None or option not in options:
                continue
            if counted.me:
                reading.seeded.add(option)
            for burst, count in ((False, counted.normal_count - counted.me), (True, counted.burst_count)):
                if count <= 0:
                    continue
                # In a DM only one other person can have reacted.
                owner = message.item.user
                users = [owner] if owner else await self._reactors(message, str(counted.emoji), burst)
                for user in users:
                    reading.reactions[user].add(Reaction(option, burst))
        reading.read.update(options)
        # Nobody can clear the reactions in a DM.
        if message.item.user is None:
            reading.bare.update(set(options) - reading.seeded)

    async def _reactors(self, message: LiveMessage, emoji: str, burst: bool) -> list[int]:
        page = partial(self._api.rest.reactors, message.channel, message.id, emoji, PAGE, burst=burst)
        users: list[int] = []
        for _ in range(MOST_PAGES):
            request = partial(page, after=users[-1] if users else None)
            found = await self._api.limiter.call(Priority.EDIT, request)
            users += found
            if len(found) < PAGE:
                break
        return users


def _instead(voter_input: VoterInput, _: VoterInput) -> VoterInput:
    return voter_input
