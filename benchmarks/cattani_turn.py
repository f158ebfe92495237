"""A stopwatch at night

Each turn is timed from the channel, thirty nights for each case. The figure is how far the cases' medians
differ.

The rate limits are on. Cattani answers at once, is silent, cannot be reached by DM or is dead, at twelve
tables of four with a turn of 2 s, which is timed from "Cattani wakes" to "The mafia wake" from the second
night on. At tables of seven, six at a time, one mafioso points at once, and the other does so too, or 2.5 s
later, or never. Their turn of 4 s is timed from "The mafia wake" to "Palermo wakes".
"""

import asyncio
import math
import statistics
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import ClassVar, TypeAlias

from benchmarks import page
from benchmarks.speed.figures import Figure
from bot.demo.server import LocalDiscord
from bot.demo.world import Message, Person, World
from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.views import seats
from tests.processes.process import environment, running, until

ROUND_TRIP_SECONDS = 0.05
LIMIT_MILLISECONDS = 50
TABLES_FOR_EACH_FATE = 3
# All the honest players of seven.
MURDERS_A_GAME = 5
SLOW_SECONDS = 2.5


class Fate(StrEnum):
    ANSWERING = "answering at once"
    SILENT = "silent"
    UNREACHABLE = "unreachable by DM"
    DEAD = "dead"


class Tempo(StrEnum):
    PROMPT = "prompt"
    SLOW = "slow"
    ABSENT = "absent"


Case: TypeAlias = Fate | Tempo
Lengths: TypeAlias = dict[Case, list[float]]


class Table(ABC):
    players: ClassVar[int]
    # More would use up the global rate limit.
    tables_at_once: ClassVar[int]
    rules: ClassVar[dict[str, int]]

    def __init__(self, world: World, case: Case) -> None:
        self.world, self.case = world, case
        guild = world.add_guild("Palermo", INVITE.value)
        self.channel = world.add_channel(guild, "game")
        self.people = [world.add_person(guild, f"Player{number}") for number in range(self.players)]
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

    async def shows(self, message: Message, words: str) -> None:
        await until(lambda: words in self.world.snapshot(message.channel_id, message.id).text)

    async def deal(self) -> None:
        host, *guests = self.people
        host.slash(self.channel, "mafiani new")
        lobby = await self.sees("Players: 1")
        for count, guest in enumerate(guests, 2):
            guest.click(lobby, "Join")
            await self.shows(lobby, f"Players: {count}")
        host.click(lobby, "Start")

    async def attend(self, day: int, voters: list[Person]) -> None:
        """A vote, even withdrawn, keeps a player's seat from going to a computer."""
        ballot = await self.sees(f"Day {day}. Who should")
        for voter in voters:
            voter.react(ballot, self.emoji(voter))
            await asyncio.sleep(1.5 / len(voters))
            voter.unreact(ballot, self.emoji(voter))

    @abstractmethod
    async def play(self, nights: int) -> list[float]:
        """The lengths of the timed turn, in milliseconds."""


class CattaniTable(Table):
    players, tables_at_once = 4, 12
    # As short as a channel's five messages in five seconds allow.
    rules: ClassVar = {"deal": 3, "cattani": 2, "mafia": 2, "day": 4, "grace": 2}

    async def play(self, nights: int) -> list[float]:
        """From the second night on: on the first he always lives."""
        roles = {(await self.sees("Your role", person)).text: person for person in self.people}
        cattani, mafioso, citizen = (
            next(person for card, person in roles.items() if f"role: {role}" in card)
            for role in ("Cattani", "Mafioso", "Citizen")
        )
        victim = cattani if self.case is Fate.DEAD else citizen
        mafioso.react(await self.sees("Night 1. Who", mafioso), self.emoji(victim))
        await self.sees(f"{victim.name} was murdered")
        cattani.blocks_bot = self.case is Fate.UNREACHABLE
        for night in range(2, nights + 2):
            await self.attend(night - 1, [person for person in self.people if person is not victim])
            if self.case is Fate.ANSWERING:
                cattani.react(await self.sees(f"Night {night}. Who", cattani), self.emoji(mafioso))
        await self.sees(f"Day {nights + 1}. Who should")

        answers = len(self.find("is mafia", cattani))
        called = sum(bool(self.find(f"Night {night}. Who", cattani)) for night in range(2, nights + 2))
        expected: dict[Case, tuple[int, int]] = {Fate.ANSWERING: (nights, nights), Fate.SILENT: (nights, 0)}
        if (called, answers) != expected.get(self.case, (0, 0)):
            raise RuntimeError(f"Cattani should be {self.case}, but got {called} ballots, {answers} answers")
        turns = zip(self.find("Cattani wakes"), self.find("The mafia wake"), strict=True)
        return [1000 * (end.at - start.at) for start, end in turns][1:]


class MafiaTable(Table):
    players, tables_at_once = 7, 6
    # Only the times differ from the defaults. The grace is short, so that an early end would show.
    rules: ClassVar = {"deal": 3, "cattani": 2, "mafia": 4, "day": 4, "grace": 1}

    async def play(self, nights: int) -> list[float]:
        """From "The mafia wake" to the morning. One mafioso always points at once, so someone always dies."""
        cards = {person: (await self.sees("Your role", person)).text for person in self.people}
        first, second = (person for person, card in cards.items() if "role: Mafioso" in card)
        victims = [person for person in self.people if person not in (first, second)]
        for night, victim in enumerate(victims[:nights], 1):
            ballots = [await self.sees(f"Night {night}. Who", mafioso) for mafioso in (first, second)]
            first.react(ballots[0], self.emoji(victim))
            await asyncio.sleep(SLOW_SECONDS if self.case is Tempo.SLOW else 0)
            if self.case is not Tempo.ABSENT:
                second.react(ballots[1], self.emoji(victim))
            await self.sees(f"{victim.name} was murdered")
            votes = "1 vote" if self.case is Tempo.ABSENT else "2 votes"
            await self.shows(ballots[0], f"{victim.name} · **{votes}**")
            if night < nights:
                await self.attend(night, [first, second, *victims[night:]])
        turns = zip(self.find("The mafia wake"), self.find("Palermo wakes"), strict=True)
        return [1000 * (end.at - start.at) for start, end in turns]


async def measure(kind: type[Table], cases: Iterable[Case], tables_for_each: int, nights: int) -> Lengths:
    """Each table plays so many nights."""
    world = World()
    # Interleaved, so that no case has the quieter minutes to itself.
    tables = [kind(world, case) for _ in range(tables_for_each) for case in cases]
    settings = {f"RULES__{turn.upper()}_SECONDS": seconds for turn, seconds in kind.rules.items()}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            LocalDiscord(world, latency=ROUND_TRIP_SECONDS, limits=True) as local,
            running("run", folder=folder, env=environment(local, LOG__LEVEL="error", **settings)),
            asyncio.TaskGroup() as group,
        ):
            await until(lambda: local.connected and world.commands())
            games: list[asyncio.Task[list[float]]] = []
            for table in tables:
                if len(games) >= kind.tables_at_once:
                    await games[-kind.tables_at_once]
                await table.deal()
                games.append(group.create_task(table.play(nights)))
    lengths: Lengths = {case: [] for case in cases}
    for table, game in zip(tables, games, strict=True):
        lengths[table.case] += game.result()
    return lengths


def figures(turn: str, who: str, lengths: Lengths) -> Iterator[Figure]:
    medians = {case: statistics.median(turns) for case, turns in lengths.items()}
    for case, turns in lengths.items():
        detail = f"from {min(turns):.1f} to {max(turns):.1f} ms in {len(turns)} nights"
        yield Figure(f"{who} is {case}", f"median {medians[case]:.1f} ms", detail=detail, minor=True)
    spread = max(medians.values()) - min(medians.values())
    yield Figure(turn, f"{spread:.1f} ms", f"under {LIMIT_MILLISECONDS} ms", spread < LIMIT_MILLISECONDS)


async def both_turns(nights: int) -> list[Figure]:
    """Side by side, each with its own bot, since they do little but wait."""
    tables, murders = min(nights, TABLES_FOR_EACH_FATE), min(nights, MURDERS_A_GAME)
    his, theirs = await asyncio.gather(
        measure(CattaniTable, Fate, tables, math.ceil(nights / tables)),
        measure(MafiaTable, Tempo, math.ceil(nights / murders), murders),
    )
    return [
        *figures("Cattani answering, silent, unreachable or dead", "Cattani", his),
        *figures("A mafioso prompt, slow or absent", "One mafioso", theirs),
    ]


def main() -> int:
    parser = page.parser("benchmarks.cattani_turn", __doc__)
    parser.add_argument("--nights", type=int, default=30, help="of each case; at least 30 (the default)")
    options = parser.parse_args()
    if options.nights < 30:
        parser.error("--nights must be at least 30")
    results = asyncio.run(both_turns(1 if options.tiny else options.nights))
    full = page.at_full_size(parser, options)
    return page.report("secrecy", __doc__, "make bench-secrecy", results, full=full, tiny=options.tiny)


if __name__ == "__main__":
    sys.exit(main())
