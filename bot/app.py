"""Puts the bot together and runs it."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from bot.config import Config, readiness
from bot.discord_ui.api.internals import connecting
from bot.discord_ui.commands.groups import GameUi
from bot.discord_ui.games.mafiani.presenter import MafianiPresenter
from bot.discord_ui.games.ostrov.presenter import OstrovPresenter
from bot.discord_ui.gateway import connection
from bot.discord_ui.gateway.client import Client, ShardedClient
from bot.discord_ui.gateway.clock import Clock
from bot.discord_ui.voice.narrators import Voices
from bot.monitoring.endpoint import Endpoint
from bot.monitoring.health import Health, State
from bot.runtime import allocator, collector, held_log
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.cluster.shards import Shards
from bot.runtime.engine import Engine, Hosted
from bot.runtime.store import StorageError
from bot.runtime.uptime import Uptime
from bot.storage.backend import Backend
from bot.storage.eraser import SqlEraser
from bot.storage.sqlite.database import Database
from bot.storage.statistics import SqlStatistics
from bot.storage.store import SqlStore
from bot.text import catalogue
from bot.text.languages import languages

log = logging.getLogger(__name__)

# How long calls under way get to finish at a stop. One that does not is sorted out at the next start.
DRAIN_SECONDS = 2
LIFT_SECONDS = 7
OBJECTS_BETWEEN_COLLECTIONS = 5_000
# The narrator's packets wait for each collection, so the middle generation is kept small. A full one comes
# after more than a million new objects.
OLDER_GENERATIONS = (1, 80)
# They also wait this long at every call to the system while a thread draws or writes a story.
THREAD_SWITCH_SECONDS = 0.0005
# Lets a standby with a sound connection go first.
START_OVER_SECONDS = 1


def run(config: Config) -> None:
    readiness.require_writable_database(config)
    for language in languages():
        catalogue.translator(language)
    allocator.return_large_blocks()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, *OLDER_GENERATIONS)
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    until_signalled(serve(config, own_process=True))
    log.info("Stopped. Unfinished games go on at the next start.")


def until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """Run the work until it ends, or until Ctrl-C or SIGTERM cancels it."""

    async def main() -> None:
        task = asyncio.create_task(work)

        def stop() -> None:
            # A second signal must not cut the clean-up short.
            if not task.cancelling():
                task.cancel()

        for number in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such handlers; there asyncio.run cancels this task on Ctrl-C.
            with contextlib.suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with contextlib.suppress(asyncio.CancelledError):
            await task

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(main())


async def serve(
    config: Config,
    rng: Random | None = None,
    now: Callable[[], float] = time.time,
    own_process: bool = False,
) -> None:
    """Moderate games until cancelled. Only in its own process are the loaded games exempt from collection."""
    endpoint = Endpoint(config.monitoring)
    try:
        await endpoint.open()
        await _keep_serving(config, endpoint, rng or SystemRandom(), now, own_process)
    finally:
        await endpoint.close()


async def _keep_serving(
    config: Config, endpoint: Endpoint, rng: Random, now: Callable[[], float], own_process: bool
) -> None:
    shards = Shards.all_of(config.discord.shard_count or 1)
    shards = shards._replace(ids=config.discord.shard_ids or shards.ids)
    while True:
        try:
            return await _serve_shards(config, shards, endpoint, rng, now, own_process)
        except connection.MoreShardsError as wanted:
            log.info("Discord asks for %d shards", wanted.total)
            shards = Shards.all_of(wanted.total)
        except StorageError:
            if not config.storage.is_postgres:
                raise
            endpoint.health.enter(State.NO_DATABASE)
            log.error("The connection to PostgreSQL is lost, and the shards with it. Starting over.")
            await asyncio.sleep(START_OVER_SECONDS)
        if own_process:
            # The last run's tables were exempt, and its parts refer to each other.
            gc.unfreeze()
            gc.collect()


def _storage(config: Config, shards: Shards, health: Health) -> tuple[Backend, ClusterBus | None]:
    if not config.storage.is_postgres:
        return Database(config.storage.path), None
    # Their driver is an extra.
    from bot.storage.postgres.cluster import SqlClusterBus
    from bot.storage.postgres.database import Postgres

    database = Postgres(config.storage.url, shards, config.storage.lease_seconds)
    database.on_waiting = lambda reached: health.enter(State.STANDBY if reached else State.NO_DATABASE)
    return database, SqlClusterBus(database, shards)


async def _serve_shards(
    config: Config,
    shards: Shards,
    endpoint: Endpoint,
    rng: Random,
    now: Callable[[], float],
    own_process: bool,
) -> None:
    """Everything in memory lasts only as long as the hold on the database."""
    mafiani = MafianiPresenter()
    presenters: dict[str, GameUi] = {"mafiani": mafiani, "ostrov": OstrovPresenter()}
    database, bus = _storage(config, shards, endpoint.health)
    async with contextlib.AsyncExitStack() as closing:
        closing.push_async_callback(database.close)
        await database.open()
        endpoint.health.enter(State.STARTING)
        store = SqlStore(database, [each.game for each in presenters.values()], shards)
        closing.push_async_callback(store.drain)

        games = {key: Hosted(each.game, each.address) for key, each in presenters.items()}
        clock = Clock(now())
        engine = Engine(games, store, clock.now, rng)
        closing.push_async_callback(engine.close)
        # Which message is broken, and when it was needed, could give away a role.
        closing.enter_context(held_log.holding(catalogue.log, engine))
        uptime = Uptime(engine)
        clock.jumped = uptime.clock_jumped
        with collector.exempt() if own_process else contextlib.nullcontext():
            await uptime.recover()

        connecting.point_at(config.discord.api_url, config.discord.gateway_url)
        client = (Client if len(shards.ids) == 1 else ShardedClient)(
            engine,
            presenters,
            language=config.language,
            defaults={
                "mafiani": config.rules.model_dump(mode="json"),
                "ostrov": config.ostrov.model_dump(mode="json"),
            },
            calls_per_second=config.discord.global_limit,
            statistics=SqlStatistics(database),
            eraser=SqlEraser(database, shards),
            retention_days=config.storage.retention_days,
            voices=Voices(config.speech.voice_names, config.speech.path) if config.speech.enabled else None,
            bus=bus,
        )
        clock.follow(client.api.trace)
        client.api.limiter.in_charge = lambda: database.held
        closing.push_async_callback(client.api.limiter.abandon)
        await closing.enter_async_context(client)
        closing.push_async_callback(client.api.limiter.drain, DRAIN_SECONDS)
        closing.push_async_callback(client.api.tasks.close)
        closing.push_async_callback(client.narrators.close)
        mafiani.estimates.on_change = partial(_redraw_lobby, client)
        closing.push_async_callback(mafiani.estimates.close)
        closing.push_async_callback(_if_held, database, uptime.beat)
        closing.callback(client.sync.disconnected, *shards.ids)
        await client.silencer.load()
        closing.push_async_callback(_if_held, database, partial(client.silencer.lift_all, LIFT_SECONDS))
        endpoint.watch(client)
        closing.callback(endpoint.metrics.unwatch)
        closing.callback(endpoint.health.enter, State.STOPPING)
        if not config.storage.is_postgres:
            client.api.tasks.spawn(_name_database(client, config.storage.path))
        client.api.tasks.spawn(_collect_after_the_rush(client))
        token, may_grow = config.discord.token.get_secret_value(), config.discord.shard_count is None
        await _while_held(database, connection.stay_connected(client, token, may_grow=may_grow))


def _redraw_lobby(client: Client, table: int) -> None:
    live = client.engine.tables.get(table)
    if live and not live.table.dealt:
        for message in client.messages.at_table(live):
            client.messages.touch(message)


async def _name_database(client: Client, path: Path) -> None:
    """Not sooner, so that a refused start stays one line."""
    await client.wait_for("connect")
    log.info("Games are kept in %s", path)


async def _collect_after_the_rush(client: Client) -> None:
    """Nearly all that is made while the tables are taken up stays, so collections would only delay them."""
    await client.wait_for("connect")
    # For the client's own handler, which takes the tables up.
    await asyncio.sleep(0)
    with collector.paused():
        await client.api.chores.unpaused()


async def _if_held(database: Backend, step: Callable[[], Awaitable[None]]) -> None:
    """A former owner must not, say, lift the mutes that the new one is keeping."""
    if database.held:
        await step()


async def _while_held(database: Backend, work: Coroutine[Any, Any, None]) -> None:
    working, lost = asyncio.create_task(work), asyncio.create_task(database.lost())
    try:
        await asyncio.wait([working, lost], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise StorageError
        working.result()
    finally:
        working.cancel()
        lost.cancel()
        await asyncio.gather(working, lost, return_exceptions=True)
