"""How a rush of work is started, on virtual time."""

import asyncio

from bot.demo import fast_time
from bot.runtime.background.backlog import LONGEST_PAUSE_SECONDS, Backlog
from bot.runtime.background.tasks import Tasks


async def note(started, what):
    started.append(what)


async def test_a_rush_starts_a_few_in_each_turn_and_in_order():
    backlog, started, counts = Backlog(Tasks(), 3), [], []
    for number in range(10):
        backlog.spawn(note(started, number))
    while len(started) < 10:
        before = len(started)
        await asyncio.sleep(0)
        counts.append(len(started) - before)
    assert (started, max(counts)) == (list(range(10)), 3)


def test_nothing_starts_while_it_gives_way_and_then_the_first_go_first():
    async def main():
        backlog, started = Backlog(Tasks(), 3), []
        backlog.gives_way = lambda: asyncio.get_running_loop().time() < 5
        for what in ("edit", "reading", "emoji", "reading again"):
            backlog.spawn(note(started, what), first="reading" in what)
        await asyncio.sleep(4)
        assert started == []
        await asyncio.sleep(2)
        return started

    assert fast_time.run(main()) == ["reading", "reading again", "edit", "emoji"]


def test_a_crowd_that_never_ends_is_waited_for_only_once():
    async def main():
        backlog, started = Backlog(Tasks(), 3), []
        backlog.gives_way = lambda: True
        backlog.spawn(note(started, 1))
        await asyncio.sleep(LONGEST_PAUSE_SECONDS + 1)
        backlog.spawn(note(started, 2))
        await asyncio.sleep(0)
        return started

    assert fast_time.run(main()) == [1, 2]


async def test_what_waits_at_a_stop_is_closed_and_never_started():
    tasks, started = Tasks(), []
    backlog = Backlog(tasks, 3)
    backlog.gives_way = lambda: True
    backlog.spawn(waiting := note(started, 1))
    await tasks.close()
    backlog.spawn(late := note(started, 2))
    assert (started, waiting.cr_frame, late.cr_frame) == ([], None, None)
