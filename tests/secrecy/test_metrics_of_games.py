"""Whoever watches the metrics and the health check of a bot with one game cannot tell twin games apart."""

import asyncio
import re

import pytest

from bot import app
from bot.config import Monitoring
from bot.demo import fast_time
from bot.games.mafiani.state import Role
from bot.monitoring.endpoint import Endpoint
from tests.monitoring.monitored import free_port
from tests.secrecy import moves, on_discord
from tests.secrecy.examples import CATTANI_DIES, with_chances
from tests.secrecy.transcript import LeakError, require_same

TWINS = with_chances(CATTANI_DIES, {moves.FailDms: 0.5, moves.CloseDms: 0.15})
# Under the round trip of 50 ms, so that a value which lasts for one call is seen.
SCRAPE_SECONDS = 3 / 64


def watched(monkeypatch, twin):
    """The room, each change of the metrics with its time, and the same for a gauge that would count DMs."""
    endpoint = Endpoint(Monitoring(port=free_port()))
    monkeypatch.setattr(app, "Endpoint", lambda _: endpoint)
    real, planted = [], []

    async def scrape(room):
        while True:
            # Not over HTTP, which is too slow for this pace. The health check is `mafiani_state`.
            samples = [sample for family in endpoint.metrics.collect() for sample in family.samples]
            for sights, seen in ((real, samples), (planted, len(room.live.outbox.unfinished))):
                if not sights or sights[-1][1] != seen:
                    sights.append((fast_time.now(), seen))
            await asyncio.sleep(SCRAPE_SECONDS)

    room = on_discord.play(TWINS, twin, lambda room: room.engine.tasks.spawn(scrape(room)))
    return room, real, planted


def compare(rooms, records):
    # The ending reveals the roles, so its messages may differ.
    ends = [room.live.table.ended_at for room in rooms]
    require_same(
        *({"the host": [s for s in seen if s[0] <= end]} for seen, end in zip(records, ends, strict=True))
    )


@pytest.mark.slow
def test_twins_show_the_same_metrics_at_the_same_times_and_they_name_nobody(monkeypatch):
    rooms, real, planted = zip(*(watched(monkeypatch, twin) for twin in (0, 1)), strict=True)
    compare(rooms, real)
    with pytest.raises(LeakError):
        compare(rooms, planted)

    for room, sights in zip(rooms, real, strict=True):
        assert {429, 503} <= {request.status for request in room.stage.local.requests}
        text = repr(sights)
        playing = {"game": "mafiani", "status": "playing"}
        assert {s.value for _, samples in sights for s in samples if s.labels == playing} == {0, 1}
        people = [word for p in room.people.values() for word in (p.name, p.id, p.dm)]
        for secret in (*Role, *people):
            assert not re.search(rf"(?<![a-z0-9]){re.escape(str(secret))}(?![a-z0-9])", text, re.IGNORECASE)
