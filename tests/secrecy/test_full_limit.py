"""Twins on a busy bot, whose other tables ask for more calls than there are.

The dead are left out: the DM that tells of a death takes its turn among the secret calls of every table.
"""

import asyncio
from dataclasses import replace

import pytest

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.rate_limiter import Priority, RateLimiter
from bot.discord_ui.outbox import load
from tests.secrecy import on_discord
from tests.secrecy.examples import CATTANI_DIES
from tests.secrecy.transcript import LeakError, require_same

pytestmark = pytest.mark.slow

LIMIT = 12
# Cattani is dead on the second night in one twin, which then makes fewer secret calls.
TWINS = replace(CATTANI_DIES, absent=(4, 5, 6, 7))


@pytest.fixture
def dm_delay():
    return 0


@pytest.fixture(autouse=True)
def full_limit(monkeypatch, dm_delay):
    build, call = Api.__init__, RateLimiter.call

    async def other_table(limiter, priority, secret):
        while True:
            await limiter.call(priority, lambda: asyncio.sleep(0.05), secret=secret)

    def crowded(api, *parts):
        build(api, *parts)
        api.limiter.limit = LIMIT
        for secret in (False, True):
            api.tasks.spawn(other_table(api.limiter, Priority.SEED, secret))

    def delayed(limiter, priority, request, **options):
        async def late():
            await asyncio.sleep(dm_delay)
            return await request()

        return call(limiter, priority, late if priority is Priority.SECRET else request, **options)

    monkeypatch.setattr(Api, "__init__", crowded)
    monkeypatch.setattr(RateLimiter, "call", delayed)
    monkeypatch.setattr(load, "DIVIDED_FROM", 0)
    monkeypatch.setattr(load, "BUSY_FROM", 0)


def check():
    rooms = [on_discord.play(TWINS, twin, plot=plot) for twin, plot in enumerate(TWINS.plots())]
    limits = TWINS.horizons([room.live.journal for room in rooms])
    living = {
        viewer: limit
        for viewer, limit in limits.items()
        if viewer in (None, *rooms[0].live.journal.state.alive)
    }
    sights = [room.onlookers.transcripts(living, room.live.table.ended_at) for room in rooms]
    assert {"the channel", "the administrator", "seat 1"} <= sights[0].keys()
    require_same(*sights)
    return rooms


@pytest.mark.parametrize("dm_delay", [0, 1.5])
def test_nothing_shows_how_many_secret_calls_were_made_or_how_slowly(dm_delay):
    rooms = check()
    dms = [tuple(f"/channels/{person.dm}/" for person in room.people.values()) for room in rooms]
    first, second = (
        sum(request.path.startswith(paths) for request in room.stage.local.requests)
        for room, paths in zip(rooms, dms, strict=True)
    )
    assert first < second


def test_a_limit_that_is_not_divided_does_show_it(monkeypatch):
    monkeypatch.setattr(RateLimiter, "divide", lambda limiter, share: None)
    with pytest.raises(LeakError, match="the channel can tell"):
        check()
