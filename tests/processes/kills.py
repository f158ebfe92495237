"""One game whose bot, a real process, is killed at random moments; and what must be true afterwards.

The seed fixes the plan and the odds. The deal is the bot's own, and the moments also depend on the machine.
"""

import asyncio
import contextlib
import json
import re
import signal
import sqlite3
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from bot.demo.server import LocalDiscord
from bot.demo.world import World
from tests import openapi
from tests.processes import forked
from tests.processes.players import ENDING, RULES, Players
from tests.processes.process import environment

# The chance of a kill at each opportunity. The deal and the ending each get one for certain.
AFTER_A_SEND = 0.12
AFTER_ANOTHER_CALL = 0.025
AROUND_A_REACTION = 0.3
MEAN_SECONDS_BETWEEN = 10


@dataclass
class Outcome:
    kills: Counter = field(default_factory=Counter)
    reactions_while_down: int = 0
    messages: int = 0


class Ordeal:
    def __init__(self, local, folder, seed, size, kills):
        self.local, self.folder = local, Path(folder)
        self.rng = Random(f"kills {seed}")
        self.players = Players(local.world, size, Random(seed))
        self.players.around_reaction = self._around_reaction
        self.outcome = Outcome()
        self._allowed = kills
        self._certain = {"deal": "Your role: ", "ending": ENDING.pattern} if kills >= 2 else {}
        self._process = None
        self._killed_at = self._last_moment = None
        # For each kill, its time and the journal that it left.
        self._left = []

    async def run(self):
        self.local.on_request.append(self._after_request)
        async with asyncio.TaskGroup() as group:
            helpers = [group.create_task(work) for work in (self._supervise(), self._kill_now_and_then())]
            ending = await self.players.play()
            await self.players.until(lambda: self._query("SELECT active FROM tables") == [(0,)], "clean-up")
            for helper in helpers:
                helper.cancel()
        self._check_game(ending)
        self._check_shown_once()
        self._check_journal()
        assert not re.search("ERROR|Traceback", self.log())
        return self.outcome

    def log(self):
        return (self.folder / "bot.log").read_text()

    async def _supervise(self):
        variables = environment(self.local, **RULES)
        while True:
            self._process, self._killed_at = forked.start(self.folder, variables), None
            try:
                assert await forked.ended(self._process) == -signal.SIGKILL, "the bot ended by itself"
            finally:
                self._process.kill()
                self._process.join()
            self._left.append((self._killed_at, self._journal()))
            await asyncio.sleep(self.rng.uniform(0.05, 0.6))

    def _kill(self, moment):
        spare = self._allowed - self.outcome.kills.total() - len(self._certain)
        if self._process and self._killed_at is None and (self._certain.pop(moment, None) or spare > 0):
            self._process.kill()
            self._killed_at = time.time()
            self._last_moment = moment
            self.outcome.kills[moment] += 1
        elif self._killed_at is not None and self._certain.pop(moment, None):
            # The call was on its way at the last kill, which so fell at this moment. It will not come again.
            self.outcome.kills -= Counter([self._last_moment])
            self.outcome.kills[moment] += 1

    def _after_request(self, request):
        """The call has had its effect, and the bot has not had the answer."""
        sent = request.method == "POST" and request.path.endswith("/messages")
        for moment, words in list(self._certain.items()):
            if sent and re.search(words, str(request.body)):
                self._kill(moment)
        if self.rng.random() < (AFTER_A_SEND if sent else AFTER_ANOTHER_CALL):
            self._kill("between a send and its record" if sent else "during another call")

    async def _kill_now_and_then(self):
        while True:
            await asyncio.sleep(self.rng.expovariate(1 / MEAN_SECONDS_BETWEEN))
            self._kill("at a random time")

    async def _around_reaction(self, react):
        draw = self.rng.random() / AROUND_A_REACTION
        if draw < 0.5:
            self._kill("just before a reaction")
        self.outcome.reactions_while_down += self._killed_at is not None or not self.local.connected
        react()
        if 0.5 <= draw < 1:
            await asyncio.sleep(self.rng.uniform(0, 0.03))
            self._kill("just after a reaction")

    def _query(self, sql):
        # Read-only, so that the bot itself has to recover from what the kill left.
        address = f"{(self.folder / 'mafiani.db').as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
            return database.execute(sql).fetchall()

    def _journal(self):
        try:
            rows = self._query("SELECT at, kind, data FROM events ORDER BY number")
        except sqlite3.OperationalError:
            # Killed before its first migration.
            assert not self.players.find("Players: ")
            return []
        return [(at, kind, json.loads(data)) for at, kind, data in rows]

    def _check_game(self, ending):
        players = self.players
        for person, role in players.roles.items():
            assert len(players.find("Your role: ", person)) == 1
            assert re.search(rf"{person.name}\b.*{role}", ending.text), f"{person.name} was dealt {role}"
        death = r"\w+ was (?:murdered|executed)"
        assert [re.search(death, message.text)[0] for message in players.find(death)] == players.deaths
        assert len(players.find(ENDING)) == 1
        for ballot, meant in players.days:
            assert players.tally(ballot) == meant

    def _check_shown_once(self):
        sent = [seen for seen in self.local.world.history if seen.kind == "create" and seen.nonce]
        self.outcome.messages = len(sent)
        times = Counter(seen.nonce for seen in sent)
        assert [seen.message for seen in sent if times[seen.nonce] > 1] == []

    def _check_journal(self):
        final = self._journal()
        for killed_at, left in self._left:
            assert final[: len(left)] == left, "something stored was lost or changed"
            if left and all(kind != "GameEnded" for _, kind, _ in left):
                since = final[len(left) :]
                at, _, given = next(entry for entry in since if entry[1] == "TimeGivenBack")
                assert given["outage"]
                assert at - given["seconds"] <= killed_at, "the lost time was not given back"
        # A notice still waiting when the game ends is dropped, which can happen only in the last turn.
        last_turn = max(number for number, (_, kind, _) in enumerate(final) if kind == "TurnBegan")
        outages = [n for n, (_, kind, data) in enumerate(final) if kind == "TimeGivenBack" and data["outage"]]
        told = len(self.players.find("is given back"))
        assert sum(number < last_turn for number in outages) <= told <= len(outages)


async def ordeal(seed, *, size, kills, nonce_seconds=120, meddle=None):
    """Play one game with at most so many kills. `meddle` runs beside it, given the local Discord."""
    with tempfile.TemporaryDirectory() as folder:
        # Discord allows one identify in five seconds, which would leave few moments to kill in.
        async with LocalDiscord(World(), latency=0.01, limits=False) as local:
            local.nonce_seconds = nonce_seconds
            game = Ordeal(local, folder, seed, size, kills)
            try:
                async with asyncio.TaskGroup() as group:
                    meddling = group.create_task(meddle(local) if meddle else asyncio.sleep(0))
                    outcome = await game.run()
                    meddling.cancel()
            except Exception as error:
                channel = "\n".join(repr(message) for message in game.players.find("")[-6:])
                error.add_note(f"Seed {seed}, kills {game.outcome.kills}\n{channel}\n{game.log()[-3000:]}")
                raise
            openapi.check(local.requests)
            return outcome
