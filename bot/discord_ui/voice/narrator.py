"""One table's narrator, from its lobby to the ending. It sees only the public view and sent messages."""

import asyncio
import math
from collections.abc import Callable, Mapping

from bot.core.events import Seat
from bot.core.table import Status
from bot.discord_ui.views.context import event_of
from bot.discord_ui.voice.playback import Playback, Utterance
from bot.discord_ui.voice.presence import Presence
from bot.runtime.live import LiveTable
from bot.runtime.outbox import OutboxItem
from bot.speech import script
from bot.speech.clip import Clip
from bot.speech.script import Cue, Script
from bot.speech.synthesizer import LAST, Synthesizer

# A line that cannot begin this soon after its event is left to the text.
STALE_SECONDS = 10
# The ending is never outdated, and may have to wait for the deaths that led to it.
ENDING_SECONDS = 20
# How late the sound of the last ten seconds may be.
WARNING_SLACK_SECONDS = 2
# A game that ends without an ending, or whose ending is held up, keeps the narrator no longer than this.
LINGER_SECONDS = 40
# A scene can be left out, so it is synthesised after the facts that any table needs within this time.
SCENE_YIELDS_SECONDS = 60
# The verdict on whoever leads the vote is synthesised after the facts that are needed within this time.
SUSPECT_YIELDS_SECONDS = 3


class Narrator:
    def __init__(
        self,
        live: LiveTable,
        presence: Presence,
        synthesizer: Synthesizer,
        sounds: Mapping[str, Clip],
        now: Callable[[], float],
    ) -> None:
        self.live = live
        self.presence = presence
        self.linked = live.table.spoken_in
        self.has_begun = live.table.dealt
        # Set to make it leave before its game has ended.
        self.called_away = asyncio.Event()
        self._synthesizer, self._sounds, self._now = synthesizer, sounds, now
        self._playback = Playback(lambda: presence.call, self._seconds_left)
        self._loop = asyncio.get_running_loop()
        self._over = asyncio.Event()
        self._prepared_for: object = None
        self._suspects: tuple[Seat, ...] = ()
        # Places in the journal. One event may have several messages, as the ending has.
        self._told: set[int | None] = set()
        self._warning: asyncio.TimerHandle | None = None
        self._warning_due: float | None = None
        self._warned_at = -math.inf

    async def run(self) -> bool:
        """Returns whether it ended because the bot was kicked."""
        self.changed()
        staying = asyncio.create_task(self.presence.stay())
        # Joining takes several round trips, so it is under way first.
        self._loop.call_soon(self.prepare)
        endings = (self._playback.run(), self._linger(), self.called_away.wait())
        tasks = [staying, *map(asyncio.create_task, endings)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
            return staying in done
        finally:
            self._set_warning(None)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    @property
    def is_leaving(self) -> bool:
        return self.called_away.is_set() or self._over.is_set()

    async def _linger(self) -> None:
        await self._over.wait()
        await asyncio.sleep(LINGER_SECONDS)

    def changed(self) -> None:
        """Secret moves lead here too, so nothing may happen unless the public view has changed."""
        if self.live.table.status is Status.OVER:
            self._over.set()
        elif self.live.playing:
            self._prepare_verdict()
        else:
            self.prepare()
        due = script.warning_at(self.live.journal.view(None)) if self.live.playing else None
        if due != self._warning_due:
            self._set_warning(due)

    def announced(self, item: OutboxItem) -> None:
        event = event_of(self.live, item)
        is_new = item.spec.part == 0 and item.entry not in self._told
        if event is not None and is_new and (cue := self._script(item.entry).cue(event)):
            self._told.add(item.entry)
            age = self._now() - item.created_at
            self._say(cue, ENDING_SECONDS if cue.last else STALE_SECONDS - age)
        self._loop.call_soon(self.prepare)

    def prepare(self) -> None:
        live, view = self.live, self.live.journal.view(None)
        table, language = live.table, live.say.language
        moment = (view.round, view.turn.phase, table.occupants, table.setup)
        if (
            moment != self._prepared_for
            and not self._over.is_set()
            and not self._synthesizer.problem(language)
        ):
            self._prepared_for = moment
            upcoming = self._script()
            self._synthesizer.prepare(language, upcoming.upcoming_facts())
            self._synthesizer.prepare(language, upcoming.upcoming_scenes(), LAST)

    def _prepare_verdict(self) -> None:
        suspects = script.suspects(self.live.journal.view(None))
        if new := [seat for seat in suspects if seat not in self._suspects]:
            due = self._loop.time() + SUSPECT_YIELDS_SECONDS
            self._synthesizer.prepare(self.live.say.language, self._script().verdicts(new), due)
        self._suspects = suspects

    def _script(self, entry: int | None = None) -> Script:
        return Script(self.live.journal, self.live.table, self.live.say, entry)

    def _say(self, cue: Cue, within: float) -> None:
        now, language = self._loop.time(), self.live.say.language
        if within > 0:
            # A later passage is needed later, so that many tables at once all get their first in time.
            clips = []
            for place, passage in enumerate(cue.passages):
                due = now + (SCENE_YIELDS_SECONDS if passage.is_scene else place)
                clips.append([self._synthesizer.clip(language, each, due) for each in passage.sentences])
            self._playback.add(Utterance(cue, self._sounds.get(cue.sound or "", ()), clips, now + within))

    def _seconds_left(self, cue: Cue) -> float:
        now = self._now() if self.live.stopped_at is None else self.live.stopped_at
        return script.seconds_left(cue, self.live.journal.view(None), now)

    def _set_warning(self, due: float | None) -> None:
        if self._warning:
            self._warning.cancel()
        self._warning_due = due
        self._warning = None if due is None else self._loop.call_later(due - self._now(), self._warn, due)

    def _warn(self, due: float) -> None:
        now = self._now()
        # A majority that forms, breaks and forms again would otherwise sound each time.
        if self.live.stopped_at is None and now - self._warned_at >= script.WARNING_SECONDS / 2:
            within = due + WARNING_SLACK_SECONDS - now
            self._warned_at = now if within > 0 else self._warned_at
            self._say(script.warning(self.live.journal.view(None)), within)
