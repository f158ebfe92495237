"""How soon the command line answers."""

import asyncio
import statistics
import time
from argparse import Namespace

from benchmarks.speed.figures import Figure
from tests.processes.process import COMMAND

RUNS = 11


async def startup(options: Namespace) -> list[Figure]:
    """The command line

    `mafiani --help` runs eleven times.
    """
    seconds = []
    for _ in range(1 if options.tiny else RUNS):
        began = time.monotonic()
        process = await asyncio.create_subprocess_exec(*COMMAND, "--help", stdout=asyncio.subprocess.DEVNULL)
        if await process.wait():
            raise RuntimeError("mafiani --help failed")
        seconds.append(time.monotonic() - began)
    median = statistics.median(seconds)
    return [Figure("Median", f"{1000 * median:.0f} ms", "under 300 ms", median < 0.3)]
