"""Ten deadlines a second on one shard, as on a full bot."""

import asyncio

from bot.demo import fast_time
from bot.discord_ui.gateway.hearing import Hearing

ROUND_TRIP = 0.05


def busy_shard(*, talks):
    """Returns the longest wait, and the most heartbeats in any minute."""

    async def run():
        loop, sent, stopped = asyncio.get_running_loop(), [], []

        class Socket:
            def heartbeat(self, answered):
                sent.append(loop.time())
                loop.call_later(ROUND_TRIP, answered)

        hearing = Hearing(lambda: True, stopped.append, lambda: None)
        hearing.connected(Socket())

        async def deadline(at):
            await asyncio.sleep(at)
            await hearing.after(0)
            return loop.time() - at

        for number in range(2000 * talks):
            loop.call_at(number / 10, hearing.witnessed, ROUND_TRIP / 2)
        waits = await asyncio.gather(*(deadline(number / 10.3) for number in range(2000)))
        assert not stopped
        return max(waits), max(sum(first <= at < first + 60 for at in sent) for first in sent)

    return fast_time.run(run())


def test_heartbeats_stay_under_the_gateways_limit():
    longest, heartbeats = busy_shard(talks=False)
    assert longest < 1 and 100 < heartbeats <= 110


def test_ten_messages_a_second_keep_the_wait_short():
    longest, heartbeats = busy_shard(talks=True)
    assert longest < 0.3 and heartbeats <= 110
