"""The Prometheus metrics, all of them made from public facts.

With one game running, any count of DMs, calls, clicks, commits or errors moves when Cattani is called or
answers, and so do the process's CPU time and open sockets. None of those belongs here.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from importlib import metadata
from itertools import accumulate, product
from weakref import WeakKeyDictionary

from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    InfoMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from bot.core.commands import Interruption
from bot.core.table import Status
from bot.discord_ui.gateway.client import Client
from bot.monitoring.health import Health, State
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import OutboxItem, Stage

DELAY_BOUNDS = (0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0)
PAUSES = {
    Hold.GATEWAY: "discord",
    Hold.STORAGE: "database",
    Hold.CHANNEL: "channel",
    Hold.DMS: "shard_zero",
    Hold.READING: "reading_votes",
    Hold.UNMUTING: "unmuting",
}
PLAYED_OUT = "played_out"


class Metrics(Collector):
    def __init__(self, health: Health) -> None:
        self._health = health
        self._version = metadata.version("mafiani")
        self._client: Client | None = None
        self._statuses: WeakKeyDictionary[LiveTable, Status] = WeakKeyDictionary()
        self._started: Counter[tuple[str, ...]] = Counter()
        self._ended: Counter[tuple[str, ...]] = Counter()
        self._delays = [0] * (len(DELAY_BOUNDS) + 1)
        self._delay_sum = 0.0

    def watch(self, client: Client) -> None:
        self._client = client
        self._statuses.update({live: live.table.status for live in client.engine.tables})
        # A series that is born at 1 shows no increase.
        self._started.update({(game,): 0 for game in client.engine.games})
        self._ended.update(dict.fromkeys(product(client.engine.games, (PLAYED_OUT, *Interruption)), 0))
        client.engine.listeners.append(self._changed)
        client.messages.announced.append(lambda item: self._announced(client.engine.now() - item.created_at))

    def unwatch(self) -> None:
        """Its tables may be another process's by now."""
        self._client = None

    def collect(self) -> Iterator[Metric]:
        yield InfoMetricFamily("mafiani", "The release that is running", {"version": self._version})
        state = self._health.state
        yield _gauge("state", "1 for the current state", ("state",), {(s,): s is state for s in State})
        yield _gauge("healthy", "1 while serving or standing by", (), {(): state.healthy})
        if self._client is not None:
            yield from self._tables(self._client)
            yield from self._announcements(self._client)

    def _tables(self, client: Client) -> Iterator[Metric]:
        tables = list(client.engine.tables)
        yield _gauge("servers", "Servers on this process's shards", (), {(): len(client.guilds)})
        # Not the finished ones, which stay in memory until their last DM is sent.
        kinds = product(client.engine.games, (Status.LOBBY, Status.PLAYING))
        counts = Counter((live.table.game, live.table.status) for live in tables)
        yield _gauge("tables", "Open tables", ("game", "status"), {kind: counts[kind] for kind in kinds})
        holds = Counter(hold for live in tables if live.playing for hold in live.holds)
        paused: dict[tuple[str, ...], int] = {(cause,): holds[hold] for hold, cause in PAUSES.items()}
        yield _gauge("games_paused", "Games whose clock stands still", ("cause",), paused)
        yield _counter("games_started", "Games begun", ("game",), self._started)
        yield _counter("games_ended", "Games over", ("game", "how"), self._ended)

    def _announcements(self, client: Client) -> Iterator[Metric]:
        owed = sum(
            _is_owed_in_public(item) for live in client.engine.tables for item in live.outbox.unfinished
        )
        yield _gauge("announcements_waiting", "Messages for game channels not sent yet", (), {(): owed})
        bounds = [*map(str, DELAY_BOUNDS), "+Inf"]
        yield HistogramMetricFamily(
            "mafiani_announcement_delay_seconds",
            "From an event to its message in the game's channel, rounded up to a bucket's bound",
            buckets=list(zip(bounds, accumulate(self._delays), strict=True)),
            sum_value=self._delay_sum,
        )

    def _changed(self, live: LiveTable) -> None:
        table, before = live.table, self._statuses.get(live, Status.LOBBY)
        self._statuses[live] = table.status
        if table.status is before or not table.dealt:
            return
        if before is Status.LOBBY:
            self._started[table.game,] += 1
        if table.status is Status.OVER:
            self._ended[table.game, table.interruption or PLAYED_OUT] += 1

    def _announced(self, seconds: float) -> None:
        bucket = bisect_left(DELAY_BOUNDS, seconds)
        self._delays[bucket] += 1
        # An exact sum would time "Cattani wakes" to the microsecond, the work on his ballot included.
        self._delay_sum += DELAY_BOUNDS[bucket] if bucket < len(DELAY_BOUNDS) else math.ceil(seconds)


def _is_owed_in_public(item: OutboxItem) -> bool:
    return item.user is None and item.stage is Stage.OWED


def _gauge(name: str, about: str, labels: tuple[str, ...], values: Mapping[tuple[str, ...], int]) -> Metric:
    family = GaugeMetricFamily(f"mafiani_{name}", about, labels=labels)
    for key, value in values.items():
        family.add_metric(key, value)
    return family


def _counter(name: str, about: str, labels: tuple[str, ...], values: Mapping[tuple[str, ...], int]) -> Metric:
    family = CounterMetricFamily(f"mafiani_{name}", about, labels=labels)
    for key, value in values.items():
        family.add_metric(key, value)
    return family
