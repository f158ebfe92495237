"""A few games with the bot as a real process. `make soak` plays many more."""

import asyncio
import sys
from random import Random

import pytest

from bot.demo.server import LocalDiscord
from bot.demo.world import World
from tests.processes import forked
from tests.processes.kills import ordeal
from tests.processes.process import environment, until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither fork nor SIGKILL"),
]


async def test_games_survive_kills_with_and_without_a_nonce_window():
    games = (ordeal(seed, size=4, kills=6, nonce_seconds=seed % 2 * 120) for seed in (1, 2, 3))
    for outcome in await asyncio.gather(*games):
        assert outcome.kills["deal"] == outcome.kills["ending"] == 1


async def test_a_game_survives_a_mix_of_faults():
    rng, statuses = Random(1), set()

    async def meddle(local):
        faults, call = local.faults, ("*", "/channels/*")
        faults.duplicate_events = True
        orders = [
            lambda: faults.rate_limit(*call, retry_after=0.2),
            lambda: faults.rate_limit(*call, retry_after=0.2, is_global=True),
            lambda: faults.fail(*call, status=500),
            lambda: faults.fail(*call, status=502, after_commit=True),
            lambda: faults.fail(*call, status=503),
            lambda: faults.drop(*call),
            lambda: faults.drop(*call, after_commit=True),
        ]

        def order_the_next(request):
            statuses.add(request.status)
            if request.status in (200, 204) and rng.random() < 0.3:
                orders.append(orders.pop(0))
                orders[-1]()

        local.on_request.append(order_the_next)
        for resumable, words in ((True, "Who will be the victim"), (False, "Who should the town")):
            await until(lambda words=words: any(words in str(r.body) for r in local.requests), 120)
            await local.disconnect(resumable)

    await ordeal(4, size=4, kills=0, meddle=meddle)
    assert statuses >= {0, 429, 500, 502, 503}


async def test_a_second_process_on_the_same_file_is_refused_before_it_reaches_discord(tmp_path):
    async with LocalDiscord(World()) as local:
        first = forked.start(tmp_path, environment(local))
        try:
            await until(lambda: local.connected)
            assert await forked.ended(forked.start(tmp_path, environment(local))) == 2
            assert first.is_alive()
            assert local.identifies == 1
        finally:
            first.kill()
    assert "Another mafiani process is using" in (tmp_path / "bot.log").read_text()
