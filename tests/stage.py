"""Whole games through real discord.py and the local Discord, on virtual time.

Every scenario also checks that the bot logged no error, made no malformed request, wrote no line that Discord
would take for a list, and kept to Discord's OpenAPI description, and that every planted fault fired.
"""

import asyncio
import contextlib
import functools
import inspect
import logging
import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from bot import app
from bot.config import Config
from bot.demo import fast_time
from bot.demo.server import LocalDiscord
from bot.demo.world import World
from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.gateway import hearing
from bot.discord_ui.views import seats
from bot.storage.sqlite.database import Database
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests import openapi
from tests.discord_ui import odds_stand_in
from tests.speech import stand_in

NAMES = "Ada Bob Cyril Dana Emil Fany Gita Hugo Ivo Jana Karel Lida".split()  # noqa: SIM905

# What a turn lasts beyond its time on the default stage: Discord is heard from before it closes.
HEARING = hearing.LAG_SECONDS + 0.05

# A scenario commits hundreds of times, and on a disk each commit waits for the hardware.
IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


class RiggedDeal(Random):
    """Deals the roles that a test asks for, in seat order."""

    roles = None

    def shuffle(self, deck):
        if self.roles is None:
            return super().shuffle(deck)
        # The cards of Ostrov's pile stand for themselves.
        left = [(getattr(card, "role", card), card) for card in deck]
        assert sorted(self.roles) == sorted(role for role, _ in left), "the set-up has other roles"
        deck[:] = [left.pop([role for role, _ in left].index(wanted))[1] for wanted in self.roles]
        return None


def roles_of(cast):
    """A cast is a string with C for Cattani, m for a mafioso and . for a citizen, or a list of role keys."""
    return [{"C": "cattani", "m": "mafioso", ".": "citizen"}.get(role, role) for role in cast]


async def until(look, seconds=600, every=0.1):
    deadline = fast_time.now() + seconds
    while not (found := look()):
        assert fast_time.now() < deadline, "it never happened"
        await asyncio.sleep(every)
    return found


def label_on(message, key):
    """The label of a button, in whichever language the message is."""
    (label,) = {translator(code)(key) for code in languages()} & set(message.buttons)
    return label


class Stage:
    # Settings that put the bot on PostgreSQL in place of the file `database`.
    storage = None
    # By how many seconds the clock of the bot's machine is ahead of Discord's.
    clock_error = 0

    def __init__(self, local, folder, config):
        self.local, self.world = local, local.world
        self.guild = self.world.add_guild("Palermo", INVITE.value)
        self.channel = self.world.add_channel(self.guild, "game")
        self.database = Path(folder, "bot.db")
        self.config = config
        self.rng = RiggedDeal(1)
        self.errors = []
        self._bot = None

    def serve(self, **sharding):
        """One more bot, as a task."""
        local = self.local
        discord = {"token": local.token, "api_url": local.api_url, "gateway_url": local.gateway_url}
        storage = {**self.config.get("storage", {}), "url": f"sqlite:///{self.database.as_posix()}"}
        settings = {**self.config, "discord": discord | sharding, "storage": storage | (self.storage or {})}
        return asyncio.create_task(app.serve(Config.model_validate(settings), self.rng, self._hosts_time))

    def _hosts_time(self):
        return fast_time.now() + self.clock_error

    async def start_bot(self):
        local, self._bot = self.local, self.serve()
        await until(lambda: self._bot.done() or (local.connected and self.world.commands()))
        if self._bot.done():
            self._bot.result()
        await asyncio.sleep(0.5)

    async def stop_bot(self):
        if self._bot:
            self._bot.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._bot
            self._bot = None
            await until(lambda: not self.local.connected)

    async def speak(self, language):
        """Through the config, since no Discord locale picks Slovak."""
        self.config = {**self.config, "language": language}
        await self.restart()

    async def restart(self, seconds=20):
        await self.stop_bot()
        await asyncio.sleep(seconds)
        await self.start_bot()

    def person(self, name=None, **traits):
        number = len(self.world.people)
        name = name or (NAMES[number] if number < len(NAMES) else f"Player{number}")
        return self.world.add_person(self.guild, name, **traits)

    def voice_channel(self, *people, name="talk"):
        """A new voice channel, with these people in it."""
        channel = self.world.add_channel(self.guild, name, voice=True)
        for person in people:
            person.join_voice(channel)
        return channel

    async def lobby(self, players=1, channel=None):
        """`players` is a number of new people, or the people themselves. The first is the host."""
        people = [self.person() for _ in range(players)] if isinstance(players, int) else list(players)
        table = Table(self, channel or self.channel, people)
        await answered(people[0].slash(table.channel, "mafiani new"))
        table.lobby = await until(lambda: next((m for m in table.messages() if len(m.buttons) > 3), None), 10)
        for person in people[1:]:
            await table.press(person, label_on(table.lobby, "button-join"))
        return table

    async def game(self, cast, channel=None, people=None):
        table = await self.lobby(people or len(cast), channel)
        await table.start(cast)
        return table


async def answered(reply):
    """Wait for the bot's answer to an interaction, a deferred one included."""
    await until(lambda: reply.acknowledged, 3, 0.02)
    for _ in range(50):
        await asyncio.sleep(0.1)
        if reply.text or reply.modal or (reply.source and _ >= 4):
            break
    return reply


class Table:
    """One game as its people see it."""

    def __init__(self, stage, channel, people):
        self.stage, self.world, self.channel, self.people = stage, stage.world, channel, people
        self.lobby = None
        self.since = max((message.id for message in self.world.messages(channel)), default=0)

    def messages(self, person=None):
        """The channel since the lobby opened, or that person's DMs."""
        return (
            self.world.messages(person.dm)
            if person
            else [m for m in self.world.messages(self.channel) if m.id > self.since]
        )

    def text(self, person=None):
        return "\n".join(message.text for message in self.messages(person))

    def find(self, words, person=None):
        return [message for message in self.messages(person) if words in message.text]

    def fresh(self, message):
        return self.world.message(message.channel_id, message.id)

    async def sees(self, words, person=None, times=1, seconds=2000):
        """Wait until these words stand in so many messages, and return the last of them."""
        read, found = -1, []

        def look():
            nonlocal read, found
            if read != len(self.world.history):
                read, found = len(self.world.history), self.find(words, person)
            return len(found) >= times

        try:
            await until(look, seconds, 0.25)
        except AssertionError:
            raise AssertionError(f"{words!r} never came. There is only:\n{self.text(person)}") from None
        return found[times - 1]

    async def press(self, person, label, message=None):
        return await answered(person.click(self.fresh(message or self.lobby), label))

    async def command(self, person, name, **options):
        return await answered(person.slash(self.channel, f"mafiani {name}", **options))

    async def start(self, cast=None):
        self.stage.rng.roles = cast and roles_of(cast)
        await self.press(self.people[0], label_on(self.lobby, "button-start"))
        await self.sees("🃏", seconds=10)

    async def panel(self, person):
        source = next(m for m in reversed(self.messages()) if "My role" in m.buttons)
        return (await answered(person.click(source, "My role"))).messages[0]

    async def control(self, person, label, choice=None):
        """Press a button of the controls, and then perhaps pick from the menu that it opens."""
        controls = (await answered(person.click(await self.panel(person), "Controls"))).messages[0]
        reply = await answered(person.click(controls, label))
        return await answered(person.select(reply.messages[0], choice)) if choice else reply

    def emoji(self, person):
        return seats.emoji(self.people.index(person) + 1)

    async def ballot(self, round, person=None, runoff=False):
        """The day's ballot, or that person's night ballot, once it is out."""
        title = f"Night {round}. Who" if person else f"Day {round}. {'Run-off' if runoff else 'Who should'}"
        return await self.sees(title, person)

    async def vote(self, ballot, choices):
        """`choices` maps voters to candidates."""
        for voter, candidate in choices.items():
            voter.react(ballot, self.emoji(candidate))
        await asyncio.sleep(1.5)

    def tally(self, ballot):
        """Who stands on whom, by name, as the message shows it."""
        lines = re.findall(r"^. (.+?) · \*\*.+?\*\* \((.+)\)$", self.fresh(ballot).text, re.MULTILINE)
        return {candidate: voters.split(", ") for candidate, voters in lines}

    async def night(self, round, mafia, victim):
        for mafioso in mafia:
            ballot = await self.sees(f"Night {round}. Who will", mafioso)
            mafioso.react(ballot, self.emoji(victim))
        return await self.sees(f"{victim.name} was murdered")

    async def day(self, round, voters, suspect):
        await self.vote(await self.ballot(round), dict.fromkeys(voters, suspect))
        return await self.sees(f"{suspect.name} was executed")


class _Errors(logging.Handler):
    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self.errors = errors

    def emit(self, record):
        self.errors.append(self.format(record))


@functools.cache
def _empty_database():
    """The migrations run once, since they take longer than many a scenario."""

    async def migrate(path):
        database = Database(path)
        await database.open()
        await database.close()

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        path = Path(folder, "empty.db")
        thread.submit(asyncio.run, migrate(path)).result()
        return path.read_bytes()


@contextlib.asynccontextmanager
async def staged(latency=0.05, limits=True, **config):
    with (
        tempfile.TemporaryDirectory(dir=IN_MEMORY) as folder,
        stand_in.installed() as worker,
        odds_stand_in.installed() as odds_worker,
    ):
        async with LocalDiscord(World(fast_time.now), latency=latency, limits=limits) as local:
            stage = Stage(local, folder, config)
            stage.worker, stage.odds_worker = worker, odds_worker
            stage.database.touch(mode=0o600)
            stage.database.write_bytes(_empty_database())
            errors = _Errors(stage.errors)
            logging.getLogger().addHandler(errors)
            try:
                await stage.start_bot()
                yield stage
            finally:
                await stage.stop_bot()
                logging.getLogger().removeHandler(errors)
    assert not stage.errors, "\n".join(stage.errors)
    assert [request for request in local.requests if request.status == 501] == []
    assert local.world.list_items() == []
    assert not local.faults.unfired(), f"These faults never fired: {local.faults.unfired()}"
    openapi.check(local.requests)


def scenario(test=None, /, **options):
    """Run an async test, whose first argument is the stage. The options are those of `staged`."""
    if test is None:
        return functools.partial(scenario, **options)

    @functools.wraps(test)
    def run(**fixtures):
        async def play():
            async with staged(**options) as stage:
                await test(stage, **fixtures)

        fast_time.run(play(), sqlite_inline=True)

    signature = inspect.signature(test)
    run.__signature__ = signature.replace(parameters=list(signature.parameters.values())[1:])
    del run.__wrapped__
    return run
