"""One server with one table of twelve, as its people see it."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.demo.world import Message, Observation, Person, Reply, World
from bot.discord_ui.views import seats
from bot.text.catalogue import translator

T = TypeVar("T")

PLAYERS = 12
PATIENCE_SECONDS = 300


def candidates(ballot: Message) -> list[int]:
    return [seat for emoji in re.findall(r"^(.) Player", ballot.text, re.M) if (seat := seats.seat_of(emoji))]


def choose(voter: Person, ballot: Message, seat: int) -> Reply | None:
    """By the ballot's own menu or button, if it has one for this candidate."""
    if str(seat) in ballot.options.values():
        return voter.select(ballot, seat)
    return voter.click(ballot, button) if (button := _buttons(ballot).get(seat)) else None


def has_controls(ballot: Message) -> bool:
    """Whether every candidate is in its menu or on a button."""
    return {*map(int, ballot.options.values()), *_buttons(ballot)} >= set(candidates(ballot))


def _buttons(ballot: Message) -> dict[int | None, str]:
    with_emoji = (part for part in ballot.components if part.get("emoji"))
    return {seats.seat_of(part["emoji"]["name"]): part["custom_id"] for part in with_emoji}


def tally(ballot: Message) -> dict[str, str]:
    """Each voter's candidate, by name."""
    lines = re.findall(r"^. (\w+) · \*\*.+?\*\* \((.+)\)$", ballot.text, re.M)
    return {voter: candidate for candidate, voters in lines for voter in voters.split(", ")}


class Room:
    def __init__(
        self, world: World, permissions: int, players: int = PLAYERS, names: Sequence[str] = ()
    ) -> None:
        self.world = world
        self.guild = world.add_guild("Palermo", permissions)
        self.channel = world.add_channel(self.guild, "game")
        names = names or [f"Player{seat + 1}" for seat in range(players)]
        # In seat order.
        self.people = [world.add_person(self.guild, name) for name in names]
        # The newest version of each message of this game, by channel and id.
        self.messages: defaultdict[int, dict[int, Message]] = defaultdict(dict)
        # When the bot added each emoji, by message.
        self.seeded: defaultdict[int, dict[str, float]] = defaultdict(dict)
        self.watchers: list[Callable[[Observation], None]] = []
        self._changed = asyncio.Event()

    def observe(self, seen: Observation) -> None:
        if seen.kind in ("create", "edit") and seen.message and seen.owner_id is None:
            self.messages[seen.channel_id][seen.message.id] = seen.message
        elif seen.kind == "react" and int(seen.payload["user_id"]) == self.world.bot_id:
            self.seeded[int(seen.payload["message_id"])][seen.payload["emoji"]["name"]] = seen.at
        for watcher in self.watchers:
            watcher(seen)
        self.stir()

    def stir(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, look: Callable[[], T | None], seconds: float = PATIENCE_SECONDS) -> T:
        async with asyncio.timeout(seconds):
            while not (found := look()):
                await self._changed.wait()
        return found

    def find(self, words: str, person: Person | None = None) -> Message | None:
        newest_first = reversed(self.messages[person.dm if person else self.channel].values())
        return next((message for message in newest_first if words in message.text), None)

    async def sees(self, words: str, person: Person | None = None) -> Message:
        return await self.until(lambda: self.find(words, person))

    def fresh(self, message: Message) -> Message:
        return self.messages[message.channel_id].get(message.id, message)

    async def answer(self, reply: Reply) -> Message:
        return (await self.until(lambda: [message for message in reply.messages if message.text]))[0]

    async def open_lobby(self) -> Message | str:
        """The lobby, or the words with which the bot refused it."""
        # A host who died in the last game cannot type until the bot has lifted their overwrite.
        await self.until(lambda: self.people[0].can_speak(self.channel))
        self.messages.clear()
        self.seeded.clear()
        answer = await self.answer(self.people[0].slash(self.channel, "mafiani new"))
        # Just after a start, the lobby's message may come later than the answer.
        return (
            await self.sees("Players: ") if translator("en")("lobby-opened") in answer.text else answer.text
        )

    async def join(self, lobby: Message, seconds_apart: float) -> None:
        for guest in self.people[1:]:
            await asyncio.sleep(seconds_apart)
            guest.click(lobby, "Join")
        await self.sees(f"Players: {len(self.people)}")
        # Clicks may overtake each other, and the seats go by the order of the lobby.
        order = re.findall(r"Player\d+", self.fresh(lobby).text)
        self.people.sort(key=lambda person: order.index(person.name))

    async def gather(self) -> Message:
        lobby = await self.open_lobby()
        if isinstance(lobby, str):
            raise RuntimeError(f"No lobby: {lobby}")
        await self.join(lobby, 0.3)
        return lobby

    async def deal(self, lobby: Message) -> dict[Person, Message]:
        self.people[0].click(lobby, "Start")
        return {person: await self.sees("Your role: ", person) for person in self.people}

    async def pick_on_panel(self, voter: Person, ballot: Message, seat: int) -> Reply | None:
        """None if the ballot closed before the panel came."""
        panel = await self.answer(voter.click(ballot, "My role"))
        return voter.select(panel, seat) if str(seat) in panel.options.values() else None
