"""`mafiani run` as a real process that starts in milliseconds: a fork of one that has done the imports."""

import asyncio
import multiprocessing
import os
import sys

from bot import cli


def _run(folder, environment):
    os.chdir(folder)
    os.environ.update(environment)
    log = os.open("bot.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(log, 1)
    os.dup2(log, 2)
    sys.exit(cli.main(["run"]))


def start(folder, environment):
    """The process writes its log to `bot.log` in the folder."""
    context = multiprocessing.get_context("forkserver")
    drivers = ["aiosqlite", "sqlalchemy.dialects.sqlite.aiosqlite", "bot.storage.postgres.cluster"]
    context.set_forkserver_preload([__name__, "bot.app", *drivers])
    process = context.Process(target=_run, args=(folder, dict(environment)), daemon=True)
    process.start()
    return process


async def ended(process):
    while process.is_alive():  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return process.exitcode
