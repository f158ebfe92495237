"""Who has just played a game with secrets, and so has been through the DM test on that server."""

from bot.core.table import Status
from bot.discord_ui.outbox.load import Load
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

REMEMBERED_SECONDS = 600


class Regulars:
    def __init__(self, engine: Engine, load: Load) -> None:
        self._load = load
        self._now = engine.now
        # When their game ended, by server and user, oldest first.
        self._ended: dict[tuple[int, int], float] = {}
        engine.listeners.append(self._changed)

    def needs_no_test(self, guild: int, user: int) -> bool:
        """A busy bot trusts them as a rematch does. The tests would be a seventh of its calls."""
        self._forget_old()
        return self._load.busy and (guild, user) in self._ended

    def _changed(self, live: LiveTable) -> None:
        self._forget_old()
        table = live.table
        if self._load.busy and table.status is Status.OVER and table.dealt and live.game.secretive:
            for user in table.people:
                self._ended.pop((table.guild, user), None)
                self._ended[table.guild, user] = self._now()

    def _forget_old(self) -> None:
        while (oldest := next(iter(self._ended), None)) and self._ended[
            oldest
        ] + REMEMBERED_SECONDS < self._now():
            del self._ended[oldest]
