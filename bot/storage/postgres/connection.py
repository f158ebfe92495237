"""Makes one connection to PostgreSQL, and tells a refusal that will last from one that may pass."""

import asyncio
import os
import re
import socket
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import asyncpg
import sqlalchemy as sa

from bot.core.errors import SetupError

APPLICATION = "mafiani"
CONNECT_SECONDS = 10
POOL_SECONDS = 2

FAILURES = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    sa.exc.DBAPIError,
)
# Classes of SQLSTATE: the connection, the server's resources, and its starting or stopping.
_PASSING = ("08", "25P03", "40", "53", "57")
# PgBouncer gives every error this one state, so only its words tell.
_FROM_POOLER = "08P01"
_POOLER_REFUSES = re.compile(
    r"authentication failed|auth failed|no such|unsupported|not allowed|required|rejected|not exist"
)
_CERTIFICATES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


async def connect(url: str, lease_seconds: float) -> Any:
    driver = await _log_in(url)
    try:
        async with asyncio.timeout(CONNECT_SECONDS + POOL_SECONDS):
            if await _shares_its_session(driver, url):
                raise SetupError(
                    "storage.url leads to a connection pooler, such as PgBouncer, in transaction or "
                    "statement mode, which breaks the bot's locks. Set pool_mode = session, or bypass it."
                )
            # The server drops a connection that falls silent, which frees the shards of a dead machine.
            # PgBouncer would refuse these as start-up parameters.
            for name in ("idle_session_timeout", "idle_in_transaction_session_timeout", "tcp_user_timeout"):
                await driver.execute(f"SET {name} = {round(lease_seconds * 1000)}")
    except BaseException:
        driver.terminate()
        raise
    return driver


def state_of(error: BaseException) -> str:
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""


def obstacle(error: Exception) -> str:
    """Words a failure that waiting may cure, and raises SetupError for any other."""
    state = state_of(error)
    cause = str(getattr(error, "orig", error)).partition("\n")[0].rpartition(">: ")[2]
    if state == _FROM_POOLER and _POOLER_REFUSES.search(cause):
        raise SetupError(
            f"PostgreSQL or its pooler refuses ({cause}). Check storage.url against the databases, users and "
            "passwords that a pooler such as PgBouncer knows."
        ) from None
    if state.startswith(_PASSING):
        return f"PostgreSQL is not available ({cause})"
    if state:
        raise SetupError(
            f"PostgreSQL refuses ({cause}). Check storage.url; the server must be version 14 or "
            "newer, and the user must be allowed to create tables."
        ) from None
    if isinstance(error, asyncpg.TargetServerAttributeNotMatched):
        return "No PostgreSQL server in storage.url is what its target_session_attrs asks for"
    if isinstance(error, socket.gaierror):
        return "PostgreSQL cannot be reached (the host in storage.url is not found)"
    if isinstance(error, OSError) and error.errno and not isinstance(error, ssl.SSLError):
        return f"PostgreSQL cannot be reached ({os.strerror(error.errno)})"
    return f"PostgreSQL cannot be reached ({type(error).__name__})"


async def _log_in(url: str) -> Any:
    try:
        _require_certificates(url)
        return await asyncpg.connect(
            url, timeout=CONNECT_SECONDS, server_settings={"application_name": APPLICATION}
        )
    except ssl.SSLCertVerificationError:
        cure = "PostgreSQL's certificate is not trusted. Check the host and sslrootcert in storage.url."
    except ssl.SSLEOFError:
        raise
    except ssl.SSLError as error:
        cure = f"TLS to PostgreSQL fails ({error.reason}). Check sslmode and the certificates in storage.url."
    except (ValueError, OverflowError):
        # Its message may quote the password.
        cure = (
            "The PostgreSQL address cannot be read. Write postgresql://user:password@host:5432/database, "
            "with special characters percent-encoded, and with sslrootcert if sslmode verifies."
        )
    except ConnectionError as error:
        if "rejected SSL upgrade" not in str(error):
            raise
        cure = "The server in storage.url offers no TLS, which its sslmode demands. Check both, and the port."
    raise SetupError(cure) from None


def _require_certificates(url: str) -> None:
    """asyncpg's error for a missing one is the same as for the socket of a server that is starting."""
    given = dict(parse_qsl(urlsplit(url).query))
    for name in _CERTIFICATES:
        if name in given and not os.access(given[name], os.R_OK):
            raise SetupError(f"The file that {name} names in storage.url is missing, or may not be read.")


async def _shares_its_session(driver: Any, url: str) -> bool:
    """Whether the server's session goes to other clients between this one's transactions."""
    ours = await _session(driver)
    # A pooler makes up the number that it gives at login.
    if ours == driver.get_server_pid():
        return False
    # It hands out its sessions in turn, or else the one that was last used.
    if await _session(driver) != ours:
        return True
    other = await _log_in(url)
    try:
        async with asyncio.timeout(POOL_SECONDS):
            theirs = await _session(other)
    except TimeoutError:
        # The pool has none to spare, which it would if ours had gone back to it.
        theirs = None
    finally:
        other.terminate()
    return theirs == ours or await _session(driver) != ours


async def _session(driver: Any) -> int:
    # Unnamed, since a named statement would stay behind in a shared session.
    statement = await driver.prepare("SELECT pg_backend_pid()", name="")
    return int(await statement.fetchval())
