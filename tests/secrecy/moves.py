"""What can happen in a twin game, each move told once for the rules and once for Discord.

`on_rules` gets a `tests.games.mafiani.table.Game`, and returns what the mover learns. `on_discord` gets a
`tests.secrecy.on_discord.Room`. A move without one of the two is left out there.
"""

import asyncio
from dataclasses import dataclass
from random import Random

from bot.core import commands
from bot.discord_ui import seats
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Question
from tests.secrecy.twins import HOST

# Long enough for a panel to open. A reaction waits as long, so that both ways land at the same moment.
REACH_SECONDS = 0.125
DOWN_SECONDS = 10


@dataclass(frozen=True)
class Pick:
    seat: int
    ballot: str
    option: int | None
    by_menu: bool

    def on_rules(self, game):
        return game.do(commands.Choose(self.seat, self.ballot, self.option))

    async def on_discord(self, room):
        person = room.person(self.seat)
        if person is None:
            await asyncio.sleep(REACH_SECONDS)
            await room.for_computer(commands.Choose(self.seat, self.ballot, self.option))
            return
        message = room.ballot(self.seat, self.ballot)
        emoji = self.option and seats.emoji(self.option)
        if emoji and message and not self.by_menu and person.id not in message.reactions.get(emoji, ()):
            await asyncio.sleep(REACH_SECONDS)
            person.react(message, emoji)
            return
        reply = room.open_panel(person)
        await asyncio.sleep(REACH_SECONDS)
        for panel in reply.messages:
            for control in panel.components:
                name = control.get("custom_id", "")
                if not name.startswith("pick:") or name.split(":")[2] != self.ballot:
                    continue
                if self.option is None and "options" not in control:
                    person.click(panel, name)
                elif any(option["value"] == str(self.option) for option in control.get("options", ())):
                    person.select(panel, str(self.option), custom_id=name)


@dataclass(frozen=True)
class Look:
    """The player opens their panel and asks for the status."""

    seat: int

    def on_rules(self, game):
        return game.view(self.seat), MAFIANI.choices(game.view(self.seat), self.seat)

    async def on_discord(self, room):
        person = room.people[self.seat]
        room.open_panel(person)
        room.command(person, "status")


@dataclass(frozen=True)
class Inspect:
    """The administrator does the same, from outside the game."""

    seat: int

    def on_rules(self, game):
        """Also which computers would vote now, since their pace is there for all to see."""
        public = game.view()
        moves = [
            MAFIANI.computer_move(game.view(s), s, game.now, Random(0)) for s in MAFIANI.computers(public)
        ]
        return public, [move.seat for move in moves if move and move.ballot in MAFIANI.open_ballots(public)]

    async def on_discord(self, room):
        room.open_panel(room.administrator)
        room.command(room.administrator, "status")


@dataclass(frozen=True)
class Pry:
    """The player withdraws from ballots that are not theirs, to learn from the refusals which are open."""

    seat: int

    def on_rules(self, game):
        own = [choice.ballot for choice in MAFIANI.choices(game.view(self.seat), self.seat)]
        ballots = [f"{question}{game.state.round}" for question in Question]
        return [game.do(commands.Choose(self.seat, ballot, None)) for ballot in ballots if ballot not in own]


@dataclass(frozen=True)
class Leave:
    seat: int

    def on_rules(self, game):
        return None if self.seat == HOST else game.do(commands.Leave(self.seat))

    async def on_discord(self, room):
        if self.seat != HOST:
            # A pick of theirs that began at this same moment lands first.
            await asyncio.sleep(2 * REACH_SECONDS)
            room.command(room.people[self.seat], "leave")


@dataclass(frozen=True)
class Restart:
    seat: int

    def on_rules(self, game):
        game.now += DOWN_SECONDS
        game.do(commands.GiveBack(DOWN_SECONDS))

    async def on_discord(self, room):
        await asyncio.sleep(3 * REACH_SECONDS)
        # Timed from the stop's beginning, since its end waits for calls under way.
        await asyncio.gather(room.stage.stop_bot(), asyncio.sleep(DOWN_SECONDS))
        await room.stage.start_bot()


@dataclass(frozen=True)
class Stop:
    seat: int

    def on_rules(self, game):
        game.do(commands.Stop(commands.Interruption.STOPPED))

    async def on_discord(self, room):
        room.command(room.people[self.seat], "stop")


@dataclass(frozen=True)
class CloseDms:
    """Or opens them again."""

    seat: int

    async def on_discord(self, room):
        room.people[self.seat].dms_open ^= True


@dataclass(frozen=True)
class FailDms:
    """The next calls to the player's DM meet an outage and a rate limit."""

    seat: int

    async def on_discord(self, room):
        faults, path = room.stage.local.faults, f"/channels/{room.people[self.seat].dm}/*"
        for method in ("POST", "PATCH", "PUT", "GET"):
            faults.fail(method, path, status=503)
            faults.rate_limit(method, path, retry_after=1.5)
