"""People who play game after game, going only by what their messages show."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from benchmarks.speed import habits
from benchmarks.speed.room import Room, candidates, choose, has_controls, tally
from bot.demo.world import Message, Observation, Person
from bot.discord_ui.views import seats
from bot.games.mafiani.state import Question

JOINS_APART_SECONDS = 2
ENDING = re.compile(r"The town wins\.|The mafia win\.")
_BALLOT = re.compile(r"(?:Night|Day) \d+\. (?:Who will|Who do|Who should|Run-off)")


@dataclass
class Evening:
    """What all the tables share. Each wait is kept with the moment at which it began."""

    tasks: asyncio.TaskGroup
    rng: Random = field(default_factory=lambda: Random(1))
    rematches: bool = True
    playing: set[Room] = field(default_factory=set)
    finished: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
    tallies: list[tuple[float, float]] = field(default_factory=list)
    seedings: list[tuple[float, float]] = field(default_factory=list)
    # For each ballot, until it showed a control for every candidate: an emoji, a button or a menu's entry.
    readiness: list[tuple[float, float]] = field(default_factory=list)
    # For each of the town's votes, whether the voter's emoji was not up.
    detours: list[tuple[float, float]] = field(default_factory=list)
    # For each of the town's votes, whether it came too late, on a ballot that still looked open.
    too_late: list[tuple[float, float]] = field(default_factory=list)


class Regulars:
    def __init__(self, room: Room, evening: Evening) -> None:
        self._room, self._evening = room, evening
        self._alive: list[int] = []
        room.watchers.append(self._notice)

    async def start(self, after: float = 0) -> None:
        room, evening = self._room, self._evening
        await asyncio.sleep(after)
        lobby = await room.open_lobby()
        if isinstance(lobby, str):
            evening.refusals[lobby] += 1
            return
        evening.playing.add(room)
        await room.join(lobby, JOINS_APART_SECONDS)
        await room.deal(lobby)

    def _notice(self, seen: Observation) -> None:
        room, evening, message = self._room, self._evening, seen.message
        if seen.kind != "create" or message is None or message.ephemeral or not message.payload["embeds"]:
            return
        title = _BALLOT.search(message.payload["embeds"][0].get("title") or "")
        if title and self._is_open(message):
            self._plan(message, title[0])
        elif seen.channel_id == room.channel and room in evening.playing and ENDING.search(message.text):
            evening.playing.remove(room)
            evening.finished += 1
            if evening.rematches:
                evening.tasks.create_task(self.start(after=10))

    def _is_open(self, ballot: Message) -> bool:
        return "⏳" in self._room.fresh(ballot).text

    def _plan(self, ballot: Message, title: str) -> None:
        room, evening, options = self._room, self._evening, candidates(ballot)
        if title.startswith("Night"):
            question = Question.KILL if "Who will" in title else Question.ASK
            voters = [seat for seat, person in enumerate(room.people, 1) if person.dm == ballot.channel_id]
        else:
            question = Question.RUNOFF if "Run-off" in title else Question.EXECUTE
            if question is Question.EXECUTE:
                self._alive = options
            voters = self._alive or options
            if "Tap an emoji" in ballot.text:
                evening.tasks.create_task(self._time_emoji(ballot, len(options), evening.seedings))
        if has_controls(ballot):
            evening.readiness.append((ballot.at, 0))
        else:
            evening.tasks.create_task(self._time_emoji(ballot, len(options), evening.readiness))
        seconds = int(re.findall(r"<t:(\d+):R>", ballot.text)[0]) - ballot.at
        for vote in habits.votes(question, voters, options, seconds, f"{room.guild}{title}", evening.rng):
            evening.tasks.create_task(self._vote(ballot, room.people[vote.voter - 1], vote))

    async def _time_emoji(self, ballot: Message, count: int, waits: list[tuple[float, float]]) -> None:
        """A ballot that closes without all its emoji counts with the time that it was open."""
        room = self._room
        await room.until(lambda: len(room.seeded[ballot.id]) == count or not self._is_open(ballot), 3600)
        waits.append((ballot.at, room.world.now() - ballot.at))

    async def _vote(self, ballot: Message, voter: Person, vote: habits.Vote) -> None:
        room, evening = self._room, self._evening
        await asyncio.sleep(vote.after)
        if not self._is_open(ballot) or ballot.id not in room.messages[ballot.channel_id]:
            return
        if ballot.channel_id == room.channel and not voter.can_speak(room.channel):
            return
        emoji, now = seats.emoji(vote.target), room.world.now()
        # Whoever sees their emoji taps it, which costs the bot the most.
        reply, detour = None, emoji not in room.seeded[ballot.id]
        if detour:
            reply = choose(voter, room.fresh(ballot), vote.target)
            reply = reply or await room.pick_on_panel(voter, ballot, vote.target)
        else:
            voter.react(ballot, emoji)
        if ballot.channel_id != room.channel:
            return
        evening.detours.append((now, detour))

        def shown() -> bool:
            return voter.name in tally(room.fresh(ballot))

        def refused() -> bool:
            return reply is not None and "That ballot is closed" in reply.text

        await room.until(lambda: shown() or refused() or not self._is_open(ballot), 3600)
        evening.too_late.append((now, not shown()))
        if shown():
            evening.tallies.append((now, room.world.now() - now))
