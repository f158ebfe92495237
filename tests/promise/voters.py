"""People who go only by what their messages show, and a record of every move that they made in time."""

import asyncio
import contextlib
import re
from collections import defaultdict
from typing import NamedTuple

from bot.demo.refusal import Refused
from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.views import seats
from tests.stage import NAMES

TITLES = {
    r"Night (\d+)\. Who do you investigate": "ask",
    r"Night (\d+)\. Who will": "kill",
    r"Day (\d+)\. Who should": "execute",
    r"Day (\d+)\. Run-off": "runoff",
}
ASKED_AGAIN = re.compile("Please choose again|Please check your vote|I could not read the reactions")
# Discord says that a click has failed after this long, and a person needs as long to act on a message.
PATIENCE_SECONDS = 3


class Move(NamedTuple):
    at: float
    shown_deadline: float
    seat: int | None


class Ballot:
    """One ballot, with each voter's own message of it."""

    def __init__(self, name, title):
        self.name, self.title = name, title
        self.messages, self.panels = {}, {}
        self.moves = defaultdict(list)
        # Taking a reaction back is a withdrawal only for those who have not used a menu.
        self.by_menu = set()


class Voters:
    def __init__(self, world, size):
        self.world = world
        guild = world.add_guild("Palermo", INVITE.value)
        self.channel = world.add_channel(guild, "game")
        self.people = [world.add_person(guild, name) for name in NAMES[:size]]
        self.ballots = {}
        self.repeated = 0
        self._busy = defaultdict(asyncio.Lock)
        self._read = 0
        self._public = []

    def said(self, pattern):
        return [message for message in self._public if re.search(pattern, message.text)]

    def fresh(self, message):
        return self.world.message(message.channel_id, message.id)

    async def watch(self, group):
        """Read each new message, and repeat a move when the bot asks for that."""
        by_dm = {person.dm: [person] for person in self.people} | {self.channel: self.people}
        while True:
            news, self._read = self.world.history[self._read :], len(self.world.history)
            for seen in news:
                if seen.kind == "create" and seen.owner_id is None and seen.channel_id in by_dm:
                    self._note(seen.message, by_dm[seen.channel_id])
                    for person in by_dm[seen.channel_id] if ASKED_AGAIN.search(seen.message.text) else ():
                        group.create_task(self._repeat(person))
            await asyncio.sleep(0.25)

    def _note(self, message, readers):
        if message.channel_id == self.channel:
            self._public.append(message)
        for pattern, question in TITLES.items():
            if found := re.search(pattern, message.text):
                ballot = self.ballots.setdefault(name := question + found[1], Ballot(name, found[0]))
                for person in readers:
                    if len(readers) == 1 or not self.said(f"{person.name} was (murdered|executed)"):
                        ballot.messages[person] = message

    def shown_deadline(self, ballot, person):
        """None once the ballot looks closed."""
        text = self.fresh(ballot.messages[person]).text
        found = re.search(r"<t:(\d+):R>", text)
        return int(found[1]) if found else float("inf") if "⏳" in text else None

    def open_ballot(self):
        newest = list(self.ballots.values())[-1:]
        return next((b for b in newest if any(self.shown_deadline(b, p) for p in b.messages)), None)

    def options(self, ballot, person):
        lines = self.fresh(ballot.messages[person]).text.splitlines()
        return [seat for line in lines if line and (seat := seats.seat_of(line[0]))]

    async def answered(self, act):
        """The bot's reply, or None if Discord says that the click failed."""
        with contextlib.suppress(Refused):
            reply, began = act(), self.world.now()
            while self.world.now() < began + PATIENCE_SECONDS:
                await asyncio.sleep(0.1)
                if reply.acknowledged and (reply.messages or self.world.now() > began + 2):
                    return reply
        return None

    async def panel(self, person, button="My role"):
        source = next(message for message in reversed(self._public) if button in message.buttons)
        reply = await self.answered(lambda: person.click(source, button))
        return reply.messages[0] if reply and reply.messages else None

    async def open_panel(self, ballot, person):
        button = "Your move" if self.people.index(person) % 2 else "My role"
        if (panel := await self.panel(person, button)) and ballot.title in panel.text:
            ballot.panels[person] = panel

    async def move(self, ballot, person, seat, *, by_menu=False, flood=0):
        """Choose a seat, or withdraw with None, if the ballot shows that there is time."""
        async with self._busy[person]:
            deadline, now = self.shown_deadline(ballot, person), self.world.now()
            message = self.fresh(ballot.messages[person])
            standing = [emoji for emoji, users in message.reactions.items() if person.id in users]
            if (
                deadline is None
                or now >= deadline
                or (ballot.name.startswith("ask") and ballot.moves[person])
            ):
                return
            if seat is None and (len(standing) != 1 or person in ballot.by_menu):
                return
            ballot.moves[person].append(Move(now, deadline, seat))
            if seat is None:
                person.unreact(message, standing[0])
            elif by_menu and person in ballot.panels:
                ballot.by_menu.add(person)
                if not await self.answered(lambda: _choose(person, ballot.panels[person], seat)):
                    await self._insist(ballot, person)
            else:
                emoji = seats.emoji(seat)
                spare = [e for e in map(seats.emoji, self.options(ballot, person)) if e not in standing]
                for other in spare[:1] * flood:
                    person.react(message, other)
                    person.unreact(message, other)
                if emoji in standing:
                    person.unreact(message, emoji)
                person.react(message, emoji)

    async def _repeat(self, person):
        ballot = next((b for b in reversed(self.ballots.values()) if b.moves.get(person)), None)
        await asyncio.sleep(PATIENCE_SECONDS)
        if ballot:
            async with self._busy[person]:
                await self._insist(ballot, person)

    async def _insist(self, ballot, person):
        """Make the last move again under My role, as soon as the bot answers. It may be too late by then."""
        seat = ballot.moves[person][-1].seat
        ballot.by_menu.add(person)
        self.repeated += 1
        while True:
            if (panel := await self.panel(person)) is None:
                continue
            if ballot.title not in panel.text or (seat is None and "Withdraw my vote" not in panel.buttons):
                return
            if await self.answered(
                lambda panel=panel: (
                    person.select(panel, str(seat)) if seat else person.click(panel, "Withdraw my vote")
                )
            ):
                return

    async def control(self, person, *labels):
        """Press the first of these buttons that the controls offer. Returns whether the bot answered."""
        source = next(message for message in reversed(self._public) if "Controls" in message.buttons)
        controls = await self.answered(lambda: person.click(source, "Controls"))
        card = controls.messages[0] if controls and controls.messages else None
        label = next((label for label in labels if card and label in card.buttons), None)
        return bool(label and await self.answered(lambda: person.click(card, label)))


def _choose(person, panel, seat):
    """From the panel's menu, or by the button with the seat's emoji."""
    if panel.options:
        return person.select(panel, str(seat))
    button = next(part for part in panel.components if part.get("emoji", {}).get("name") == seats.emoji(seat))
    return person.click(panel, button["custom_id"])
