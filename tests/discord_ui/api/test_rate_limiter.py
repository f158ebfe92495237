"""Who gets the rate limit when there is not enough of it."""

import asyncio
from collections import Counter
from random import Random

import pytest

from bot.demo import fast_time
from bot.discord_ui.api import rate_limiter
from bot.discord_ui.api.rate_limiter import MOST_UNDER_WAY, PATIENCE_SECONDS, Priority, RateLimiter


async def now():
    return asyncio.get_running_loop().time()


def starts(limit, *crowds, seconds=0):
    """For each crowd of (priority, calls), the second at which each of its calls began."""

    async def run():
        limiter, loop, began = RateLimiter(limit), asyncio.get_running_loop(), [[] for _ in crowds]

        async def request(times):
            times.append(int(loop.time()))
            await asyncio.sleep(seconds)

        await asyncio.gather(
            *(
                limiter.call(priority, lambda times=times: request(times))
                for times, (priority, calls) in zip(began, crowds, strict=True)
                for _ in range(calls)
            )
        )
        return began

    return fast_time.run(run())


def test_secret_messages_leave_a_fifth_for_announcements():
    secret, public = starts(50, (Priority.SECRET, 60), (Priority.ANNOUNCEMENT, 11))
    assert (secret.count(0), public.count(0)) == (40, 10)


def test_announcements_do_not_make_the_others_leave_that_fifth_unused():
    _, edits = starts(50, (Priority.ANNOUNCEMENT, 15), (Priority.EDIT, 60))
    assert edits.count(0) == 32


def test_slow_calls_hold_up_further_edits_but_no_announcement():
    edits, public = starts(10_000, (Priority.EDIT, MOST_UNDER_WAY + 5), (Priority.ANNOUNCEMENT, 1), seconds=3)
    assert (edits.count(0), edits.count(3), public) == (MOST_UNDER_WAY, 5, [0])


def test_a_message_to_the_dead_does_not_wait_for_the_evening_to_end():
    """Their next game's role card is queued behind it."""

    async def run():
        limiter = RateLimiter(10)
        crowd = asyncio.gather(*(limiter.call(Priority.EDIT, now) for _ in range(400)))
        await asyncio.sleep(0)
        ranks = (Priority.SECRET, None)
        went = await asyncio.gather(*(limiter.call(Priority.GRAVEYARD, now, rises_to=rank) for rank in ranks))
        return *went, max(await crowd)

    message, chat, evening = fast_time.run(run())
    assert PATIENCE_SECONDS <= message < PATIENCE_SECONDS + 2 < evening <= chat


def test_overdue_locks_pass_the_edits_but_not_a_night_ballot():
    async def run():
        limiter = RateLimiter(10)
        edits = asyncio.gather(*(limiter.call(Priority.EDIT, now) for _ in range(400)))
        locks = asyncio.gather(
            *(limiter.call(Priority.EDIT, now, rises_to=Priority.OVERDUE) for _ in range(80))
        )
        await asyncio.sleep(PATIENCE_SECONDS + 1)
        return await limiter.call(Priority.SECRET, now), max(await locks), max(await edits)

    ballot, last_lock, last_edit = fast_time.run(run())
    assert ballot < PATIENCE_SECONDS + 2.1 < last_lock < last_edit / 2


def test_calls_held_back_in_doubt_do_not_leave_in_one_burst():
    async def run():
        limiter, loop = RateLimiter(50), asyncio.get_running_loop()
        limiter.in_charge = lambda: loop.time() > 6

        async def second():
            return int(loop.time())

        return await asyncio.gather(*(limiter.call(Priority.ANNOUNCEMENT, second) for _ in range(200)))

    began = fast_time.run(run())
    assert (min(began), began.count(6)) == (6, 50)


def test_the_first_calls_count_from_their_answers_since_nothing_shows_them_to_be_on_time():
    async def run():
        limiter, loop = RateLimiter(50), asyncio.get_running_loop()

        async def slow():
            began = loop.time()
            await asyncio.sleep(0.4)
            limiter.answered()
            return began

        return await asyncio.gather(*(limiter.call(Priority.ANNOUNCEMENT, slow) for _ in range(51)))

    *first, last = fast_time.run(run())
    assert 1.4 <= last - max(first) < 1.5


def test_secret_calls_that_are_answered_late_never_take_the_announcements_fifth():
    async def run():
        limiter, loop = RateLimiter(50), asyncio.get_running_loop()

        async def answered_after(seconds):
            began = loop.time()
            await asyncio.sleep(seconds)
            limiter.answered()
            return began

        await limiter.call(Priority.ANNOUNCEMENT, lambda: answered_after(0))
        await asyncio.sleep(2)
        secret = asyncio.gather(
            *(limiter.call(Priority.SECRET, lambda: answered_after(1.5)) for _ in range(120))
        )
        waits = []
        for _ in range(4):
            await asyncio.sleep(1.6)
            asked = loop.time()
            public = (limiter.call(Priority.ANNOUNCEMENT, now) for _ in range(10))
            waits.append(max(await asyncio.gather(*public)) - asked)
        await secret
        return waits

    assert fast_time.run(run()) == [0] * 4


@pytest.mark.parametrize("seconds", [0.05, 0.9, 1.5, 4])
def test_on_a_divided_limit_secret_calls_move_no_public_one_however_slow_they_are(seconds):
    async def run(secret_calls):
        limiter, loop, began = RateLimiter(50), asyncio.get_running_loop(), []
        limiter.divide(0.6)

        async def call(after, priority, seconds, secret=False):
            async def request():
                began.append(at := loop.time())
                await asyncio.sleep(seconds)
                limiter.answered()
                return round(at, 6)

            await asyncio.sleep(after)
            return await limiter.call(priority, request, secret=secret)

        ranks = (Priority.ANNOUNCEMENT, Priority.EDIT, Priority.SEED)
        public = asyncio.gather(*(call(n / 47, ranks[n % 3], 0.05) for n in range(400)))
        secret = (call(n / 61, Priority.EDIT, seconds, secret=True) for n in range(secret_calls))
        await asyncio.gather(*secret)
        times = await public
        assert all(later - earlier > 1 for earlier, later in zip(began, began[50:], strict=False))
        return times

    alone = fast_time.run(run(0))
    assert max(alone) > 400 / 47 + 2, "the public side was to be full"
    assert fast_time.run(run(300)) == alone


def test_on_a_divided_limit_emoji_and_edits_hold_up_no_night_ballot():
    async def run():
        limiter = RateLimiter(50)
        limiter.divide(0.6)
        crowd = asyncio.gather(*(limiter.call(Priority.EDIT, now) for _ in range(100)))
        await asyncio.sleep(0.1)
        ballot, closing = [await limiter.call(rank, now) for rank in (Priority.SECRET, Priority.CLOSING)]
        return ballot, closing, max(await crowd)

    ballot, closing, last_edit = fast_time.run(run())
    assert ballot <= closing < 0.2 and last_edit > 1.1


def test_on_a_divided_limit_a_backlog_of_edits_leaves_room_for_announcements(monkeypatch):
    async def run():
        limiter = RateLimiter(50)
        limiter.divide(0.6)
        crowd = asyncio.gather(*(limiter.call(Priority.EDIT, now) for _ in range(600)))
        rng = Random(1)

        async def wait(at):
            await asyncio.sleep(at)
            return await limiter.call(Priority.ANNOUNCEMENT, now) - at

        waits = await asyncio.gather(*(wait(rng.uniform(0, 30)) for _ in range(450)))
        await crowd
        return waits

    spread = fast_time.run(run())
    monkeypatch.setattr(rate_limiter, "SPREAD", 0)
    assert sum(spread) < sum(fast_time.run(run())) / 2


def test_a_public_part_that_grows_waits_until_the_secret_calls_have_made_room():
    async def run(secret_calls):
        limiter = RateLimiter(50)
        limiter.divide(0.5)
        secret = asyncio.gather(*(limiter.call(Priority.SECRET, now) for _ in range(secret_calls)))
        await asyncio.sleep(0.1)
        limiter.divide(0.8)
        public = await asyncio.gather(*(limiter.call(Priority.ANNOUNCEMENT, now) for _ in range(105)))
        await secret
        return Counter(round(at, 1) for at in public)

    alone = fast_time.run(run(0))
    assert alone == fast_time.run(run(100))
    assert sorted(alone.values()) == [25, 40, 40]
