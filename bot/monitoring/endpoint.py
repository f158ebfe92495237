"""Serves /health and /metrics on the bot's own event loop, so that a hung loop answers neither."""

import errno
import logging
import os

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from bot.config import Monitoring
from bot.core.errors import SetupError
from bot.discord_ui.gateway.client import Client
from bot.monitoring.health import Health
from bot.monitoring.metrics import Metrics

log = logging.getLogger(__name__)

# A scraper that stalls must not use up the time that a supervisor allows for the stop.
CLOSE_SECONDS = 0.5


class Endpoint:
    """Does nothing unless the settings give it a port."""

    def __init__(self, settings: Monitoring) -> None:
        self._settings = settings
        self.health = Health()
        self.metrics = Metrics(self.health)
        self._runner: web.AppRunner | None = None

    async def open(self) -> None:
        host, port = self._settings.host, self._settings.port
        if port is None:
            return
        application = web.Application()
        application.add_routes([web.get("/health", self._get_health), web.get("/metrics", self._get_metrics)])
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=CLOSE_SECONDS)
        await self._runner.setup()
        site = web.TCPSite(self._runner, host, port)
        try:
            await site.start()
        except OSError as error:
            raise SetupError(_why_not(site.name, error)) from None
        log.info("Serving /health and /metrics at %s", site.name)

    def watch(self, client: Client) -> None:
        if self._runner is not None:
            self.health.watch(client)
            self.metrics.watch(client)

    async def close(self) -> None:
        if self._runner is not None:
            await self._runner.cleanup()

    async def _get_health(self, request: web.Request) -> web.Response:
        state = self.health.state
        return web.json_response({"state": state}, status=200 if state.healthy else 503)

    async def _get_metrics(self, request: web.Request) -> web.Response:
        body = generate_latest(self.metrics)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


def _why_not(address: str, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"The port of {address} is taken; stop what listens there, or change monitoring.port."
    cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address here"
    return f"Cannot listen at {address} ({cause}); change monitoring.host or monitoring.port."
