"""People who play a game to a plan, going only by what their messages show.

No turn but Cattani's ends by the clock, and each ballot needs every planned vote. So one lost vote or one
lost ballot keeps the game from ending.
"""

import asyncio
import re
from collections import defaultdict
from itertools import count

from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.views import seats
from tests.stage import NAMES

RULES = {
    "RULES__DEAL_SECONDS": 0.3,
    "RULES__CATTANI_SECONDS": 1,
    "RULES__FIXED_NIGHTS": "false",
    "RULES__MAFIA_SECONDS": 3600,
    "RULES__DAY_SECONDS": 3600,
    "RULES__DEBATE_SECONDS": 0,
    "RULES__GRACE_SECONDS": 0.3,
}
PATIENCE_SECONDS = 180
PRESS_AGAIN_SECONDS = 2
ENDING = re.compile(r"The town wins\.|The mafia win\.")


class Players:
    def __init__(self, world, size, rng):
        self.world, self.rng = world, rng
        guild = world.add_guild("Palermo", INVITE.value)
        self.channel = world.add_channel(guild, "game")
        self.people = [world.add_person(guild, name) for name in NAMES[:size]]
        self.roles = {}
        # Each death as the channel should hear of it.
        self.deaths = []
        # Each day's ballot, with whom every voter meant in the end.
        self.days = []
        # Awaited with a function that reacts, which it calls when it sees fit.
        self.around_reaction = None
        self._read = 0
        self._latest = defaultdict(dict)

    def find(self, pattern, person=None):
        for seen in self.world.history[self._read :]:
            if seen.kind in ("create", "edit") and seen.owner_id is None:
                self._latest[seen.channel_id][seen.message.id] = seen.message.text, seen.message
        self._read = len(self.world.history)
        latest = self._latest[person.dm if person else self.channel].values()
        return [message for text, message in latest if re.search(pattern, text)]

    async def until(self, look, what, act=None):
        """A click that a dead process never answered is made again."""
        loop = asyncio.get_running_loop()
        began, acted = loop.time(), None
        while not (found := look()):
            assert loop.time() < began + PATIENCE_SECONDS, f"it never happened: {what}"
            if act and (acted is None or loop.time() > acted + PRESS_AGAIN_SECONDS):
                acted = loop.time()
                act()
            await asyncio.sleep(0.05)
        return found

    async def sees(self, pattern, person=None, act=None):
        return (await self.until(lambda: self.find(pattern, person), pattern, act))[0]

    def tally(self, ballot):
        text = self.world.message(ballot.channel_id, ballot.id).text
        lines = re.findall(r"^. (\w+) · \*\*.+?\*\* \((.+)\)$", text, re.MULTILINE)
        return {voter: candidate for candidate, voters in lines for voter in voters.split(", ")}

    async def play(self):
        await self._sit_down()
        alive = list(self.people)
        for round in count(1):
            for turn in (self._night, self._day):
                alive.remove(await turn(round, alive))
                if len(self._mafia(alive)) in (0, len(alive)):
                    side = "The mafia win." if self._mafia(alive) else "The town wins."
                    return await self.sees(re.escape(side))
        return None

    async def _sit_down(self):
        host, *guests = self.people
        await self.until(self.world.commands, "the commands")
        lobby = await self.sees("Players: 1", act=lambda: host.slash(self.channel, "mafiani new"))
        for number, guest in enumerate(guests, 2):
            await self.sees(f"Players: {number}", act=lambda guest=guest: guest.click(lobby, "Join"))
        await self.sees("The roles are dealt", act=lambda: host.click(lobby, "Start"))
        for person in self.people:
            self.roles[person] = re.search(
                r"Your role: (\w+)", (await self.sees("Your role: ", person)).text
            )[1]

    def _mafia(self, alive):
        return [person for person in alive if self.roles[person] == "Mafioso"]

    async def _react(self, voter, ballot, candidate):
        emoji, burst = seats.emoji(self.people.index(candidate) + 1), self.rng.random() < 0.2
        await self.around_reaction(lambda: voter.react(ballot, emoji, burst))
        await asyncio.sleep(self.rng.uniform(0, 0.2))

    async def _night(self, round, alive):
        mafia = self._mafia(alive)
        for cattani in (person for person in alive if self.roles[person] == "Cattani"):
            await self._react(cattani, await self.sees(rf"Night {round}\. Who do", cattani), mafia[0])
        victim = self.rng.choice([person for person in alive if person not in mafia])
        for mafioso in mafia:
            await self._react(mafioso, await self.sees(rf"Night {round}\. Who will", mafioso), victim)
        return await self._dies(victim, "murdered")

    async def _day(self, round, alive):
        ballot = await self.sees(rf"Day {round}\. Who should")
        # A stand-off's short day would end by the clock, so the town keeps clear of one.
        mafia = self._mafia(alive)
        suspect = self.rng.choice(alive if len(alive) - 2 > 2 * len(mafia) else mafia)
        decoy = self.rng.choice([person for person in alive if person is not suspect])
        voters = self.rng.sample(alive, len(alive))
        majority = voters[: len(alive) // 2 + 1]
        waverer, dissenter = majority[0], voters[-1]
        for voter in (waverer, dissenter)[: 1 if len(majority) == 2 else 2]:
            await self._react(voter, ballot, decoy)
            await self.until(lambda voter=voter: voter.name in self.tally(ballot), f"{voter.name}'s vote")
        meant = self.tally(ballot) | {voter.name: suspect.name for voter in majority}
        for voter in majority:
            await self._react(voter, ballot, suspect)
        self.days.append((ballot, meant))
        return await self._dies(suspect, "executed")

    async def _dies(self, person, how):
        self.deaths.append(f"{person.name} was {how}")
        await self.sees(self.deaths[-1])
        await self.sees("You are dead", person)
        return person
