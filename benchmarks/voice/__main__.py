"""The narrator's voice

Ten tables of eight play at once with the real English voice. Whisper writes down what their listeners hear.

One table plays alone first, and the page shows its figures only where they miss. Each table plays a game of
two days with short turns. The lobbies fill in seven seconds, the tables start 0.3 s apart and share no
name, and the bot starts with an empty cache. The victim is the last honest seat, whose line is made last.
The local Discord decrypts the packets as a listener would. Silence is the time after Discord has the
message in which nothing plays. The recogniser is openai/whisper-base, or whisper-tiny in a tiny run.
"""

import argparse
import asyncio
import logging
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks import page
from benchmarks.speed.figures import Figure
from benchmarks.voice import figures, games, hearing
from bot.speech import voices

VOICE = "en_US-john-medium"
RECOGNISER, TINY_RECOGNISER = "openai/whisper-base", "openai/whisper-tiny"
CORES = 2
TABLES = {"one": 1, "ten": games.MOST_TABLES}


def _options() -> argparse.Namespace:
    parser = page.parser("benchmarks.voice", __doc__)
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
    options.full = page.at_full_size(parser, options, "recogniser", "transcript")
    return options


def _print_transcript(tables: Sequence[hearing.Heard]) -> None:
    for number, table in enumerate(tables, 1):
        for said in (said for lines in table.said for said in lines):
            moment, silence = said.announced_at - tables[0].said[0][0].announced_at, "dropped"
            if said.stretch:
                silence = f"{1000 * figures.silence_before(said, table):.0f} ms"
            misheard = f"  [{said.recognised}]" if said.stretch and said.recognised != said.words else ""
            print(f"  table {number} {moment:6.1f} s {silence:>8}  {said.line.text}{misheard}")


def _measure(count: int, options: argparse.Namespace) -> list[Figure]:
    plan, model = (games.TINY, TINY_RECOGNISER) if options.tiny else (games.FULL, RECOGNISER)
    print(f"{count} × {plan.players} players, from the lobby to the ending", flush=True)
    began, load = time.monotonic(), os.getloadavg()[0]
    evening = asyncio.run(games.play(count, options.apart, plan))
    played, loads = time.monotonic(), f"{load:.1f} before the games and {os.getloadavg()[0]:.1f} after"
    tables = hearing.hear(evening.recordings, options.recogniser, model)
    if options.transcript:
        _print_transcript(tables)
    took = f"{played - began:.0f} s of play, {time.monotonic() - played:.0f} s of recognition"
    print(f"  ({took}, load average {loads})", flush=True)
    return [
        *figures.starts(tables),
        *figures.flow(tables),
        *figures.dropped(tables),
        *figures.order(evening),
        *figures.understood(tables),
        *figures.costs(evening),
    ]


def main() -> int:
    options = _options()
    logging.getLogger("discord").setLevel(logging.ERROR)
    # The bot and its worker inherit them, and share them with the local Discord.
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    try:
        asyncio.run(voices.find(VOICE, None))
    except voices.VoiceError as error:
        print(error, file=sys.stderr)
        return 2
    parts = options.parts or (["one"] if options.tiny else list(TABLES))
    results = []
    for part in parts:
        measured = _measure(TABLES[part], options)
        if part != parts[-1]:
            measured = [each._replace(name=f"{each.name}, at {part}", minor=True) for each in measured]
        results += measured
    return page.report("voice", __doc__, "make bench-voice", results, full=options.full, tiny=options.tiny)


if __name__ == "__main__":
    sys.exit(main())
