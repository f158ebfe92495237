"""Puts the bot together and runs it."""

import asyncio
import contextlib
import gc
import logging
import signal
import time
from collections.abc import Callable, Coroutine
from random import Random, SystemRandom
from typing import Any

from bot.config import Config, readiness
from bot.discord_ui import connection
from bot.discord_ui.client import Client
from bot.discord_ui.mafiani.presenter import MafianiPresenter
from bot.discord_ui.ostrov.presenter import OstrovPresenter
from bot.discord_ui.scene import Presenter
from bot.monitoring.endpoint import Endpoint
from bot.monitoring.health import State
from bot.runtime.engine import Engine, Hosted
from bot.runtime.uptime import Uptime
from bot.storage.database import Database
from bot.storage.eraser import SqlEraser
from bot.storage.statistics import SqlStatistics
from bot.storage.store import SqlStore

log = logging.getLogger(__name__)

# How long calls under way get to finish at a stop. One that does not is sorted out at the next start.
DRAIN_SECONDS = 2
LIFT_SECONDS = 7
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def run(config: Config) -> None:
    readiness.require_writable_database(config)
    # The libraries stay for good, and a collection that walks every table should be rare.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    until_signalled(serve(config))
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


async def serve(config: Config, rng: Random | None = None, now: Callable[[], float] = time.time) -> None:
    """Moderate games until cancelled."""
    presenters: dict[str, Presenter] = {"mafiani": MafianiPresenter(), "ostrov": OstrovPresenter()}
    async with contextlib.AsyncExitStack() as closing:
        endpoint = Endpoint(config.monitoring)
        closing.push_async_callback(endpoint.close)
        await endpoint.open()

        database = Database(config.storage.path)
        closing.push_async_callback(database.close)
        await database.open()
        store = SqlStore(database, {key: each.game.events for key, each in presenters.items()})
        closing.push_async_callback(store.drain)

        games = {key: Hosted(each.game, each.address) for key, each in presenters.items()}
        engine = Engine(games, store, now, rng or SystemRandom())
        closing.push_async_callback(engine.close)
        uptime = Uptime(engine)
        await uptime.recover()

        connection.point_at(config.discord.api_url, config.discord.gateway_url)
        client = Client(
            engine,
            presenters,
            language=config.language,
            settings={
                "mafiani": config.rules.model_dump(mode="json"),
                "ostrov": config.ostrov.model_dump(mode="json"),
            },
            calls_per_second=config.discord.global_limit,
            statistics=SqlStatistics(database),
            eraser=SqlEraser(database),
            retention_days=config.storage.retention_days,
        )
        closing.push_async_callback(client.wire.gate.abandon)
        await closing.enter_async_context(client)
        closing.push_async_callback(client.wire.gate.drain, DRAIN_SECONDS)
        closing.push_async_callback(client.wire.tasks.close)
        closing.push_async_callback(uptime.beat)
        closing.callback(client.delivery.disconnected)
        await client.keeper.load()
        closing.push_async_callback(client.keeper.lift_all, LIFT_SECONDS)
        endpoint.watch(client.wire)
        closing.callback(endpoint.health.enter, State.STOPPING)
        await connection.stay_connected(client, config.discord.token.get_secret_value())
