"""Estimates the odds of the set-ups that lobbies show, in the background, and remembers them."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from bot.discord_ui.games.mafiani.odds_worker import OddsWorker
from bot.games.mafiani.settings import PACES, Rules
from bot.games.mafiani.state import Side
from bot.runtime.background.tasks import Lanes, Tasks

log = logging.getLogger(__name__)

# The first figures are shown after this long, if there are enough games for them to mean anything.
FIRST_SECONDS = 2
FEWEST_GAMES = 8
# The last come with this many games, or after this long.
GAMES = 400
LAST_SECONDS = 20
# A larger table's games take too long.
LARGEST_TABLE = 24
MOST_WAITING = 20
REMEMBERED = 1000
RETRY_SECONDS = 60

# These change nothing in how computers play, or only how long it takes them.
_IGNORED = (
    *PACES["normal"],
    *("time_zone", "tone", "ballot", "graveyard", "quiet_nights", "fixed_nights", "night_cover"),
    *("mafia_talk_by_day", "last_wills", "last_words_seconds", "computer_skill"),
)
_USUAL = {key: getattr(Rules(), key) for key in _IGNORED}

_Key: TypeAlias = tuple[int, Rules]


class Estimate(NamedTuple):
    games: int
    won: Counter[Side]


class Lack(StrEnum):
    COMING = "coming"
    TOO_LARGE = "too-large"
    FAILED = "failed"


@dataclass(slots=True)
class _Job:
    began: float
    tables: set[int]
    so_far: Estimate


class Estimates:
    """It starts nothing until it is first asked."""

    def __init__(self) -> None:
        # Told each table for which `of` has something new.
        self.on_change: Callable[[int], None] = lambda table: None
        self._worker = OddsWorker()
        self._known: OrderedDict[_Key, Estimate] = OrderedDict()
        # When each may be tried again.
        self._failed: dict[_Key, float] = {}
        self._jobs: dict[_Key, _Job] = {}
        self._tasks = Tasks()
        self._lane = Lanes[None](self._tasks, self._work)

    def of(self, table: int, players: int, rules: Rules) -> Estimate | Lack:
        """What is known now. Asking is what starts the work, and ends that on the table's last set-up."""
        key, now = (players, rules.settled().model_copy(update=_USUAL)), asyncio.get_running_loop().time()
        for other, job in list(self._jobs.items()):
            if other != key and table in job.tables:
                job.tables.remove(table)
                if not job.tables:
                    # Its first figures go too, or they would never be bettered.
                    del self._jobs[other]
                    self._known.pop(other, None)
        if players > LARGEST_TABLE:
            return Lack.TOO_LARGE
        self._failed = {each: retry for each, retry in self._failed.items() if retry > now}
        if key not in self._known and key not in self._jobs:
            if key in self._failed or len(self._jobs) >= MOST_WAITING:
                return Lack.FAILED
            self._jobs[key] = _Job(now, set(), Estimate(0, Counter()))
            self._lane.kick(None)
        if key in self._jobs:
            self._jobs[key].tables.add(table)
        if key not in self._known:
            return Lack.COMING
        self._known.move_to_end(key)
        return self._known[key]

    async def close(self) -> None:
        await self._tasks.close()
        self._worker.stop()

    async def _work(self, _: None) -> None:
        while self._jobs:
            # A lobby that has no figures yet goes before one that waits for better ones.
            key = min(self._jobs, key=lambda each: (each in self._known, self._jobs[each].so_far.games))
            job = self._jobs[key]
            failed = not await self._take_turn(key, job)
            if self._jobs.get(key) is job:
                self._report(key, job, failed=failed)

    async def _take_turn(self, key: _Key, job: _Job) -> bool:
        (players, rules), (games, won) = key, job.so_far
        try:
            more, also = await self._worker.play(players, rules.model_dump(mode="json"), range(games, GAMES))
        except Exception as error:
            log.warning("The odds of a set-up could not be estimated (%s).", type(error).__name__)
            return False
        job.so_far = Estimate(games + more, won + also)
        return True

    def _report(self, key: _Key, job: _Job, *, failed: bool) -> None:
        now, games = asyncio.get_running_loop().time(), job.so_far.games
        last = failed or games >= GAMES or now >= job.began + LAST_SECONDS
        first = key not in self._known and now >= job.began + FIRST_SECONDS
        if games >= FEWEST_GAMES and (first or last):
            self._known[key] = job.so_far
            if len(self._known) > REMEMBERED:
                self._known.popitem(last=False)
        elif last:
            self._failed[key] = now + RETRY_SECONDS
        else:
            return
        if last:
            del self._jobs[key]
        for table in list(job.tables):
            self.on_change(table)
