"""Moves that change the table and its clock. They are told as in `moves.py`, and all are public."""

import asyncio
from dataclasses import dataclass
from unittest import mock

from bot.core import commands
from bot.discord_ui.silence.silencer import Silencer
from bot.games.mafiani import commands as c
from bot.games.mafiani.state import Motion
from tests.secrecy.clicks import REACH_SECONDS, Click, follow
from tests.secrecy.moves import Move

DOWN_SECONDS = 10
PAUSE_SECONDS = 4


async def _after_the_picks():
    """Those that began at this same moment land first."""
    await asyncio.sleep(2 * REACH_SECONDS)


def _way_to(motion, target):
    """From the controls."""
    if target is None:
        return [Click("motion", motion)]
    return [Click("controls", motion), Click("motion", motion, target)]


class Leave(Move):
    def on_rules(self, game):
        return game.do(commands.Leave(self.seat))

    async def on_discord(self, room):
        await _after_the_picks()
        room.command(room.people[self.seat], "leave")


class Substitute(Move):
    def on_rules(self, game):
        return game.do(commands.Substitute(self.seat))

    async def on_discord(self, room):
        await _after_the_picks()
        await room.substitute(self.seat)


class SeatComputer(Move):
    def on_rules(self, game):
        return game.do(c.SeatComputer(self.seat))

    async def on_discord(self, room):
        await _after_the_picks()
        room.click(room.administrator, Click("seat-computer", str(self.seat)))


@dataclass(frozen=True)
class Order(Move):
    """From a server manager outside the game."""

    motion: Motion
    target: int | None = None

    @classmethod
    def draw(cls, turn, seat, dice):
        motion = dice.choice([Motion.MORE_TIME, Motion.END_DEBATE, Motion.END_DEBATE, Motion.UNSEAT])
        return cls(None, motion, seat if motion is Motion.UNSEAT else None)

    def on_rules(self, game):
        return game.do(c.Order(self.motion, self.target))

    async def on_discord(self, room):
        await asyncio.sleep(REACH_SECONDS)
        await follow(room.command(room.administrator, "controls"), *_way_to(self.motion, self.target))


class Pause(Move):
    def on_rules(self, game):
        refusal = Order(None, Motion.PAUSE).on_rules(game)
        game.now += 0 if refusal else PAUSE_SECONDS
        return refusal, Order(None, Motion.RESUME).on_rules(game)

    async def on_discord(self, room):
        await Order(None, Motion.PAUSE).on_discord(room)
        await asyncio.sleep(PAUSE_SECONDS)
        await Order(None, Motion.RESUME).on_discord(room)
        await asyncio.sleep(REACH_SECONDS)


@dataclass(frozen=True)
class Propose(Move):
    motion: Motion
    target: int | None

    @classmethod
    def draw(cls, turn, seat, dice):
        motion = dice.choice([*[Motion.MORE_TIME, Motion.END_DEBATE, Motion.UNSEAT] * 3, Motion.STOP])
        return cls(seat, motion, dice.choice(turn.public.alive) if motion is Motion.UNSEAT else None)

    def on_rules(self, game):
        return game.do(c.Propose(self.seat, self.motion, self.target))

    async def on_discord(self, room):
        panel = room.open_panel(room.people[self.seat])
        await follow(panel, Click("controls"), *_way_to(self.motion, self.target))


class Agree(Move):
    """The living, up to this seat, back the newest proposal."""

    def _backers(self, state):
        return [(s, p.number) for p in state.proposals[-1:] for s in state.living_people if s <= self.seat]

    def on_rules(self, game):
        return [game.do(c.Back(seat, number)) for seat, number in self._backers(game.state)]

    async def on_discord(self, room):
        await _after_the_picks()
        for seat, number in self._backers(room.live.journal.state):
            room.click(room.people[seat], Click("back", str(number)))


class Restart(Move):
    def on_rules(self, game):
        game.now += DOWN_SECONDS
        game.do(commands.GiveBack(DOWN_SECONDS))

    async def on_discord(self, room):
        await asyncio.sleep(3 * REACH_SECONDS)
        # As in a crash, mutes stay on. Lifting them takes seconds, in which the game would outrun the plan.
        with mock.patch.object(Silencer, "lift_all"):
            # Timed from the stop's beginning, since its end waits for calls under way.
            await asyncio.gather(room.stage.stop_bot(), asyncio.sleep(DOWN_SECONDS))
        await room.stage.start_bot()


class Stop(Move):
    def on_rules(self, game):
        game.do(commands.Stop(commands.Interruption.STOPPED))

    async def on_discord(self, room):
        room.command(room.administrator, "stop")
