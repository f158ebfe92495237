"""Runs a tiny version of every benchmark, two at a time. Fails on a crash, a hang or a missing figure."""

import argparse
import contextlib
import os
import pkgutil
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.speed.__main__ import BENCHMARKS

FOLDER = Path(__file__).parent
NOT_BENCHMARKS = ("page", "tiny")
# They start first, so that the short ones fill the gaps.
LONGEST = ("voice", "takeover", "soak", "cattani_turn")
AT_ONCE = 2
PATIENCE_SECONDS = 300


def commands() -> dict[str, list[str]]:
    """Every module here is taken for a benchmark, so a new one fails until it has a tiny version."""
    modules = [module.name for module in pkgutil.iter_modules([str(FOLDER)])]
    found = {name: [f"benchmarks.{name}"] for name in modules if name not in (*NOT_BENCHMARKS, "speed")}
    found |= {name: ["benchmarks.speed", name] for name in BENCHMARKS}
    in_order = sorted(found, key=lambda name: name not in LONGEST)
    return {name: [sys.executable, "-m", *found[name], "--tiny"] for name in in_order}


def passes(name: str, command: list[str], patience: float = PATIENCE_SECONDS) -> bool:
    began = time.monotonic()
    # Not a pipe, which a bot that outlived its benchmark would hold open.
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
        try:
            trouble = f"exited with {process.returncode}" if process.wait(patience) else ""
        except subprocess.TimeoutExpired:
            trouble = "hung"
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        log.seek(0)
        verdict = f"FAILED: it {trouble}\n{log.read()}" if trouble else "ran"
    print(f"{name:<20}{time.monotonic() - began:4.0f} s  {verdict}", flush=True)
    return not trouble


def main() -> int:
    every = commands()
    parser = argparse.ArgumentParser("python -m benchmarks.tiny", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only some of: {', '.join(every)}")
    names = parser.parse_args().names or list(every)
    if unknown := [name for name in names if name not in every]:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    with ThreadPoolExecutor(AT_ONCE) as pool:
        passed = list(pool.map(lambda name: passes(name, every[name]), names))
    if failed := [name for name, ran in zip(names, passed, strict=True) if not ran]:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
