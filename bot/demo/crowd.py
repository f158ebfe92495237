"""Scripted people, who read their messages and tap reactions like anyone else."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bot.demo.world import Message, Person, Refused, World
from bot.text.icons import STAND_INS

# Messages sent this close together are one long ballot, and people vote on its first part.
SAME_BALLOT_SECONDS = 8
READING_SECONDS = 4
THINKING_SECONDS = 5
FOLLOWS_THE_CROWD = 0.7
# How the message begins that tells a player that they are out.
OUT = ("💀", *(icons["💀"] for icons in STAND_INS.values()))


class Crowd:
    def __init__(self, world: World, channel: int, people: Sequence[Person], rng: Random) -> None:
        self._world = world
        self._channel = channel
        self._people = people
        self._rng = rng
        self._last_ballot: dict[int, Message] = {}
        self._seen: set[int] = set()
        self._dead: set[int] = set()
        world.listeners.append(self._hear)

    def _hear(self, event: str, payload: dict[str, object]) -> None:
        if event not in ("MESSAGE_CREATE", "MESSAGE_REACTION_ADD"):
            return
        channel, identity = (
            int(str(payload.get(key) or payload["id"])) for key in ("channel_id", "message_id")
        )
        if event == "MESSAGE_CREATE":
            if self._world.snapshot(channel, identity).text.startswith(OUT):
                self._dead.add(channel)
        elif identity not in self._seen:
            self._seen.add(identity)
            self._notice_ballot(self._world.snapshot(channel, identity))

    def _notice_ballot(self, ballot: Message) -> None:
        previous = self._last_ballot.get(ballot.channel_id)
        if previous and ballot.at - previous.at < SAME_BALLOT_SECONDS:
            return
        self._last_ballot[ballot.channel_id] = ballot
        public = ballot.channel_id == self._channel
        for person in self._people:
            if person.dm not in self._dead and (public or person.dm == ballot.channel_id):
                delay = READING_SECONDS + self._rng.uniform(0, THINKING_SECONDS if public else 1)
                asyncio.get_running_loop().call_later(delay, self._vote, person, ballot, public)

    def _vote(self, person: Person, ballot: Message, public: bool) -> None:
        ballot = self._world.snapshot(ballot.channel_id, ballot.id)
        candidates = [
            line
            for line in ballot.text.splitlines()
            if line[:1] in ballot.reactions and line[2:].partition(" · ")[0] != person.name
        ]
        backed = [line for line in candidates if "**" in line]
        follows = backed and (not public or self._rng.random() < FOLLOWS_THE_CROWD)
        if candidates:
            with suppress(Refused):
                person.react(ballot, self._rng.choice(backed if follows else candidates)[0])
