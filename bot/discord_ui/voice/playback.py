"""Says one table's cues in order, and leaves out whatever would come too late."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from bot.discord_ui.voice.call import Call
from bot.speech.clip import Clip, seconds
from bot.speech.script import Cue

# Behind the one that is being said. More come at once only when computers play a game out.
MOST_WAITING = 3
# The longest silence in the middle of a cue, for a fact that is not synthesised yet. No scene is waited for.
FACT_PATIENCE_SECONDS = 4
# discord.py has no event for the end of the key exchange.
READY_LOOK_SECONDS = 0.005


class Utterance(NamedTuple):
    """A cue whose clips have been ordered. Times are the event loop's."""

    cue: Cue
    sound: Clip
    # Those of each of the cue's passages.
    clips: list[list[asyncio.Future[Clip | None]]]
    begin_by: float


class Playback:
    def __init__(self, call: Callable[[], Call], seconds_left: Callable[[Cue], float]) -> None:
        """`seconds_left` is the time until the turn in which a cue was announced ends."""
        self._call, self._seconds_left = call, seconds_left
        self._waiting = deque[Utterance](maxlen=MOST_WAITING)
        self._added = asyncio.Event()

    def add(self, utterance: Utterance) -> None:
        self._waiting.append(utterance)
        self._added.set()

    async def run(self) -> None:
        """Returns after the game's last cue."""
        while True:
            await self._added.wait()
            utterance = self._waiting.popleft()
            await self._say(utterance)
            if not self._waiting:
                self._added.clear()
                await self._call().fall_silent()
            if utterance.cue.last:
                return

    async def _say(self, utterance: Utterance) -> None:
        cue, loop = utterance.cue, asyncio.get_running_loop()
        while not self._call().ready and loop.time() <= utterance.begin_by:  # noqa: ASYNC110
            await asyncio.sleep(READY_LOOK_SECONDS)
        if loop.time() > utterance.begin_by or not self._fits(cue, utterance.sound):
            return
        await self._call().play(utterance.sound)
        for index, (passage, ordered) in enumerate(zip(cue.passages, utterance.clips, strict=True)):
            if passage.is_scene:
                await self._tell_scene(cue, ordered, utterance.clips[index + 1 :])
                continue
            for order in ordered:
                # Half a fact could be a false one.
                if not (clip := await _within(FACT_PATIENCE_SECONDS, order)) or not self._fits(cue, clip):
                    return
                await self._call().play(clip)

    def _fits(self, cue: Cue, clip: Clip) -> bool:
        return cue.is_news or seconds(clip) < self._seconds_left(cue)

    async def _tell_scene(
        self,
        cue: Cue,
        scene: list[asyncio.Future[Clip | None]],
        after: list[list[asyncio.Future[Clip | None]]],
    ) -> None:
        """All of it or none, and only if it keeps no fact waiting past the turn's end."""
        if self._waiting:
            return
        told = sum(map(_length, scene))
        rest = sum(min(_length(order), FACT_PATIENCE_SECONDS) for passage in after for order in passage)
        if told + rest < self._seconds_left(cue):
            for order in scene:
                await self._call().play(order.result() or ())


def _length(order: asyncio.Future[Clip | None]) -> float:
    return seconds(clip) if order.done() and (clip := order.result()) else math.inf


async def _within(patience: float, order: asyncio.Future[Clip | None]) -> Clip | None:
    if not order.done():
        await asyncio.wait([order], timeout=patience)
    return order.result() if order.done() else None
