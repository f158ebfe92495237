"""Twins played through real discord.py and the local Discord, with latency and rate limits."""

import asyncio
import contextlib
import secrets
from collections import Counter
from random import Random
from unittest import mock

from bot import app
from bot.core.commands import Choose
from bot.core.gender import Gender
from bot.demo import fast_time
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import Role
from bot.runtime import actions
from tests.secrecy import moves, script, talk_moves
from tests.secrecy.clicks import REACH_SECONDS, Click
from tests.secrecy.onlookers import Onlookers
from tests.secrecy.transcript import require_same
from tests.secrecy.turn import STEP, Turn
from tests.stage import staged, until

# Moves are made this long after their point on the grid, where deadlines fall too.
LAG_SECONDS = 1 / 32


def check(twins):
    """Raises `LeakError`, or returns the two rooms."""
    rooms = [play(twins, twin, plot=plot) for twin, plot in enumerate(twins.plots())]
    limits = twins.horizons([room.live.journal for room in rooms])
    require_same(*(room.onlookers.transcripts(limits, room.live.table.ended_at) for room in rooms))
    return rooms


def play(twins, twin, prepare=lambda room: None, plot=None):
    """`prepare` is called with the room just before the deal."""
    room = Room(twins, twin, plot or twins.plots()[twin])
    with (
        mock.patch.object(app, "Engine", room.watching(app.Engine)),
        mock.patch.object(MAFIANI, "computer_move", room.steering(MAFIANI.computer_move)),
        mock.patch.object(MAFIANI, "computer_answer", talk_moves.computer_answer),
        mock.patch.object(deck, "draw", room.dealing(deck.draw)),
        mock.patch.object(secrets, "token_hex", room.noting(secrets.token_hex)),
    ):
        fast_time.run(room.play(prepare), sqlite_inline=True)
    return room


class Room:
    def __init__(self, twins, twin, plot):
        self.twins, self.twin = twins, twin
        self.engine = self.live = None
        self._plot = plot
        self._changed = asyncio.Event()
        self._random_nonces = []

    def watching(self, engine_type):
        def build(games, store, now, rng):
            self.engine = engine_type(games, store, now, self._dice)
            self.engine.listeners.append(self._notice)
            return self.engine

        self._dice = self.twins.dice(self.twin, fast_time.now)
        return build

    def dealing(self, draw):
        def rigged(players, rules, rng):
            if rng is not self._dice:
                return draw(players, rules, rng)
            cards = self.twins.cards(self.twin)
            if deck.disclosure(rules) == "open":
                assert Counter(cards) == Counter(draw(players, rules, Random(0))), (
                    "the set-up has other roles"
                )
            return cards

        return rigged

    def noting(self, token_hex):
        def draw(size=None):
            self._random_nonces.append(token_hex(size))
            return self._random_nonces[-1]

        return draw

    def steering(self, computer_move):
        def move(view, seat, now, rng):
            if not view.attended:
                # The rest of the game takes no time, so none of it shows before the ending.
                return computer_move(view, seat, now, rng)
            wanted = moves.computer_move(computer_move, view, seat, now, rng, self.twins.holder(Role.MAYOR))
            if not isinstance(wanted, Choose):
                return wanted
            steer = script.habit_of(view, wanted.ballot).computer
            choice = next(choice for choice in MAFIANI.choices(view, seat) if choice.ballot == wanted.ballot)
            return steer and steer(self._turn(), wanted, choice)

        return move

    def _turn(self):
        return Turn(self.twins, self.twin, self.live.journal, self._plot)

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
            for item in self.live.outbox.unfinished:
                if item.spec.live and (item.spec.ballot, item.user) == (ballot, user) and item.message:
                    return self.stage.world.message(item.channel, item.message)
        return None

    def open_panel(self, person):
        return Click("panel").make(person, self._deal)

    def click(self, person, click):
        """On the channel's newest message that has the control."""
        return click.make(person, *self.stage.world.messages(self.stage.channel))

    def command(self, person, name):
        """Where the player may not write, they cannot use a command either."""
        if person.can_speak(self.stage.channel):
            return person.slash(self.stage.channel, f"mafiani {name}")
        return None

    async def substitute(self, seat):
        person = self._arrival()
        self.onlookers.seat(seat, person)
        self.click(person, Click("substitute", str(seat)))
        await asyncio.sleep(1.5 * REACH_SECONDS)
        if self.live.table.user_at(seat) == person.id:
            self.people[seat] = person

    async def for_computer(self, command):
        """Make a computer's move if the plan plays its seat, as late as a person's would arrive."""
        await asyncio.sleep(self.stage.local.latency / 2)
        state = self.live.journal.state
        if state.open_ballot(command.ballot) and script.habit_of(state, command.ballot).computer is None:
            await self.engine.change(self.live, lambda draft: draft.decide(command))
            # A vote is followed at once by any deadline that it makes due.
            await self.engine.change(self.live, lambda draft: None)

    # The game

    async def play(self, prepare):
        async with staged(rules=dict(self.twins.rules), speech={"enabled": self.twins.voice}) as self.stage:
            stage = self.stage
            self._voice = stage.world.add_channel(stage.guild, "talk", voice=True)
            self.people = {seat: self._arrival() for seat in self.twins.people}
            self.administrator = stage.person("Admin", admin=True)
            self.onlookers = Onlookers(stage, self.administrator, self._random_nonces)
            for seat, person in self.people.items():
                self.onlookers.seat(seat, person)

            table = await stage.lobby([self.people[1]])
            await self.engine.change(self.live, self._fill_lobby)
            # The lobby's messages have used up rate limits, which would stall the first turn.
            await asyncio.sleep(5)
            prepare(self)
            self.click(self.people[1], Click("start"))
            self._deal = await until(lambda: next(filter(Click("panel").control, table.messages()), None), 10)
            while self.live.playing:
                await self._play_turn()
            await asyncio.sleep(1)

    def _arrival(self):
        person = self.stage.person()
        person.join_voice(self._voice)
        return person

    def _fill_lobby(self, draft):
        """Without its buttons, which take long to press, and come before there is any secret."""
        for person in list(self.people.values())[1:]:
            actions.join(draft, person.id, person.name)
        for seat, person in self.people.items():
            actions.set_gender(draft, person.id, list(Gender)[seat % len(Gender)])
        for _ in range(self.twins.computers):
            actions.add_computer(draft)
        voice = self._voice if self.twins.voice else None
        actions.set_up(draft, draft.table.setup._replace(language=self.twins.language, voice=voice))

    async def _play_turn(self):
        key, behind = script.turn_key(self.live.journal.state), 0
        for seconds, due in script.plan(self._turn()):
            if not await self._reach(key, seconds + behind):
                return
            await asyncio.gather(*(move.on_discord(self) for move in due if hasattr(move, "on_discord")))
            # A restart overruns its step. Catching up would take longer in the twin with more secret moves.
            shown = fast_time.now() - self.live.journal.state.turn.began
            behind = max(behind, shown - seconds - STEP) if self.live.stopped_at is None else behind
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
