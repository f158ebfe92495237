"""Takes the place of the process that estimates odds. The town wins three of its games in five."""

import asyncio
import contextlib
from collections import Counter
from unittest import mock

from bot.discord_ui.games.mafiani import estimates, odds_worker
from bot.games.mafiani.state import Side
from bot.runtime.background.process import WorkerError


class Worker:
    def __init__(self):
        # The size of the table and the rules, for each turn.
        self.given = []
        self.games_a_turn = 50
        self.seconds_a_turn = odds_worker.TURN_SECONDS
        self.dead = False
        self.stopped = False

    async def play(self, players, rules, games):
        self.given.append((players, rules))
        await asyncio.sleep(self.seconds_a_turn)
        if self.dead:
            raise WorkerError
        played = games[: self.games_a_turn]
        return len(played), Counter(Side.TOWN if game % 5 < 3 else Side.MAFIA for game in played)

    def stop(self):
        self.stopped = True


@contextlib.contextmanager
def installed():
    worker = Worker()
    with mock.patch.object(estimates, "OddsWorker", lambda: worker):
        yield worker
