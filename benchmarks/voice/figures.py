"""Holds what was heard against the targets."""

import itertools
import math
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from benchmarks.speed.figures import NOTHING, Figure, waits
from benchmarks.voice.games import NAMES, Evening
from benchmarks.voice.hearing import Heard, Said

START_SECONDS = 0.3
NEW_NAME_SECONDS = 1
GAP_SECONDS = 0.06
LATE_SECONDS = 1
WORDS = 0.9
_TOWN = (
    "Palermo",
    "Cattani",
    "Signora",
    "Baldini",
    "Zito",
    "Pappalardo",
    "Anselmo",
    "Etna",
    "Corso",
    "Cipresso",
)
_NAMES = {name.lower() for name in (*NAMES, *_TOWN)}


def silence_before(said: Said, table: Heard) -> float:
    """Between a line's message and its start. A dropped line never starts."""
    if said.stretch is None:
        return math.inf
    since, until = said.announced_at, said.stretch.start
    filled = sum(max(0, min(each.end, until) - max(each.start, since)) for each in table.stretches)
    return max(0, until - since - filled)


def starts(tables: Sequence[Heard]) -> list[Figure]:
    openings, names, delays = list[float](), list[float](), list[float]()
    for table in tables:
        for lines in table.said:
            # A bell is no speech, so it is the first sentence that counts.
            first = next(said for said in lines if not said.line.is_sound and not said.line.is_scene)
            if not first.line.names_a_player:
                openings.append(silence_before(first, table))
            names += [silence_before(said, table) for said in lines if said.line.names_a_player]
            delays.append(first.stretch.start - first.announced_at if first.stretch else math.inf)
    return [
        waits("Silence before speech", openings, 95, START_SECONDS),
        waits("Silence before a new name", names, 95, NEW_NAME_SECONDS),
        waits("From a message to its speech, with the bell and earlier lines", delays, 95, minor=True),
    ]


def gaps(table: Heard) -> Iterator[float]:
    """From packet to packet within an announcement. The wait for a name has a target of its own."""
    for stretch in table.stretches:
        yield from (later.at - earlier.at for earlier, later in itertools.pairwise(stretch.packets))
    for lines in table.said:
        spoken = [(said.line, said.stretch) for said in lines if said.stretch]
        for (_, earlier), (line, later) in itertools.pairwise(spoken):
            if not line.names_a_player:
                yield later.start - earlier.packets[-1].at


def flow(tables: Sequence[Heard]) -> list[Figure]:
    every = [gap for table in tables for gap in gaps(table)]
    stretches = [stretch for table in tables for stretch in table.stretches if not stretch.sound]
    edges = sorted(edge for each in stretches for edge in ((each.start, 1), (each.packets[-1].at, -1)))
    most = max(itertools.accumulate(step for _, step in edges), default=0)
    return [
        Figure("Tables speaking at once", str(most), f"all {len(tables)}", most == len(tables), minor=True),
        waits("Gap between packets", every, 100, GAP_SECONDS),
    ]


def dropped(tables: Sequence[Heard]) -> list[Figure]:
    announcements = [lines for table in tables for lines in table.said]
    facts = [said for lines in announcements for said in lines if not said.line.is_scene]
    lost = sum(said.stretch is None for said in facts)
    scenes = [scene for lines in announcements if (scene := [said for said in lines if said.line.is_scene])]
    untold = sum(any(said.stretch is None for said in scene) for scene in scenes)
    return [
        Figure("Facts and calls dropped", f"{lost} of {len(facts)}", "none", not lost),
        Figure("Scenes left out", f"{untold} of {len(scenes)}", minor=True),
    ]


def understood(tables: Sequence[Heard]) -> list[Figure]:
    """A recording that many tables heard counts once."""
    spoken = (said for table in tables for lines in table.said for said in lines if not said.line.is_sound)
    sentences = {said.stretch.clip: said for said in spoken if said.stretch}
    marks = [mark for said in sentences.values() for mark in _marks(said)]
    plain = [got for word, got in marks if word not in _NAMES]
    share = sum(plain) / max(1, len(plain))
    return [
        Figure(
            "Words recognised, names aside",
            f"{share:.1%}" if plain else NOTHING,
            "at least 90 %",
            share >= WORDS,
            f"of {len(plain)}, in {len(sentences)} sentences",
        ),
        Figure(
            "Names recognised",
            f"{sum(got for _, got in marks) - sum(plain)} of {len(marks) - len(plain)}",
            minor=True,
        ),
    ]


def _marks(said: Said) -> list[tuple[str, bool]]:
    words = said.words.split()
    blocks = SequenceMatcher(None, words, said.recognised.split()).get_matching_blocks()
    got = {place for first, _, size in blocks for place in range(first, first + size)}
    return [(word, place in got) for place, word in enumerate(words)]


def order(evening: Evening) -> list[Figure]:
    punctuality = evening.punctuality
    late, stalls, unsent = punctuality.announcements, punctuality.stalls, punctuality.unsent
    return [
        waits("Announcements late", late, 100, LATE_SECONDS, minor=True),
        Figure("Clocks stopped for a late announcement", str(stalls), "none", not stalls, minor=True),
        Figure("Announcements never sent", str(unsent), "none", not unsent, minor=True),
    ]


def costs(evening: Evening) -> list[Figure]:
    return [
        Figure(
            "The bot",
            f"{evening.bot_megabytes:.0f} MB at most, {evening.bot_share_of_a_core:.0%} of a core",
            minor=True,
        ),
        Figure("The speech worker", f"{evening.worker_megabytes:.0f} MB at most"),
    ]
