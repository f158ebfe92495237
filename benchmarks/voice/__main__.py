"""Measures the real English voice on a local Discord, as a listener hears it. Exits with 1 on a miss."""

import argparse
import asyncio
import logging
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.voice import figures, games, hearing
from bot.speech import voices

VOICE = "en_US-john-medium"
CORES = 2
TABLES = {"one": 1, "ten": games.MOST_TABLES}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="one or ten, for so many tables; else both")
    parser.add_argument(
        "--recogniser", type=Path, default=Path(".venv/recogniser"), help="holds torch and transformers"
    )
    parser.add_argument("--apart", type=float, default=0.3, help="seconds between the tables' deals (0.3)")
    parser.add_argument("--transcript", action="store_true", help="print each line, and what was heard of it")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in TABLES]:
        parser.error(f"no such part: {', '.join(unknown)}")
    if not 0 <= options.apart <= 60:
        parser.error("--apart must be from 0 to 60")
    if not (options.recogniser / "transformers").is_dir():
        parser.error(f"{options.recogniser} does not hold the recogniser; make bench-voice installs it")
    return options


def _print_transcript(tables: Sequence[hearing.Heard]) -> None:
    for number, table in enumerate(tables, 1):
        for said in (said for lines in table.said for said in lines):
            moment, silence = said.announced_at - tables[0].said[0][0].announced_at, "dropped"
            if said.stretch:
                silence = f"{1000 * figures.silence_before(said, table):.0f} ms"
            misheard = f"  [{said.recognised}]" if said.stretch and said.recognised != said.words else ""
            print(f"  table {number} {moment:6.1f} s {silence:>8}  {said.line.text}{misheard}")


def main() -> int:
    options, missed = _options(), False
    logging.getLogger("discord").setLevel(logging.ERROR)
    # The bot and its worker inherit them, and share them with the local Discord.
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    try:
        asyncio.run(voices.find(VOICE, None))
    except voices.VoiceError as error:
        print(error, file=sys.stderr)
        return 2
    for part in options.parts or TABLES:
        print(f"{part}: {TABLES[part]} × {games.PLAYERS} players, from the lobby to the ending", flush=True)
        began, load = time.monotonic(), os.getloadavg()[0]
        evening = asyncio.run(games.play(TABLES[part], options.apart))
        played, loads = time.monotonic(), f"{load:.1f} before the games and {os.getloadavg()[0]:.1f} after"
        tables = hearing.hear(evening.recordings, options.recogniser)
        if options.transcript:
            _print_transcript(tables)
        results = [
            *figures.starts(tables),
            *figures.flow(tables),
            *figures.dropped(tables),
            *figures.order(evening),
            *figures.understood(tables),
            *figures.costs(evening),
        ]
        print(*results, sep="\n")
        took = f"{played - began:.0f} s of play, {time.monotonic() - played:.0f} s of recognition"
        print(f"  ({took}, load average {loads})", flush=True)
        missed |= any(figure.met is False for figure in results)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
