"""Cuts what a voice channel heard into sounds and sentences, and finds each in the script."""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from numpy.typing import NDArray

from benchmarks.voice.games import Recording
from benchmarks.voice.script import Line
from bot.demo.sound import PACKET_SECONDS, SILENCE, Packet
from bot.speech import sounds
from bot.speech.clip import Clip

RECOGNISER_RATE = 16_000
# Of 32,768. Piper's own pauses hiss at 15 or more, so only the breath after a sentence is this quiet.
SILENT_PEAK = 8
BREATH_PACKETS = 5


class Stretch(NamedTuple):
    """One sound or one sentence."""

    packets: Sequence[Packet]
    sound: str | None = None

    @property
    def clip(self) -> Clip:
        return tuple(packet.opus for packet in self.packets)

    @property
    def start(self) -> float:
        return self.packets[0].at

    @property
    def end(self) -> float:
        return self.packets[-1].at + PACKET_SECONDS


class Said(NamedTuple):
    """A line of the script. Its words and those that were recognised are in one spelling."""

    announced_at: float
    line: Line
    words: str
    # None for a line that was dropped.
    stretch: Stretch | None = None
    recognised: str = ""


class Heard(NamedTuple):
    """At one table."""

    stretches: list[Stretch]
    # By announcement.
    said: list[list[Said]]


def hear(recordings: Sequence[Recording], packages: Path, model: str) -> list[Heard]:
    """`packages` is the folder that holds the recogniser's."""
    cut = [list(stretches(recording.packets)) for recording in recordings]
    clips = sorted({each.clip for table in cut for each in table if not each.sound}, key=len)
    texts = list({line.text for each in recordings for _, lines in each.announcements for line in lines})
    answer = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("recogniser.py"), model],
        input=pickle.dumps(([_samples(clip) for clip in clips], RECOGNISER_RATE, texts)),
        # Threads that wait by spinning take many times as long on a busy machine.
        env=os.environ | {"PYTHONPATH": str(packages), "OMP_WAIT_POLICY": "PASSIVE"},
        stdout=subprocess.PIPE,
        check=True,
    )
    transcripts, spellings = json.loads(answer.stdout)
    recognised, words = dict(zip(clips, transcripts, strict=True)), dict(zip(texts, spellings, strict=True))
    return [
        match(recording, table, recognised, words) for recording, table in zip(recordings, cut, strict=True)
    ]


def stretches(packets: Sequence[Packet]) -> Iterator[Stretch]:
    packets = [packet for packet in packets if packet.opus != SILENCE]
    opus, start = tuple(packet.opus for packet in packets), 0
    known = {name: sounds.sound(name) for name in sounds.NOTES}
    silent = [np.abs(frame.to_ndarray().astype(int)).max() <= SILENT_PEAK for frame in _decoded(opus)]

    def sound_at(place: int) -> str | None:
        return next((name for name, clip in known.items() if opus[place : place + len(clip)] == clip), None)

    def ends_a_breath(place: int) -> bool:
        breathed = place - start > BREATH_PACKETS and all(silent[place - BREATH_PACKETS : place])
        return (breathed and not silent[place]) or sound_at(place) is not None

    while start < len(opus):
        if name := sound_at(start):
            end = start + len(known[name])
        else:
            end = next(filter(ends_a_breath, range(start + 1, len(opus))), len(opus))
        yield Stretch(packets[start:end], name)
        start = end


def match(
    recording: Recording, heard: list[Stretch], recognised: dict[Clip, str], words: dict[str, str]
) -> Heard:
    """Each stretch is taken for the likest line that was announced by then and has not been said yet."""
    said = [[Said(at, line, words[line.text]) for line in lines] for at, lines in recording.announcements]
    for stretch in heard:
        text = stretch.sound or recognised[stretch.clip]
        candidates = [
            (SequenceMatcher(None, each.words, text).ratio(), cue, -place)
            for cue, lines in enumerate(said)
            for place, each in enumerate(lines)
            if each.stretch is None and each.announced_at <= stretch.start
            if (each.line.text == stretch.sound if stretch.sound else not each.line.is_sound)
        ]
        if candidates:
            _, cue, place = max(candidates)
            said[cue][-place] = said[cue][-place]._replace(stretch=stretch, recognised=text)
    return Heard(heard, said)


def _decoded(clip: Clip) -> list[av.AudioFrame]:
    """A frame for each packet."""
    decoder = av.CodecContext.create("libopus", "r")
    return [frame for packet in clip for frame in decoder.decode(av.Packet(packet))]


def _samples(clip: Clip) -> NDArray[np.float32]:
    resampler = av.AudioResampler("flt", "mono", RECOGNISER_RATE)
    parts = (part for frame in _decoded(clip) for part in resampler.resample(frame))
    return np.concatenate([part.to_ndarray()[0] for part in parts])
