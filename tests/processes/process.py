"""The `mafiani` command as a real process, pointed at a local Discord."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Callable
from typing import TypeVar

from bot.demo.server import LocalDiscord

T = TypeVar("T")

COMMAND = (sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())")


def environment(local: LocalDiscord, **settings: object) -> dict[str, str]:
    """`settings` are further variables, named without their MAFIANI_ prefix."""
    settings.setdefault("SPEECH__ENABLED", False)
    settings |= {"DISCORD__API_URL": local.api_url, "DISCORD__GATEWAY_URL": local.gateway_url}
    variables = {f"MAFIANI_{key}": str(value) for key, value in settings.items()}
    return os.environ | variables | {"DISCORD_TOKEN": local.token}


@contextlib.asynccontextmanager
async def running(*arguments, folder, env=None):
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        *arguments,
        cwd=folder,
        env=env,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def until(look: Callable[[], T], seconds: float = 60) -> T:
    async with asyncio.timeout(seconds):
        while not (found := look()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found
