"""The game of `game.py` on the real clock, with `mafiani run` as a process that is killed to stop it."""

import contextlib
import json
import re
import sqlite3
import tempfile
from pathlib import Path

from bot.demo.server import LocalDiscord
from bot.demo.world import World
from tests.processes import forked
from tests.processes.process import environment, until
from tests.promise.game import UnluckyGame


class Bot:
    def __init__(self, local, folder, settings):
        self._local, self._folder, self._process = local, folder, None
        self._settings = settings

    async def start(self):
        self._process = forked.start(self._folder, environment(self._local, **self._settings))
        await until(lambda: self._local.connected and self._local.world.commands(), 180)

    async def stop(self):
        self._process.kill()
        await forked.ended(self._process)

    def journal(self):
        address = f"{(self._folder / 'mafiani.db').as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
            rows = database.execute("SELECT at, kind, data FROM events ORDER BY number").fetchall()
        return [(at, kind, json.loads(data)) for at, kind, data in rows]

    def errors(self):
        lines = (self._folder / "bot.log").read_text().splitlines()
        return [line for line in lines if re.search("ERROR (?!.*Attempting a reconnect)", line)]


async def unlucky_game(seed, *, size, mishaps, **settings):
    """With rate limits, and only these settings changed. Returns the moves checked and the mishaps."""
    with tempfile.TemporaryDirectory() as folder:
        async with LocalDiscord(World(), latency=0.05) as local:
            bot = Bot(local, Path(folder), settings)
            game = UnluckyGame(local, bot, seed, size=size, mishaps=mishaps)
            try:
                await bot.start()
                checked = await game.play()
                assert bot.errors() == []
            except Exception as error:
                error.add_note(f"Seed {seed}, after {game.happened}")
                raise
            finally:
                await bot.stop()
            return checked, game.happened
