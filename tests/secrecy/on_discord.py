"""Twins played through real discord.py and the local Discord, with latency and rate limits."""

import asyncio
import contextlib
from unittest import mock

from bot import app
from bot.demo import fast_time
from bot.games.mafiani.game import MAFIANI
from tests.secrecy import script
from tests.secrecy.onlookers import Onlookers
from tests.secrecy.transcript import require_same
from tests.secrecy.twins import Dice
from tests.stage import staged

# Moves are made this long after their point on the grid, where deadlines fall too.
LAG_SECONDS = 1 / 32


def check(twins):
    """Raises `LeakError`, or returns the two rooms."""
    first, second = play(twins, 0), play(twins, 1)
    require_same(first.seen, second.seen)
    return first, second


def play(twins, twin, prepare=lambda room: None):
    """`prepare` is called with the room just before the deal."""
    room = Room(twins, twin)
    with (
        mock.patch.object(app, "Engine", room.watching(app.Engine)),
        mock.patch.object(MAFIANI, "computer_move", room.steering(MAFIANI.computer_move)),
    ):
        fast_time.run(room.play(prepare))
    return room


class Room:
    def __init__(self, twins, twin):
        self.twins, self.twin = twins, twin
        self.engine = self.live = None
        self._changed = asyncio.Event()

    def watching(self, engine_type):
        def build(games, store, now, rng):
            self.engine = engine_type(games, store, now, self._dice)
            self.engine.listeners.append(self._notice)
            return self.engine

        self._dice = Dice(self.twins.seed, fast_time.now)
        self._dice.roles = self.twins.casts[self.twin]
        return build

    def steering(self, computer_move):
        def move(view, seat, now, rng):
            wanted = computer_move(view, seat, now, rng)
            steer = wanted and script.habit_of(self.live.journal, wanted.ballot).computer
            if not steer:
                return None
            choice = next(choice for choice in MAFIANI.choices(view, seat) if choice.ballot == wanted.ballot)
            return steer(script.turn_of(self.twins, self.twin, self.live.journal), wanted, choice)

        return move

    def _notice(self, live):
        self.live = live
        self._changed.set()

    # For the moves

    def person(self, seat):
        """None once a computer has the seat."""
        return self.people[seat] if self.live.table.user_at(seat) else None

    def ballot(self, seat, ballot):
        """The message on which the seat can react, if it has come."""
        for user in (None, self.people[seat].id):
            for post in self.live.outbox.showing(ballot, user):
                if post.message:
                    return self.stage.world.message(post.channel, post.message)
        return None

    def open_panel(self, person):
        return person.click(self._deal, "My role")

    def command(self, person, name):
        """Where the player may not write, they cannot use a command either."""
        if person.can_speak(self.stage.channel):
            person.slash(self.stage.channel, f"mafiani {name}")

    async def for_computer(self, command):
        """Make a computer's move if the plan plays its seat, as late as a person's would arrive."""
        await asyncio.sleep(self.stage.local.latency / 2)
        if script.habit_of(self.live.journal, command.ballot).computer is None:
            await self.engine.change(self.live, lambda draft: draft.decide(command))
            # A vote is followed at once by any deadline that it makes due.
            await self.engine.change(self.live, lambda draft: None)

    # The game

    async def play(self, prepare):
        async with staged(rules=dict(self.twins.rules)) as self.stage:
            stage, world = self.stage, self.stage.world
            self.people = {seat: stage.person() for seat in self.twins.people}
            self.administrator = stage.person("Admin", admin=True)
            self.voice = world.add_channel(stage.guild, "talk", voice=True)
            for person in self.people.values():
                person.join_voice(self.voice)
            outsiders = {seat: p for seat, p in self.people.items() if self.twins.is_outsider(seat)}
            onlookers = Onlookers(stage, self.administrator, outsiders)

            table = await stage.lobby(self.people.values())
            for _ in range(self.twins.computers):
                await table.press(table.people[0], "Add a computer")
            # The lobby's messages have used up rate limits, which would stall the first turn.
            await asyncio.sleep(5)
            prepare(self)
            table.people[0].click(table.fresh(table.lobby), "Start")
            self._deal = await table.sees("🃏", seconds=10)
            while self.live.playing:
                await self._play_turn()
            await asyncio.sleep(1)
            self.seen = onlookers.transcripts(until=self.live.table.ended_at)

    async def _play_turn(self):
        key = script.turn_key(self.live.journal.state)
        for seconds, moves in script.plan(script.turn_of(self.twins, self.twin, self.live.journal)):
            if not await self._reach(key, seconds):
                return
            await asyncio.gather(*(move.on_discord(self) for move in moves if hasattr(move, "on_discord")))
        await self._reach(key, None)

    async def _reach(self, key, seconds):
        """Wait until the turn's own clock shows these seconds. False if the turn ends first."""
        while self.live.playing and script.turn_key(state := self.live.journal.state) == key:
            wait = None
            if seconds is not None and self.live.stopped_at is None:
                wait = state.turn.began + seconds + LAG_SECONDS - fast_time.now()
                if wait <= 0:
                    return True
            self._changed.clear()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), wait)
        return False
