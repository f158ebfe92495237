"""How full the rate limit is expected to be.

It is reckoned from what each table shows in public. The calls actually made would not do: anyone could watch
what follows from them for a sign that Cattani is still getting his ballot.
"""

from collections.abc import Mapping

from bot.core.table import Status
from bot.discord_ui.api.rate_limiter import WINDOW_SECONDS, RateLimiter
from bot.discord_ui.views.call_rate import CallRate
from bot.discord_ui.views.context import Presenter, ViewContext
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

# From this share of the limit on, it is divided between public and secret calls.
DIVIDED_FROM = 0.25
# From this share on, new ballots do not rely on their emoji.
BUSY_FROM = 0.5
# From this share on, there is no room for counts, which the estimate leaves out.
NEARLY_FULL_FROM = 0.75
LEAST_SHARE = 0.2
_NO_CALLS = CallRate(0)


class Load:
    def __init__(self, engine: Engine, limiter: RateLimiter, presenters: Mapping[str, Presenter]) -> None:
        self._limiter = limiter
        self._presenters = presenters
        self._rates: dict[int, CallRate] = {}
        self._total = _NO_CALLS
        engine.listeners.append(self.notice)

    @property
    def tables(self) -> int:
        return len(self._rates)

    @property
    def share(self) -> float:
        """Of the limit, if every ballot had its emoji."""
        return sum(self._total) / self._limiter.limit

    @property
    def busy(self) -> bool:
        return self.share >= BUSY_FROM

    @property
    def nearly_full(self) -> bool:
        return self.share >= NEARLY_FULL_FROM

    @property
    def full(self) -> bool:
        """The limiter's window is a little over a second, so it cannot give out quite the whole limit."""
        needed = self._total.public + self._total.secret
        return self.share >= 1 or needed >= self._limiter.limit / WINDOW_SECONDS

    def notice(self, live: LiveTable) -> None:
        before, rate = self._rates.get(live.table.id, _NO_CALLS), _NO_CALLS
        if live.table.status is Status.OVER:
            self._rates.pop(live.table.id, None)
        else:
            rate = self._presenters[live.table.game].call_rate(ViewContext(live, None))
            self._rates[live.table.id] = rate
        if rate != before:
            parts = zip(self._total, before, rate, strict=True)
            self._total = CallRate(*(total - old + new for total, old, new in parts))
            self._limiter.divide(self._public_share() if self.share >= DIVIDED_FROM else None)

    def _public_share(self) -> float:
        """Each side gets what it is expected to need, and half of what is left."""
        public, secret, secret_emoji = self._total
        secret += 0 if self.busy else secret_emoji
        spare = max(0, self._limiter.limit - public - secret)
        share = (public + spare / 2) / (public + secret + spare)
        return min(max(share, LEAST_SHARE), 1 - LEAST_SHARE)
