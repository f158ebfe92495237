"""Keeps a turn from ending before the votes cast out of our sight have been read."""

from collections.abc import Callable, Sequence

from bot.discord_ui.api.api import Api
from bot.discord_ui.voting.reread import UNREAD, ReadingResult, Rereader
from bot.runtime.background.scheduler import Scheduler
from bot.runtime.draft import OUTAGE_WORTH_TELLING, SECONDS_TO_READ, SECONDS_TO_REPEAT
from bot.runtime.engine import Engine
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import MessageSpec


class CatchUp:
    def __init__(self, engine: Engine, api: Api, rereader: Rereader) -> None:
        self._api = api
        self._engine = engine
        self._rereader = rereader
        self._alarms = Scheduler(engine.now, self.notice)

    def read(
        self, live: LiveTable, then: Callable[[], None] = lambda: None, *, only_dms: bool = False
    ) -> None:
        outcomes = self._rereader.table(live, only_dms=only_dms)
        self._engine.begin_reading(live)
        if outcomes:
            # Ahead of the edits, since a turn's end may wait for it.
            self._api.chores.spawn(self._finish(live, outcomes, then), first=True)
        else:
            self._api.tasks.spawn(self._finish(live, outcomes, then))
        self.notice(live)

    def notice(self, live: LiveTable) -> None:
        """The clock runs during a reading until little is left, so a quick one is seen by nobody."""
        running = live.unread and live.playing and live.stopped_at is None
        voting = live.game.voting_time(live.journal.view(None)) if running else None
        stops_at = voting and voting.ends_at - min(SECONDS_TO_REPEAT, voting.seconds)
        if voting and stops_at and stops_at <= self._engine.now():
            self._engine.hold(live, Hold.READING, min(self._engine.now(), voting.ends_at))
        else:
            self._alarms.set(live, stops_at)

    async def _finish(
        self, live: LiveTable, outcomes: Sequence[ReadingResult], then: Callable[[], None]
    ) -> None:
        try:
            for outcome in outcomes:
                await outcome.known.wait()
            if any(outcome.failed for outcome in outcomes):
                notice = MessageSpec(None, UNREAD)
                await self._engine.change_until_stored(
                    live, lambda draft: draft.post(notice) if draft.playing else None
                )
        finally:
            self._engine.end_reading(live)
            # Whoever has to vote again gets the time that follows an outage.
            again = any(outcome.failed or outcome.asked_again for outcome in outcomes)
            voting = live.game.voting_time(live.journal.view(None)) if again and live.playing else None
            if voting and voting.ends_at - self._engine.now() < SECONDS_TO_READ + SECONDS_TO_REPEAT - 1:
                self._engine.hold(live, Hold.READING)
            if not live.unread:
                self._engine.release(live, Hold.READING, OUTAGE_WORTH_TELLING * again)
        then()
