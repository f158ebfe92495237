"""Can a stopwatch tell what became of Cattani? Times his turn from the channel, on the wire, in real time.

The bot runs in a process of its own, against the local Discord with rate limits and latency.
"""

import argparse
import asyncio
import math
import statistics
import sys
import tempfile
from enum import StrEnum

from bot.demo.server import LocalDiscord
from bot.demo.world import Message, Person, World
from bot.discord_ui import seats
from bot.discord_ui.permissions import INVITE
from tests.wire.process import environment, running, until

ROUND_TRIP_SECONDS = 0.05
LIMIT_MILLISECONDS = 50
TABLES_FOR_EACH = 3
PLAYERS = 4
# As short as a channel's five messages in five seconds allow.
RULES = {"deal": 3, "cattani": 2, "mafia": 2, "day": 4, "grace": 2}


class Fate(StrEnum):
    ANSWERING = "answering at once"
    SILENT = "silent"
    UNREACHABLE = "unreachable by DM"
    DEAD = "dead"


class Table:
    def __init__(self, world: World, fate: Fate) -> None:
        self.world, self.fate = world, fate
        guild = world.add_guild("Palermo", INVITE.value)
        self.channel = world.add_channel(guild, "game")
        self.people = [world.add_person(guild, f"Player{number}") for number in range(PLAYERS)]
        self._messages: dict[int, list[Message]] = {}
        self._read = 0

    def find(self, words: str, person: Person | None = None) -> list[Message]:
        """From the history, as first sent: asking the world afresh would slow the server that is timed."""
        for seen in self.world.history[self._read :]:
            if seen.kind == "create" and seen.message and seen.owner_id is None:
                self._messages.setdefault(seen.channel_id, []).append(seen.message)
        self._read = len(self.world.history)
        return [m for m in self._messages.get(person.dm if person else self.channel, ()) if words in m.text]

    async def sees(self, words: str, person: Person | None = None) -> Message:
        return (await until(lambda: self.find(words, person)))[0]

    def emoji(self, person: Person) -> str:
        return seats.emoji(self.people.index(person) + 1)

    async def lobby_shows(self, lobby: Message, words: str) -> None:
        await until(lambda: words in self.world.snapshot(self.channel, lobby.id).text)

    async def deal(self) -> None:
        host, *guests = self.people
        host.slash(self.channel, "mafiani new")
        lobby = await self.sees("Players: 1")
        for count, guest in enumerate(guests, 2):
            guest.click(lobby, "Join")
            await self.lobby_shows(lobby, f"Players: {count}")
        host.click(lobby, "Start")

    async def play(self, nights: int) -> list[float]:
        """The lengths of his turn in milliseconds, from the second night on: on the first he always lives."""
        roles = {(await self.sees("Your role", person)).text: person for person in self.people}
        cattani, mafioso, citizen = (
            next(person for card, person in roles.items() if f"role: {role}" in card)
            for role in ("Cattani", "Mafioso", "Citizen")
        )
        victim = cattani if self.fate is Fate.DEAD else citizen
        mafioso.react(await self.sees("Night 1. Who", mafioso), self.emoji(victim))
        await self.sees(f"{victim.name} was murdered")
        cattani.blocks_bot = self.fate is Fate.UNREACHABLE
        for night in range(2, nights + 2):
            # A vote, even withdrawn, keeps a player's seat from going to a computer.
            ballot = await self.sees(f"Day {night - 1}. Whom")
            for voter in (person for person in self.people if person is not victim):
                voter.react(ballot, self.emoji(voter))
                await asyncio.sleep(0.5)
                voter.unreact(ballot, self.emoji(voter))
            if self.fate is Fate.ANSWERING:
                cattani.react(await self.sees(f"Night {night}. Who", cattani), self.emoji(mafioso))
        await self.sees(f"Day {nights + 1}. Whom")

        answers = len(self.find("is mafia", cattani))
        called = sum(bool(self.find(f"Night {night}. Who", cattani)) for night in range(2, nights + 2))
        expected = {Fate.ANSWERING: (nights, nights), Fate.SILENT: (nights, 0)}.get(self.fate, (0, 0))
        if (called, answers) != expected:
            raise RuntimeError(f"Cattani should be {self.fate}, but got {called} ballots, {answers} answers")
        turns = zip(self.find("Cattani wakes"), self.find("The mafia wake"), strict=True)
        return [1000 * (end.at - start.at) for start, end in turns][1:]


async def measure(nights: int) -> dict[Fate, list[float]]:
    world = World()
    # Interleaved, so that no fate has the quieter minutes to itself.
    tables = [Table(world, fate) for _ in range(TABLES_FOR_EACH) for fate in Fate]
    settings = {f"RULES__{turn.upper()}_SECONDS": seconds for turn, seconds in RULES.items()}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            LocalDiscord(world, latency=ROUND_TRIP_SECONDS, limits=True) as local,
            running("run", folder=folder, env=environment(local, LOG__LEVEL="error", **settings)),
            asyncio.TaskGroup() as group,
        ):
            await until(lambda: local.connected and world.commands())
            games = []
            for table in tables:
                await table.deal()
                games.append(group.create_task(table.play(math.ceil(nights / TABLES_FOR_EACH))))
    lengths: dict[Fate, list[float]] = {fate: [] for fate in Fate}
    for table, game in zip(tables, games, strict=True):
        lengths[table.fate] += game.result()
    return lengths


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=30, help="of each fate; at least 30 (the default)")
    nights = parser.parse_args().nights
    if nights < 30:
        parser.error("--nights must be at least 30")
    lengths = asyncio.run(measure(nights))
    print(f"{'Cattani is':<20}{'nights':>7}{'median ms':>11}{'least':>9}{'most':>9}")
    for fate, turns in lengths.items():
        print(
            f"{fate:<20}{len(turns):>7}{statistics.median(turns):>11.1f}{min(turns):>9.1f}{max(turns):>9.1f}"
        )
    medians = [statistics.median(turns) for turns in lengths.values()]
    spread = max(medians) - min(medians)
    print(f"The medians differ by {spread:.1f} ms; the limit is {LIMIT_MILLISECONDS} ms.")
    return int(spread >= LIMIT_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
