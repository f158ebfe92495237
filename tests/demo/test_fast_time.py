"""The clock jumps only when nothing can run."""

import asyncio
import random
import sqlite3
import time
from pathlib import Path

import aiosqlite
import pytest
from sqlalchemy import text
from sqlalchemy.ext.asyncio import create_async_engine

from bot.demo import fast_time
from bot.demo.fast_time import EPOCH, now
from bot.demo.in_flight import Traffic
from bot.demo.world import World
from tests.demo.stage import PERMISSIONS, Recorder, running, serving


def test_every_run_starts_at_the_epoch_and_skips_its_sleeps() -> None:
    async def week() -> float:
        await asyncio.sleep(7 * 86_400)
        return now() - EPOCH

    assert [fast_time.run(week()), fast_time.run(week()), now()] == [7 * 86_400, 7 * 86_400, EPOCH]


def test_a_sleep_never_ends_short_of_its_deadline() -> None:
    async def overshoots() -> list[float]:
        lengths, found = random.Random(1), []
        for _ in range(2000):
            deadline = now() + lengths.random() * 10 ** lengths.randint(-7, 5)
            await asyncio.sleep(deadline - now())
            found.append(now() - deadline)
        return found

    assert all(0 <= overshoot < 1e-6 for overshoot in fast_time.run(overshoots()))


def test_the_clock_waits_for_threads_and_takes_their_results_in_order(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    # A thread is waited for however long it takes, which a query is not.
    monkeypatch.setattr("bot.demo.in_flight._QUERY_PATIENCE_SECONDS", 0)
    finished = []

    async def work(seconds: float) -> None:
        await asyncio.to_thread(time.sleep, seconds)
        finished.append((seconds, now()))

    async def main() -> None:
        async with asyncio.timeout(0.001):
            await asyncio.gather(work(0.02), work(0))
            with pytest.raises(ZeroDivisionError):
                await asyncio.to_thread(divmod, 1, 0)

    fast_time.run(main())
    assert finished == [(0.02, EPOCH), (0, EPOCH)]


def test_the_clock_waits_for_sqlite(tmp_path: Path) -> None:
    async def main() -> tuple[object, float]:
        engine = create_async_engine(f"sqlite+aiosqlite:///{tmp_path / 'test.db'}")
        async with asyncio.timeout(0.001):
            async with engine.connect() as connection:
                await connection.execution_options(isolation_level="AUTOCOMMIT")
                rows = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 100000)"
                count = await connection.scalar(text(f"{rows} select count(*) from n"))
            await engine.dispose()
            with pytest.raises(sqlite3.OperationalError):
                await aiosqlite.connect(tmp_path / "missing" / "test.db")
        await asyncio.sleep(5)
        return count, now() - EPOCH

    assert fast_time.run(main()) == (100_000, 5)


def test_a_query_waiting_for_a_lock_lets_the_loop_release_it(tmp_path: Path) -> None:
    async def main() -> float:
        async with (
            aiosqlite.connect(tmp_path / "db") as one,
            aiosqlite.connect(tmp_path / "db", timeout=60) as two,
        ):
            await one.execute("begin exclusive")
            waiting = asyncio.ensure_future(two.execute("begin exclusive"))
            for _ in range(3):
                await one.execute("select 1")
            await one.commit()
            await waiting
        return now()

    assert fast_time.run(main()) == EPOCH


def test_aiosqlite_still_works_on_an_ordinary_loop() -> None:
    async def main() -> list[tuple[int]]:
        async with aiosqlite.connect(":memory:") as connection:
            return [(row[0],) for row in await connection.execute_fetchall("select 1")]

    assert fast_time.run(main()) == asyncio.run(main()) == [(1,)]


def test_the_clock_waits_for_sockets() -> None:
    size = 8 << 20

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.write(await reader.readexactly(size))
        writer.close()

    async def main() -> tuple[int, float]:
        async with asyncio.timeout(0.001), await asyncio.start_server(answer, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            writer.write(bytes(size))
            echoed = await reader.read()
            writer.close()
        return len(echoed), now()

    assert fast_time.run(main()) == (size, EPOCH)


async def busy_evening() -> list[tuple[float, str, str, int]]:
    """Enough tables to hit the global limit, where the order of simultaneous requests decides their times."""
    world = World(now)
    guild = world.add_guild("Palermo", PERMISSIONS)
    channels = [world.add_channel(guild, f"table-{number}") for number in range(30)]
    async with (
        serving(world) as local,
        running(Recorder(), local) as bot,
        aiosqlite.connect(":memory:") as db,
    ):
        local.latency = 0.08

        async def table(channel: int) -> None:
            for _ in range(2):
                await db.execute_fetchall("select 1")
                ballot = await bot.get_partial_messageable(channel).send("vote")
                await asyncio.gather(ballot.add_reaction("👍"), ballot.edit(content="voted"))

        await asyncio.gather(*map(table, channels))
    return [(request.at, request.method, request.path, request.status) for request in local.requests]


def test_a_run_with_a_real_client_repeats_exactly() -> None:
    first = fast_time.run(busy_evening())
    assert 429 in {status for *_, status in first}
    assert fast_time.run(busy_evening()) == first


def test_traffic_is_in_flight_until_it_is_read_and_a_close_until_it_is_returned() -> None:
    traffic, there, back = Traffic(), ("client", "server"), ("server", "client")
    traffic.wrote(there, 10)
    traffic.read(there, 4)
    assert traffic
    traffic.read(there, 6)
    assert not traffic
    traffic.closed(there)
    traffic.wrote(back, 3)
    assert traffic
    traffic.closed(back)
    assert not traffic


def test_a_timer_fires_at_the_same_time_whatever_else_is_due_just_before_it():
    async def wake(*others):
        loop = asyncio.get_running_loop()
        for when in others:
            loop.call_at(when, lambda: None)
        await asyncio.sleep(1 + 1e-8)
        return loop.time()

    assert fast_time.run(wake(1)) == fast_time.run(wake()) > 1
