"""Hands out spoken sentences from a bounded cache, which one worker fills in order of need."""

import asyncio
import heapq
import itertools
import logging
import math
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from bot.runtime.background.process import WorkerError
from bot.runtime.background.tasks import Lanes, Tasks
from bot.speech import voices
from bot.speech.clip import Clip
from bot.speech.problems import Problem
from bot.speech.sentences import Sentence
from bot.speech.worker import Worker

log = logging.getLogger(__name__)

# About an hour of speech.
CACHE_BYTES = 32_000_000
# What Python spends on holding a packet.
PACKET_OVERHEAD = 41
# Beyond this many waiting sentences, none is prepared ahead of need.
MOST_WAITING = 2000
# Later than anything that is needed now.
AHEAD = 1e12
LAST = 2 * AHEAD
RETRY_SECONDS = 300
# So many sentences in a row may kill the worker before the voice is given up for a while.
MOST_DEATHS = 3

# A language and a sentence.
_Key: TypeAlias = tuple[str, Sentence]


class Synthesizer:
    def __init__(self, names: Mapping[str, str], folder: Path | None, tasks: Tasks) -> None:
        """`names` gives each language its voice."""
        self.worker = Worker()
        # Told the language whose `problem` has changed.
        self.on_change: Callable[[str], None] = lambda language: None
        self._names, self._folder, self._tasks = names, folder, tasks
        self._models: dict[str, Path] = {}
        self._problems: dict[str, Problem] = {}
        self._next_try: dict[str, float] = {}
        self._deaths = 0
        self._wanted: dict[_Key, asyncio.Future[Clip | None]] = {}
        self._queue: list[tuple[float, int, _Key]] = []
        self._serials = itertools.count()
        self._lane = Lanes[None](tasks, self._work)

    @cached_property
    def _clips(self) -> MutableMapping[_Key, Clip]:
        # It comes with the extra.
        from cachetools import LRUCache

        return LRUCache(CACHE_BYTES, _size)

    def problem(self, language: str) -> Problem | None:
        """Asking is what starts the search for a voice, and repeats one that failed a while ago."""
        if language not in self._names:
            return Problem.NO_VOICE
        if language in self._models:
            return None
        if self._next_try.get(language, -math.inf) <= asyncio.get_running_loop().time():
            self._next_try[language] = math.inf
            self._tasks.spawn(self._fetch(language))
        return self._problems.get(language, Problem.FETCHING)

    def clip(self, language: str, sentence: Sentence, due: float) -> asyncio.Future[Clip | None]:
        """None if it cannot be had. Sentences are made in order of `due`, a time on the loop's clock."""
        key = (language, sentence)
        if key in self._clips or self.problem(language):
            known: asyncio.Future[Clip | None] = asyncio.Future()
            known.set_result(self._clips.get(key))
            return known
        heapq.heappush(self._queue, (due, next(self._serials), key))
        self._lane.kick(None)
        # Other tables may be waiting for the same sentence, so one that gives up must not cancel it.
        return asyncio.shield(self._wanted.setdefault(key, asyncio.Future()))

    def prepare(self, language: str, sentences: Iterable[Sentence], due: float = AHEAD) -> None:
        """By default, for when the worker has nothing more urgent. Nothing here may follow from a secret.

        Every caller's first sentence comes before any caller's second.
        """
        for place, sentence in enumerate(dict.fromkeys(sentences)):
            if len(self._queue) < MOST_WAITING:
                self.clip(language, sentence, due + place)

    def forget(self, table: int) -> None:
        """Drop every sentence that names one of its players."""
        for key in [key for key in self._clips if key[1].table == table]:
            del self._clips[key]
        for key in [key for key in self._wanted if key[1].table == table]:
            self._wanted.pop(key).set_result(None)
        # A sorted list is a heap.
        self._queue = sorted(entry for entry in self._queue if entry[-1] in self._wanted)

    async def _fetch(self, language: str) -> None:
        try:
            model = await voices.find(self._names[language], self._folder)
        except voices.VoiceError as error:
            self._give_up(language, Problem.UNAVAILABLE, str(error))
            return
        self._models[language] = model
        self._problems.pop(language, None)
        self.on_change(language)

    def _give_up(self, language: str, problem: Problem, why: str) -> None:
        self._models.pop(language, None)
        self._next_try[language] = asyncio.get_running_loop().time() + RETRY_SECONDS
        if self._problems.get(language) is not problem:
            self._problems[language] = problem
            log.warning("The narrator has only sounds in the language %s: %s.", language, why)
            self.on_change(language)

    async def _work(self, _: None) -> None:
        while self._queue:
            key = heapq.heappop(self._queue)[-1]
            if key in self._wanted:
                clip = await self._synthesize(key[0], key[1].text)
                if waiting := self._wanted.pop(key, None):
                    if clip:
                        self._clips[key] = clip
                    waiting.set_result(clip)

    async def _synthesize(self, language: str, sentence: str) -> Clip | None:
        while model := self._models.get(language):
            try:
                clip = await self.worker.synthesize(model, sentence)
            except WorkerError:
                log.warning("The narrator's worker process died or hung, and is started again.")
                self._deaths += 1
                if self._deaths >= MOST_DEATHS:
                    self._give_up(
                        language, Problem.BROKEN, "its worker keeps dying; see that memory suffices"
                    )
            except Exception as error:
                # Only the kind is logged, since the text may quote the sentence and so a name.
                why = f"Piper cannot use {model} ({type(error).__name__}); delete or replace it and its .json"
                self._give_up(language, Problem.BROKEN, why)
            else:
                self._deaths = 0
                return clip
        return None


def _size(clip: Clip) -> int:
    return sum(len(packet) + PACKET_OVERHEAD for packet in clip)
