"""Logs in, stays connected, and turns a hopeless failure into one line for the host."""

import asyncio
import logging
from functools import partial

import aiohttp
import discord

from bot.core.errors import SetupError
from bot.discord_ui.api.failures import FAILURES, is_refusal, is_transient, retry
from bot.discord_ui.api.internals import connecting
from bot.discord_ui.gateway.client import Client
from bot.runtime.background.retry import Backoff
from bot.runtime.cluster.shards import DM_SHARD

log = logging.getLogger(__name__)

_TOKEN_REJECTED = (
    "Discord rejected the token. Reset it in the Developer Portal (Bot, Reset Token) "
    "and put the new one where the old one is: in .env, DISCORD_TOKEN or config.toml."
)
_UNTRUSTED = (
    "Discord's certificate could not be verified ({cause}). On macOS, run 'Install Certificates.command' in "
    "Python's folder under Applications; on Linux, install ca-certificates; behind a proxy that opens TLS, "
    "name its certificate in SSL_CERT_FILE. A wrong date on this machine has the same effect."
)
_AUTHENTICATION_FAILED = 4004
_SHARDING_REQUIRED = 4011
LOGIN_CALLS = 2
# So that the bot is back within a minute of Discord, however long that was away.
BACKOFF = Backoff(2, 30)
LOGIN_SECONDS = 20


class MoreShardsError(Exception):
    """The bot has outgrown its shards."""

    def __init__(self, total: int) -> None:
        self.total = total


async def stay_connected(client: Client, token: str, *, may_grow: bool) -> None:
    """`may_grow` leaves the number of shards to Discord."""
    connecting.reconnect_soon()
    await BACKOFF.retry(
        lambda: _log_in(client, token),
        is_transient,
        report=partial(log.warning, "Discord cannot be reached (%s). Trying again in %d s."),
    )
    # After a restart every table has something to say within this same second.
    client.api.limiter.count(LOGIN_CALLS)
    if DM_SHARD in client.held.ids:
        client.api.tasks.spawn(_register_commands(client))
    await BACKOFF.retry(
        lambda: _connect(client, may_grow=may_grow),
        lambda error: connecting.never_connected(client, error),
        report=lambda _, wait: log.warning("The gateway cannot be reached. Trying again in %d s.", wait),
    )


async def _connect(client: Client, *, may_grow: bool) -> None:
    await client.identifies.wait()
    if may_grow and client.identifies.advised_shards > client.held.total:
        raise MoreShardsError(client.identifies.advised_shards)
    try:
        await client.connect()
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise SetupError(_TOKEN_REJECTED) from None
        if error.code == _SHARDING_REQUIRED:
            if may_grow:
                raise MoreShardsError(client.held.total + 1) from None
            raise SetupError("Discord requires more shards. Raise discord.shard_count.") from None
        raise SetupError(
            f"Discord closed the gateway for good (code {error.code}). Its documentation explains it."
        ) from None


async def _log_in(client: Client, token: str) -> None:
    try:
        async with asyncio.timeout(LOGIN_SECONDS + client.api.limiter.seconds_closed):
            await client.login(token)
    except discord.LoginFailure:
        raise SetupError(_TOKEN_REJECTED) from None
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", None) or "it is not trusted"
        raise SetupError(_UNTRUSTED.format(cause=cause)) from None
    except FAILURES as error:
        if isinstance(error, discord.HTTPException) and is_refusal(error):
            raise SetupError(
                f"Logging in was refused with status {error.status}. Check discord.api_url and any proxy."
            ) from None
        await connecting.close_session(client)
        raise


async def _register_commands(client: Client) -> None:
    try:
        await retry(client.router.register)
    except discord.HTTPException as refusal:
        log.error("Discord refused the slash commands (%s). Those registered earlier still work.", refusal)
